"""The review's correction against `ppi-python`, where the two coincide: `python -m benchmarks.correction`.

That is with one sentence a document, a sample that is small beside the whole, and no power tuning.
"""

import numpy as np
from ppi_py import ppi_mean_ci, ppi_mean_pointestimate

from opinion.analysis.intervals import share_interval, share_of

SENTENCES, LABELLED = 20_000, 300

if __name__ == "__main__":
    rng = np.random.default_rng(0)
    truth = (rng.random(SENTENCES) < 0.3).astype(float)
    guesses = np.where(rng.random(SENTENCES) < 0.2, 1.0, truth)
    checked = np.where(np.arange(SENTENCES) < LABELLED, truth, np.nan)
    ours = share_interval(share_of(guesses, np.arange(SENTENCES), np.ones(SENTENCES), checked))
    sample = (truth[:LABELLED], guesses[:LABELLED], guesses)
    estimate, (low, high) = ppi_mean_pointestimate(*sample, lam=1), ppi_mean_ci(*sample, alpha=0.05, lam=1)
    print(f"ours:       {ours.estimate:.4f} ({ours.low:.4f} to {ours.high:.4f})")
    print(f"ppi-python: {estimate.item():.4f} ({low.item():.4f} to {high.item():.4f})")
