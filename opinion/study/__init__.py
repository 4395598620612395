"""A study: documents, settings, the engines' answers and people's labels, from which a finding follows."""
