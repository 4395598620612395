class OpinionError(Exception):
    """Something the user can put right. The message names the file or value, the cause and the remedy."""
