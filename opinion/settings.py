"""Everything that the analyst chooses about a comparison, as plain values that JSON can hold."""

from dataclasses import dataclass, field

from opinion.engines import DEFAULT_ENGINE

SCOPES = {"sentence": "The sentence", "neighbours": "With its neighbours", "document": "The whole document"}
OPINIONS = {"both": "Both", "author": "The authors' own", "reported": "Reported"}


@dataclass(frozen=True)
class Topic:
    # Terms separated by commas. Empty means everything.
    text: str = ""
    # Whether to add translations and related terms from the documents.
    expand: bool = True
    # By language: terms to use besides, and terms not to use.
    added: dict[str, list[str]] = field(default_factory=dict)
    removed: dict[str, list[str]] = field(default_factory=dict)
    # A sentence that holds one of these is off topic.
    excluded: list[str] = field(default_factory=list)
    scope: str = "sentence"


@dataclass(frozen=True)
class Settings:
    topic: Topic = field(default_factory=Topic)
    # By language, where not the default.
    engines: dict[str, str] = field(default_factory=dict)
    # The column whose values are the sides, which of them to compare (all when empty), and what to call them.
    by: str = "language"
    sides: list[str] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)
    # By column: the values that a document must have.
    keep: dict[str, list[str]] = field(default_factory=dict)
    opinions: str = "both"
    calls_to_action: bool = False
    equal_weight: bool = False
    count_copies: bool = False

    def engine_for(self, language: str) -> str:
        return self.engines.get(language, DEFAULT_ENGINE)
