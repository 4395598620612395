"""Progress on standard error."""

import sys
import time
from collections.abc import Callable


def duration(seconds: float) -> str:
    return f"{seconds / 60:.0f} min" if seconds >= 90 else f"{max(seconds, 1):.0f} s"


def progress_line() -> Callable[[int, int], None]:
    """Rewrites one line on a terminal, and adds one every few seconds to a log."""
    live = sys.stderr.isatty()
    started = shown = time.monotonic()

    def show(done: int, total: int) -> None:
        nonlocal shown
        now = time.monotonic()
        if done >= total or now - shown > (0.2 if live else 10):
            shown = now
            left = f", about {duration((now - started) / done * (total - done))} left" if 0 < done < total else ""
            line = f"Classified {done:,} of {total:,} sentences{left}."
            print(line.ljust(70 * live), end="\r" if live and done < total else "\n", file=sys.stderr, flush=True)

    return show
