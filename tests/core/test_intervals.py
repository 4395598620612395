import numpy as np
import pytest

from opinion.analysis.intervals import difference_interval, share_interval, share_of

RUNS = 600


def documents(rng, count, mean, first_unit=0):
    """Documents of very uneven length, each with a lean of its own."""
    sizes = 1 + rng.lognormal(2, 0.8, count).astype(int)
    chances = np.repeat(rng.beta(6 * mean, 6 * (1 - mean), count), sizes)
    return rng.random(len(chances)) < chances, np.repeat(np.arange(count) + first_unit, sizes)


def share(hits, units, truth=None):
    return share_of(hits, units, np.ones(len(hits)), truth)


def covers(interval, truth):
    return interval.low <= truth <= interval.high


@pytest.mark.parametrize("count", [5, 12, 40])
@pytest.mark.parametrize("mean", [0.08, 0.4])
def test_shares_and_differences_cover_the_truth(count, mean):
    rng = np.random.default_rng(count)
    pairs = [
        (share(*documents(rng, count, mean)), share(*documents(rng, count, mean + 0.1, count))) for _ in range(RUNS)
    ]
    # With few documents the intervals err on the wide side.
    most = 0.985 if count > 30 else 1
    assert 0.92 <= np.mean([covers(share_interval(a), mean) for a, _ in pairs]) <= most
    assert 0.92 <= np.mean([covers(difference_interval(a, b), 0.1) for a, b in pairs]) <= most


def test_pairs_stay_together_which_narrows_the_interval():
    rng = np.random.default_rng(0)
    covered, narrowing = [], []
    for _ in range(RUNS):
        hits, units = documents(rng, 25, 0.3)
        translated = np.where(rng.random(len(hits)) < 0.15, rng.random(len(hits)) < 0.5, hits)
        paired = difference_interval(share(hits, units), share(translated, units))
        apart = difference_interval(share(hits, units), share(translated, units + 100))
        covered.append(covers(paired, 0.15 * (0.5 - 0.3)))
        narrowing.append((paired.high - paired.low) / (apart.high - apart.low))
    assert np.mean(covered) >= 0.92
    assert np.mean(narrowing) < 0.6


@pytest.mark.parametrize(("count", "labels"), [(15, 30), (60, 30), (60, 150)])
def test_the_correction_covers_the_truth_when_the_classifier_is_biased(count, labels):
    rng = np.random.default_rng(labels)

    def side(mean, false_alarms, first_unit):
        truth, units = documents(rng, count, mean, first_unit)
        # Its mistakes cluster by document too.
        alarms = rng.beta(5 * false_alarms, 5 * (1 - false_alarms), count)[units - first_unit]
        guesses = np.where(truth, rng.random(len(truth)) < 0.9, rng.random(len(truth)) < alarms)
        checked = np.full(len(truth), np.nan)
        drawn = rng.choice(len(truth), labels, replace=False)
        checked[drawn] = truth[drawn]
        return share(guesses, units), share(guesses, units, checked)

    runs = [(side(0.25, 0.3, 0), side(0.35, 0.03, count)) for _ in range(RUNS)]
    assert np.mean([covers(share_interval(a[0]), 0.25) for a, _ in runs]) < 0.5
    assert np.mean([covers(share_interval(a[1]), 0.25) for a, _ in runs]) >= 0.92
    assert np.mean([covers(share_interval(b[1]), 0.35) for _, b in runs]) >= 0.92
    assert np.mean([covers(difference_interval(a[1], b[1]), 0.1) for a, b in runs]) >= 0.92


def test_none_of_a_few_is_not_certainty():
    interval = share_interval(share(np.zeros(12, bool), np.repeat(np.arange(4), 3)))
    assert (interval.estimate, interval.low) == (0, 0)
    assert interval.high > 0.25
