"""Language identification, sentence splitting and folding."""
