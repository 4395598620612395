"""Builds the shipped clues and the `opinionfinder` and `projected` models."""
