"""What a game is asked for when its kit is printed."""

from dataclasses import dataclass
from pathlib import Path

from tablepost.press.kit import PrintRequest


@dataclass(frozen=True)
class KitRequest(PrintRequest):
    """`--roster` and `--scenario` mean whatever the game makes of them. The press never looks at them."""

    roster: Path | None = None
    scenario: str | None = None
