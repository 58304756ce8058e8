"""Progress with time left: a bar on a terminal, and a line now and then in a log."""

import logging
import os
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import Progress

log = logging.getLogger(__name__)
SECONDS_BETWEEN_LINES = 30


def percentages(metrics: Mapping[str, float]) -> str:
    """The end of a line, such as ", val_top1 85.9%"."""
    return "".join(f", {name} {value:.1%}" for name, value in metrics.items())


@contextmanager
def progress_bar(title: str, total: int, done: int = 0) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with each amount of work done."""
    console = Console(stderr=True)
    shown = console.is_terminal and os.environ.get("LOCAL_RANK", "0") == "0"
    started = reported = time.monotonic()
    with Progress(console=console, transient=True, disable=not shown) as bar:
        task = bar.add_task(title, total=total, completed=done)

        def advance(amount: int) -> None:
            nonlocal reported
            bar.advance(task, amount)
            now, completed = time.monotonic(), bar.tasks[0].completed
            if bar.disable and now - reported > SECONDS_BETWEEN_LINES:
                left = (now - started) * (total - completed) / (completed - done)
                share = f"{completed / total:.0%}"
                log.info("%s: %s, %s left", title, share, timedelta(seconds=round(left)))
                reported = now

        yield advance
