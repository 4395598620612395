"""The training loop that the teacher and the student share."""

import logging
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from opinion.labels import TONES, VOICES
from opinion.storage import replacing
from training.neural.network import OpinionNetwork
from training.neural.views import Views, batches_by_length, padded

# Of the loss on an example that has both a label and the teacher's answer.
_TEACHER_SHARE = 0.6
_CHECKPOINT_STEPS = 200

log = logging.getLogger(__name__)


def _loss(logits: torch.Tensor, batch: Sequence[Views], consistency: float) -> torch.Tensor:
    """Labels, the teacher's answers and agreement between views, summed over sentences and weighted over exits."""
    examples = [item.example for item in batch for _ in item.ids]
    right = torch.tensor([[[v in e.voices for v in VOICES], [t in e.tones for t in TONES]] for e in examples])
    taught = torch.tensor([example.taught or (0.0,) * 6 for example in examples]).unflatten(-1, (2, 3))
    share = taught.sum(-1) * torch.where(right.all(-1), 1.0, _TEACHER_SHARE)
    logs = logits.log_softmax(-1)
    by_label = -logs.masked_fill(~right, -1e4).logsumexp(-1)
    losses = ((1 - share) * by_label - share * (taught * logs).sum(-1)).sum((1, 2))

    ends = np.cumsum([len(item.ids) for item in batch])
    seconds = torch.tensor(
        [end - 1 for end, item in zip(ends, batch, strict=True) if len(item.ids) == 2], dtype=torch.long
    )
    first, second = logs[:, seconds - 1], logs[:, seconds]
    losses = losses + consistency * ((first.exp() - second.exp()) * (first - second)).sum((1, 2, 3))
    return (losses[-1] + 0.3 * losses[:-1].sum()) / 32


def fit(
    network: OpinionNetwork,
    items: Sequence[Views],
    rates: tuple[float, float],
    checkpoint: Path,
    *,
    consistency: float = 1.0,
) -> None:
    """One pass over `items`, with the learning rate going from `rates[0]` to `rates[1]`.

    It carries on from `checkpoint` when that file exists, so a finished pass only loads its weights.
    """
    rng = random.Random(0)
    batches = list(batches_by_length(items, rng))
    rng.shuffle(batches)
    trainable = {name: weights for name, weights in network.named_parameters() if weights.requires_grad}
    groups = [
        {"params": [weights for name, weights in trainable.items() if name.startswith(part)], "pace": pace}
        for part, pace in (("encoder", 1), ("heads", 10))
    ]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    steps_done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["weights"], strict=False)
        optimiser.load_state_dict(saved["optimiser"])
        steps_done = saved["steps"] if not saved["finished"] else len(batches)

    network.train()
    for step, batch in enumerate(batches[steps_done:], start=steps_done + 1):
        torch.manual_seed(step)
        rate = float(np.interp(step, [0, len(batches)], rates)) * min(1, step / 50)
        for group in optimiser.param_groups:
            group["lr"] = rate * group["pace"]
        loss = _loss(network(*padded(batch)), batch, consistency)
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(trainable.values(), 1.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        finished = step == len(batches)
        if step % 50 == 0:
            log.info("%s: step %d of %d, loss %.3f", checkpoint.stem, step, len(batches), loss.item())
        if step % _CHECKPOINT_STEPS == 0 or finished:
            state = {"steps": step, "finished": finished, "weights": trainable, "optimiser": optimiser.state_dict()}
            with replacing(checkpoint) as unfinished:
                torch.save(state, unfinished)
    network.eval()


def logits_of(network: OpinionNetwork, items: Sequence[Views]) -> np.ndarray:
    """The mean logits over each item's views, as (items, exits, voice or tone, 3)."""
    found = {}
    with torch.inference_mode():
        for batch in batches_by_length(items, random.Random(0)):
            by_item = network(*padded(batch)).split([len(item.ids) for item in batch], dim=1)
            found.update({id(item): logits.mean(1).numpy() for item, logits in zip(batch, by_item, strict=True)})
    return np.stack([found[id(item)] for item in items])
