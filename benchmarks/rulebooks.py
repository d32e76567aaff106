"""All four rulebooks as PDF, as whole processes with an empty cache.

    python benchmarks/rulebooks.py

Each `rules` run writes both languages, and for each the book, the booklet and the two one-page sheets.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 3
TARGET_SECONDS = 10


def build(form: str) -> tuple[float, int]:
    """The time for both games, and the size of the largest book."""
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"TABLEPOST_CACHE": f"{folder}/cache"}
        start = time.perf_counter()
        for game in ("goldfish", "friends"):
            command = [sys.executable, "-m", "tablepost", "rules", game, "--format", form, "-o", folder]
            subprocess.run(command, check=True, capture_output=True, env=environment)
        seconds = time.perf_counter() - start
        sizes = [path.stat().st_size for path in Path(folder).glob(f"*/*/rules.{form}")]
    if len(sizes) != 4:
        raise SystemExit(f"Expected four books, and found {len(sizes)}.")
    return seconds, max(sizes)


def main() -> None:
    for form, target in (("pdf", f" (target: under {TARGET_SECONDS} s)"), ("html", "")):
        times, sizes = zip(*(build(form) for _ in range(RUNS)), strict=True)
        median, largest = statistics.median(times), max(sizes) / 1e6
        print(f"Four rulebooks as {form.upper()}: {median:.2f} s{target}; the largest is {largest:.2f} MB")


if __name__ == "__main__":
    main()
