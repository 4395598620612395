"""Banea et al. (2008): a classifier for a new language, from English labels and translation."""
