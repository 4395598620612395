"""Builds the files in models/ and lexicons/."""
