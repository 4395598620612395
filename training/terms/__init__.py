"""Builds the word tables in models/terms."""
