"""Progress in words, for the app and for standard error."""

import sys
import time
from collections.abc import Callable


def progress_text(done: int, total: int, seconds_left: float) -> str:
    left = f"{seconds_left / 60:.0f} min" if seconds_left >= 90 else f"{max(seconds_left, 1):.0f} s"
    return f"Classified {done:,} of {total:,} sentences" + (f", about {left} left" if 0 < done < total else "")


def progress_line() -> Callable[[int, int], None]:
    """Rewrites one line on a terminal, and adds one every few seconds to a log."""
    live = sys.stderr.isatty()
    started = shown = time.monotonic()

    def show(done: int, total: int) -> None:
        nonlocal shown
        now = time.monotonic()
        if done >= total or now - shown > (0.2 if live else 10):
            shown = now
            line = progress_text(done, total, (now - started) / max(done, 1) * (total - done)) + "."
            print(line.ljust(70 * live), end="\r" if live and done < total else "\n", file=sys.stderr, flush=True)

    return show
