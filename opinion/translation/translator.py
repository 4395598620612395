"""One Argos package, run in batches. Argos's own calls take one text at a time, and go online for a splitter."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from opencc import OpenCC

from opinion.errors import OpinionError
from opinion.languages import LANGUAGES
from opinion.text.folding import simplify
from opinion.text.sentences import split_sentences
from opinion.translation.checks import has_letters, is_suspect
from opinion.translation.packages import Package

# Called with the number of distinct texts done, and their total.
Progress = Callable[[int, int], None]

_BATCH_TOKENS = 4096
_STEP = 100
# The models learnt on single sentences, and drop or repeat the rest of a longer input.
_LONGEST_PIECE = 200


class Translation(NamedTuple):
    text: str
    # Empty, looping or left untranslated, so never to be counted as evidence.
    flagged: bool


def sentences_of(text: str, language: str) -> list[str]:
    """The sentences of a text in any of Argos's languages, by English rules where we have none."""
    rules = "zh" if language == "zt" else language if language in LANGUAGES else "en"
    return [" ".join(text[start:end].split()) for start, end, _ in split_sentences(text, rules)]


def in_steps(texts: Sequence[str], done: Container[str], progress: Progress | None) -> Iterator[list[str]]:
    """The distinct texts still to do, in groups of like length so that little of a batch is padding."""
    distinct = dict.fromkeys(texts)
    waiting = sorted((text for text in distinct if text not in done), key=len)
    report = progress or (lambda *_: None)
    for start in range(0, len(waiting), _STEP):
        report(len(distinct) - len(waiting) + start, len(distinct))
        yield waiting[start : start + _STEP]
    if distinct:
        report(len(distinct), len(distinct))


class Translator:
    def __init__(self, package: Package, *, beam: int) -> None:
        import ctranslate2
        from argostranslate.package import Package as ArgosPackage

        self.package, self._beam = package, beam
        try:
            argos = ArgosPackage(package.folder)
            self._tokenizer = argos.tokenizer
            self._prompt = self._tokenizer.encode(package.source_prefix) if package.source_prefix else []
            self._tokenizer.encode("a")
            # The model keeps the type that it was saved in: "auto" is reported to garble Argos's Spanish.
            self._model = ctranslate2.Translator(str(package.folder / "model"), compute_type="default")
        except (AttributeError, MemoryError, OSError, RuntimeError, TypeError, ValueError) as error:
            raise OpinionError(
                f"The Argos package in {package.folder} is damaged. "
                f"Fetch it again with `opinion packages download {package.source} {package.target}`."
            ) from error
        self._target_prefix = [argos.target_prefix] if argos.target_prefix else []

    def translate(self, texts: Sequence[str]) -> list[Translation]:
        """One translation a text, of which every sentence is translated whatever the length."""
        pieces = [self._pieces(text) for text in texts]
        translated = iter(self._run([piece for own in pieces for piece in own]))
        gap = "" if self.package.target in ("zh", "zt") else " "
        results = []
        for text, own in zip(texts, pieces, strict=True):
            parts = [next(translated) for _ in own]
            joined = gap.join(part.text for part in parts) if parts else text.strip()
            results.append(Translation(joined, not joined or any(part.flagged for part in parts)))
        return results

    def _pieces(self, text: str) -> list[list[str]]:
        if not has_letters(text):
            return []
        pieces = []
        for sentence in sentences_of(_in_script(text, self.package.source), self.package.source):
            tokens = self._tokenizer.encode(sentence)
            count = -(-len(tokens) // _LONGEST_PIECE)
            pieces += [tokens[len(tokens) * n // count : len(tokens) * (n + 1) // count] for n in range(count)]
        return pieces

    def _run(self, pieces: list[list[str]]) -> list[Translation]:
        if not pieces:
            return []
        results = self._model.translate_batch(
            [self._prompt + piece for piece in pieces],
            target_prefix=[self._target_prefix] * len(pieces) if self._target_prefix else None,
            max_batch_size=_BATCH_TOKENS,
            batch_type="tokens",
            beam_size=self._beam,
            max_decoding_length=_runaway_length(max(pieces, key=len)),
            # Argos's values, with which its packages were tried.
            length_penalty=0.2,
            # Except that, given a prompt, it would copy words of the prompt.
            replace_unknowns=not self._prompt,
        )
        return [self._checked(piece, result.hypotheses[0]) for piece, result in zip(pieces, results, strict=True)]

    def _checked(self, piece: list[str], output: list[str]) -> Translation:
        limit = _runaway_length(piece)
        original, text = (
            self._tokenizer.decode(tokens).strip() for tokens in (piece, output[len(self._target_prefix) : limit])
        )
        if not has_letters(original):
            return Translation(original, flagged=False)
        return Translation(text, len(output) >= limit or is_suspect(original, text))


def _runaway_length(piece: list[str]) -> int:
    return 3 * len(piece) + 10


def _in_script(text: str, language: str) -> str:
    """Chinese in the script that a package was trained on."""
    if language == "zh":
        return simplify(text)
    # Traditional text is left alone: a round trip would merge characters such as 后 and 後.
    return str(_to_traditional().convert(text)) if language == "zt" and simplify(text) == text else text


@cache
def _to_traditional() -> OpenCC:
    return OpenCC("s2t")
