"""Exact and near copies of long texts, such as a wire story run ten times, by MinHash (Broder 1997)."""

from collections import defaultdict

import numpy as np
import pandas as pd

# In UTF-8 bytes, which say about as much in Chinese as in English: some 35 words, or 70 characters.
LONG_TEXT = 200
# The share of two texts' overlapping snippets that they must have in common.
SIMILARITY = 0.7

_BINS = 128
_BAND = 4
# Comparing a text with only the first few in each of its buckets keeps the time linear.
_BUCKET = 4
_EMPTY = np.uint32(0xFFFFFFFF)
_MIX = np.array([0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0xD6E8FEB86659FD93, 0xFF51AFD7ED558CCD], np.uint64)
_NOT_LETTERS = bytes(byte for byte in range(128) if not chr(byte).isalnum())


def find_copies(documents: pd.DataFrame) -> pd.Series:
    """For each row, a number that it shares with its copies in the same language. Missing if it has none."""
    groups = np.zeros(len(documents), np.int64)
    texts = documents["text"].reset_index(drop=True)
    long = texts.str.len().to_numpy() >= np.where(documents["language"] == "zh", LONG_TEXT // 3, LONG_TEXT)
    for language in documents["language"][long].unique():
        rows = np.flatnonzero(long & (documents["language"] == language).to_numpy())
        codes, distinct = texts.iloc[rows].factorize()
        originals = _originals(np.array([_signature(text) for text in distinct]))
        groups[rows] = groups.max() + 1 + originals[codes]
    copied = (groups > 0) & (np.bincount(groups)[groups] > 1)
    numbers = pd.Series(pd.NA, documents.index, dtype="Int64")
    numbers[copied] = pd.factorize(groups[copied])[0] + 1
    return numbers


def _signature(text: str) -> np.ndarray:
    """The smallest hash in each bin, over every 16 bytes of the text without case, spaces or punctuation."""
    data = text.lower().encode().translate(None, _NOT_LETTERS).ljust(16)
    eights: np.ndarray = np.ndarray(len(data) - 7, "<u8", data, strides=(1,))
    hashes = eights[:-8] * _MIX[0] + eights[8:] * _MIX[1]
    hashes = ((hashes ^ (hashes >> 32)) * _MIX[2]) >> 32
    signature = np.full(_BINS, _EMPTY)
    np.minimum.at(signature, hashes % _BINS, hashes.astype(np.uint32))
    return signature


def _originals(signatures: np.ndarray) -> np.ndarray:
    """For each text, the earliest one that it resembles. Copies are compared with originals, so groups cannot drift."""
    bands = signatures.reshape(len(signatures), -1, _BAND) @ _MIX
    shared = pd.Series(bands.ravel()).duplicated(keep=False).to_numpy().reshape(bands.shape)
    shared = shared & (signatures.reshape(*bands.shape, _BAND) != _EMPTY).any(axis=2)
    originals = np.arange(len(signatures))
    buckets: dict[int, list[int]] = defaultdict(list)
    for text in np.flatnonzero(shared.any(axis=1)).tolist():
        own = [buckets[band] for band in bands[text, shared[text]].tolist()]
        if candidates := sorted({other for bucket in own for other in bucket}):
            others = signatures[candidates]
            used = (others != _EMPTY) | (signatures[text] != _EMPTY)
            similarity = ((others == signatures[text]) & used).sum(axis=1) / used.sum(axis=1)
            if similarity.max() >= SIMILARITY:
                originals[text] = candidates[similarity.argmax()]
                continue
        for bucket in own:
            if len(bucket) < _BUCKET:
                bucket.append(text)
    return originals
