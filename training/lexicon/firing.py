"""Lists the unchecked entries that fire most often, to be read and pruned: python -m training.lexicon.firing DATA"""

import argparse
from collections import Counter
from pathlib import Path

from opinion.engines.lexicon.categories import flattened
from opinion.engines.lexicon.tables import read_table
from opinion.engines.lexicon.user_words import expanded
from opinion.languages import LANGUAGES
from training.corpus import unlabelled_documents


def main(data: Path, count: int) -> None:
    documents = unlabelled_documents(data)
    for language in LANGUAGES:
        layers = read_table(language)
        lexicon = expanded(language, flattened(layers))
        checked = layers["written"] | layers["checked"]
        texts = (document["text"] for document in documents if document["lang"] == language)
        fired = Counter(entry for text in texts for *_, entry in lexicon.matches(lexicon.keys(text)))
        for word in [word for word, _ in fired.most_common() if word not in checked][:count]:
            print(language, word, lexicon.words[word], fired[word], sep="\t")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--count", type=int, default=500, help="entries a language")
    arguments = parser.parse_args()
    main(arguments.data, arguments.count)
