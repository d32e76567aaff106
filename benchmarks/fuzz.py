"""Fuzzes our parsers with atheris (`pip install atheris`), each for a bounded time.

python benchmarks/fuzz.py SECONDS [TARGET …]

An input that raises anything but a TablepostError, takes over 10 s or uses over 2 GB is kept in output/fuzz/.
"""

import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))


def fuzz(name: str, seconds: str) -> None:
    import atheris

    from tablepost.errors import TablepostError

    with atheris.instrument_imports(include=["tablepost"], enable_loader_override=False):
        from tests.fuzzing.targets import TARGETS

        read, samples = TARGETS[name]
        corpus = ROOT / "output" / "fuzz" / name
        corpus.mkdir(parents=True, exist_ok=True)
        for number, sample in enumerate(samples()):
            (corpus / f"sample-{number}").write_bytes(sample)
            with suppress(TablepostError):
                read(sample)  # Lazy imports must happen here to be instrumented.

    def run(data: bytes) -> None:
        with suppress(TablepostError):
            read(data)

    flags = [f"-max_total_time={seconds}", "-timeout=10", f"-artifact_prefix={corpus}-", str(corpus)]
    atheris.Setup([sys.argv[0], *flags], run)
    atheris.Fuzz()


def main(seconds: str, *names: str) -> int:
    from tests.fuzzing.targets import TARGETS

    failures = 0
    for name in names or TARGETS:
        command = [sys.executable, __file__, "--one", name, seconds]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        runs = re.search(r"Done (\d+) runs", done.stderr)
        print(
            f"{name}: {int(runs[1]):,} inputs, no fault"
            if runs
            else f"{name}: FAULT\n{done.stdout[-2000:]}{done.stderr[-400:]}",
            flush=True,
        )
        failures += not runs
    return failures


if __name__ == "__main__":
    sys.exit(fuzz(*sys.argv[2:]) if sys.argv[1] == "--one" else main(*sys.argv[1:]))
