"""Cuts the 250,000-piece multilingual vocabulary down to what the four languages use."""

import json
import unicodedata
from collections import Counter
from pathlib import Path

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from wordfreq import get_frequency_dict

from opinion.engines.neural import model_input
from opinion.languages import LANGUAGES
from opinion.text.folding import HAN, simplify, strip_diacritics
from training.corpus import VERSION_COLUMNS, model_labelled, unlabelled_documents
from training.neural.examples import human_examples, written_examples
from training.neural.network import BASE_MODEL

PIECES = 52_000
_WORDS_A_LANGUAGE = 100_000
# Weighs a word list's frequencies like a corpus of this many words.
_LIST_WEIGHT = 2_000_000


def full_tokenizer() -> Tokenizer:
    tokenizer = Tokenizer.from_file(hf_hub_download(BASE_MODEL, "tokenizer.json"))
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return tokenizer


def _is_alphabet(piece: str) -> bool:
    """Single characters from which any word can be spelt, and emoji."""
    character = piece.removeprefix("▁")
    if len(character) != 1:
        return not character
    if HAN.match(character):
        return piece == character == simplify(character)
    return ord(character) < 0x250 or unicodedata.category(character) in ("So", "Sc", "Pd", "Pi", "Pf", "Ps", "Pe")


def _usage(tokenizer: Tokenizer, data: Path) -> Counter[int]:
    texts = [text for column in VERSION_COLUMNS for text in model_labelled(data, "train")[column]]
    texts += [document["text"] for document in unlabelled_documents(data)]
    texts += [
        text
        for example in (*human_examples(data), *written_examples())
        for code, text in example.versions
        if code in LANGUAGES
    ]
    usage = Counter(piece for text in texts for piece in tokenizer.encode(model_input(text)).ids)
    for language in LANGUAGES:
        for word, frequency in list(get_frequency_dict(language).items())[:_WORDS_A_LANGUAGE]:
            spellings = model_input(" ".join({word, word.capitalize(), strip_diacritics(word)}))
            for piece in set(tokenizer.encode(spellings).ids):
                usage[piece] += round(_LIST_WEIGHT * frequency) or 1
    return usage


def pruned_tokenizer(data: Path) -> tuple[Tokenizer, list[int]]:
    """The smaller tokenizer, and the original id of each of its pieces."""
    full = full_tokenizer()
    description = json.loads(full.to_str())
    vocabulary = description["model"]["vocab"]
    # The special tokens come first, so their ids stay as they are. Only the mask token, which is last, goes.
    description["added_tokens"] = [token for token in description["added_tokens"] if token["content"] != "<mask>"]
    kept = {token["id"] for token in description["added_tokens"]}
    kept |= {number for number, (piece, _) in enumerate(vocabulary) if _is_alphabet(piece)}
    by_use = [piece for piece, _ in _usage(full, data).most_common() if piece not in kept]
    ids = sorted(kept | set(by_use[: PIECES - len(kept)]))
    description["model"]["vocab"] = [[vocabulary[number][0], round(vocabulary[number][1], 4)] for number in ids]
    return Tokenizer.from_str(json.dumps(description)), ids
