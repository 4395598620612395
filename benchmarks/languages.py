"""How often language identification is right: `python -m benchmarks.languages DATA [LOCALES]`.

LOCALES is a folder of gettext catalogues, such as Django's, which gives short texts in unsupported languages.
"""

import gettext
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from opinion.languages import LANGUAGES
from opinion.reading import read_table
from opinion.text.identify import identify

FOREIGN = ("fr", "pt", "it", "de", "ca", "nl", "pl", "ru", "ja", "ko")


def texts(data: Path, locales: Path | None) -> Iterator[tuple[str, str, list[str]]]:
    for path in sorted((data / "documents").glob("*.jsonl")):
        for language, rows in read_table(path).groupby("lang"):
            yield path.stem, str(language), rows["text"].tolist()
    for name in ("eval/tone_ro_sart", "eval/tone_es_umsab", "eval/tone_zh_cvat", "train/dynasent", "train/newssd"):
        for language, rows in read_table(data / f"{name}.tsv").groupby("lang"):
            yield name, str(language), rows["text"].tolist()[:2000]
    for language in FOREIGN if locales else ():
        messages = []
        for path in sorted(Path(locales or "").glob(f"**/{language}/LC_MESSAGES/*.mo")):
            with path.open("rb") as file:
                messages += vars(gettext.GNUTranslations(file))["_catalog"].values()
        plain = {message for message in messages if not re.search("[%{<\n]", message)}
        yield "messages", language, [text for text in sorted(plain) if len(text.split()) > 3 or len(text.encode()) > 36]


def main(data: str, locales: str | None = None) -> None:
    print(f"{'texts':24} language  count  in its own column  in another language's column")
    for name, language, sample in texts(Path(data), Path(locales) if locales else None):
        if language in LANGUAGES:
            own = f"{sum(identify(text, [language]) == language for text in sample) / len(sample):.1%}"
            right = [identify(text, ["es" if language == "en" else "en"]) == language for text in sample]
        else:
            own, right = "", [identify(text, ["es"]) not in LANGUAGES for text in sample]
        print(f"{name:24} {language:8} {len(sample):6} {own:>18} {sum(right) / len(sample):29.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
