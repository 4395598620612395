"""`opinion lexicon`: looks up, adds and removes words, and imports word lists."""

import argparse
from pathlib import Path

from opinion.engines.lexicon.categories import Category
from opinion.languages import LANGUAGES

_WORD_ACTIONS = {
    "show": "show the category and origin of words",
    "add": "add words, or change their category",
    "remove": "stop words from counting",
    "restore": "take back your edits to words",
}


def add_parser(subparsers: argparse._SubParsersAction) -> None:
    parser = subparsers.add_parser("lexicon", help="edit the word lists of the lexicon engine")
    parser.set_defaults(run=run, action="list")
    actions = parser.add_subparsers(dest="action", metavar="ACTION")
    actions.add_parser("list", help="show your edits and imports")
    for action, purpose in _WORD_ACTIONS.items():
        add = actions.add_parser(action, help=purpose).add_argument
        add("language", choices=list(LANGUAGES))
        if action == "add":
            add("category", metavar="CATEGORY", choices=[*map(str, Category)], help=f"one of {', '.join(Category)}")
        add("words", nargs="+", metavar="WORD", help="put a phrase in quotes")
    importing = actions.add_parser("import", help="import NTUSD, HowNet or MPQA clue files")
    importing.add_argument("folder", metavar="FOLDER", type=Path)
    forgetting = actions.add_parser("forget", help="drop an imported list")
    forgetting.add_argument("source", choices=["ntusd", "hownet", "mpqa"])


def run(args: argparse.Namespace) -> None:
    from opinion.engines.lexicon import store
    from opinion.engines.lexicon.importers import SOURCES, import_folder, imported
    from opinion.engines.lexicon.user_words import look_up, own_words, set_words

    if args.action == "import":
        for source, size in import_folder(args.folder).items():
            print(f"Imported {size:,} words from {SOURCES[source]}")
    elif args.action == "forget":
        store.delete(args.source)
        print(f"{SOURCES[args.source]} is not in use")
    elif args.action == "list":
        lines = [f"{code}\t{word}\t{kind}" for code in LANGUAGES for word, kind in own_words(code).items()]
        lines += [f"{SOURCES[source]}: {size:,} words" for source, size in imported().items()]
        print("\n".join(lines) or "No edits or imports. See `opinion lexicon --help`.")
    else:
        if args.action != "show":
            edits = {"remove": Category.NONE, "restore": None}
            set_words(
                args.words, args.language, edits[args.action] if args.action in edits else Category(args.category)
            )
        for word in args.words:
            for entry in look_up(word, args.language) or [(word, Category.NONE, "not listed")]:
                print(*entry, sep="\t")
