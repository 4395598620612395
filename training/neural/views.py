"""Turns examples into padded batches of views: the same sentence in another language, spelling or with other names."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import torch
from tokenizers import Tokenizer

from opinion.engines.neural import WINDOW
from opinion.text.folding import fold_for_model, strip_diacritics
from training.neural.examples import Example
from training.neural.names import swap_names

_BATCH_TOKENS = 1400
_BATCH_TEXTS = 80
_PADDING_ID = 1


@dataclass(frozen=True)
class Views:
    example: Example
    ids: list[list[int]]


def token_ids(tokenizer: Tokenizer, folded: str) -> list[int]:
    ids = tokenizer.encode(folded).ids
    return ids if len(ids) <= WINDOW else [*ids[: WINDOW - 1], ids[-1]]


def _view(language: str, text: str, rng: random.Random, *, swap: bool) -> str:
    text = fold_for_model(text)
    if swap:
        text = swap_names(text, language, rng)
    if rng.random() < {"ro": 0.3, "es": 0.05}.get(language, 0):
        text = strip_diacritics(text)
    return (text.rstrip(".。") or text) if rng.random() < 0.12 else text


def draw_views(
    example: Example, tokenizer: Tokenizer, rng: random.Random, *, pair: bool, read: Callable[[str], str] = str
) -> Views:
    """One view; or with `pair`, two that must get the same answer, where two differ by language or names."""
    versions = rng.sample(example.versions, min(1 + pair, len(example.versions)))
    texts = [_view(*version, rng, swap=rng.random() < 0.5) for version in versions]
    if pair and len(versions) == 1:
        language, text = versions[0]
        if swap_names(fold_for_model(text), language, rng) != fold_for_model(text):
            texts.append(_view(language, text, rng, swap=True))
    return Views(example, [token_ids(tokenizer, read(text)) for text in texts])


def batches_by_length(items: Sequence[Views], rng: random.Random) -> Iterator[list[Views]]:
    batch: list[Views] = []
    texts = 0
    for item in sorted(items, key=lambda item: max(map(len, item.ids)) + 2 * rng.random()):
        batch.append(item)
        texts += len(item.ids)
        if texts >= _BATCH_TEXTS or texts * max(map(len, item.ids)) >= _BATCH_TOKENS:
            yield batch
            batch, texts = [], 0
    if batch:
        yield batch


def padded(batch: Sequence[Views]) -> tuple[torch.Tensor, torch.Tensor]:
    """The ids and the mask of every view in the batch."""
    rows = [torch.tensor(ids) for item in batch for ids in item.ids]
    ids = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=_PADDING_ID)
    return ids, (ids != _PADDING_ID).long()
