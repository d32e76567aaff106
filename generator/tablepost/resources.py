"""Where the built-in packs and templates are."""

from functools import cache
from pathlib import Path
from typing import Literal


@cache
def resource_folder(name: Literal["cards", "templates"]) -> Path:
    """`cards/` or `templates/`, inside the installed package or at the top of a checkout."""
    package = Path(__file__).resolve().parent
    installed = package / "data" / name
    return installed if installed.is_dir() else package.parents[1] / name


def builtin_pack_names() -> list[str]:
    return sorted(manifest.parent.name for manifest in resource_folder("cards").glob("*/pack.yaml"))
