"""The columns of the two tables that every step shares."""

# The unit of evidence. Rows of one file with one id are one document, or its translations where languages differ.
DOCUMENT_KEY = ["file", "document"]
SENTENCE_KEY = [*DOCUMENT_KEY, "language", "sentence"]

# All strings. `date` is ISO (2024, 2024-05 or 2024-05-17), or missing. The input's other columns follow.
DOCUMENT_COLUMNS = [*DOCUMENT_KEY, "language", "text", "date"]

PROBABILITY_COLUMNS = ["p_subjective", "p_author", "p_positive", "p_neutral", "p_negative"]
PREDICTION_COLUMNS = ["subjective", "voice", "polarity", *PROBABILITY_COLUMNS]
SENTENCE_COLUMNS = [*DOCUMENT_KEY, "sentence", "language", "text", *PREDICTION_COLUMNS, "engine", "date"]

# Columns that only some tables have: between splitting and classifying, after review, after translating.
OPTIONAL_COLUMNS = ["quoted", "side", "unit", "model_voice", "model_polarity", "translation"]
RESERVED_COLUMNS = frozenset(SENTENCE_COLUMNS + OPTIONAL_COLUMNS)
