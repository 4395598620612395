"""Classifying more than fits in memory at once: in chunks, resumably, and on a cluster."""
