def printable(line: str) -> str:
    """A file's own control characters must not reach the terminal."""
    return "".join(character if character.isprintable() else " " for character in line)
