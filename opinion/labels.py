"""The label sets, in the order of the model's outputs."""

VOICES = ("fact", "reported", "author")
TONES = ("positive", "neutral", "negative")
NO_POLARITY = "none"
