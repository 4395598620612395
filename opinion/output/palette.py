"""One colour for each label, everywhere. Mostly Okabe and Ito's, which colour-blind readers can tell apart."""

COLOURS = {
    "positive": "#2B83C9",
    "negative": "#D55E00",
    "neutral": "#D9B430",
    "fact": "#98A0AA",
    "subjective": "#8A63B8",
    "author": "#6E48A8",
    "reported": "#CC9BD0",
}
# For charts in which colour tells the sides apart, and the measure is in the title.
SIDE_COLOURS = ("#009E73", "#5C6B8A", "#CC79A7", "#8C6D31", "#56B4E9", "#B0B047")

NAMES = {"author": "Author's own", "reported": "Reported", "none": "Fact"}


def name_of(label: str) -> str:
    return NAMES.get(label, label.capitalize())


def tint(label: str, strength: float = 0.25) -> str:
    """The label's colour, thin enough to read text through on a light or a dark page."""
    return f"{COLOURS.get(label, COLOURS['fact'])}{round(255 * strength):02x}"
