"""Tablepost and each peer, installed as a user would have them, each in an environment of its own."""

import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "benchmarks" / ".environments"


def _installed(name: str, requirement: str, python: str = sys.executable, *, again: bool = False) -> Path:
    programs = FOLDER / name / "bin"
    done = FOLDER / name / "installed"
    if not done.exists():
        subprocess.run([python, "-m", "venv", "--clear", FOLDER / name], check=True)
    if again or not done.exists():
        print(f"Installing {name} …", file=sys.stderr)
        subprocess.run(
            [programs / "python", "-m", "pip", "install", "-q", requirement], check=True, capture_output=True
        )
        done.touch()
    return programs


def ours() -> Path:
    return _installed("tablepost", str(ROOT), again=True)


def diplomacy() -> Path:
    return _installed("diplomacy", "diplomacy==1.1.2")


def protograf() -> tuple[str, Path]:
    """Its version too: 0.6.0 needs Python 3.13, and without one 0.5.2 stands in."""
    newer = shutil.which("python3.13")
    if newer and subprocess.run([newer, "-V"], capture_output=True, check=False).returncode == 0:
        return "0.6.0", _installed("protograf-0.6.0", "protograf==0.6.0", newer)
    return "0.5.2", _installed("protograf-0.5.2", "protograf==0.5.2")
