"""Builds the default engine's model: fine-tune, prune the vocabulary, quantise."""
