"""Regular expressions that few commands need. A range of kanji takes longer to compile than a module to load."""

import re
from typing import Any, cast


class _Uncompiled:
    def __init__(self, pattern: str, flags: int) -> None:
        self._source = pattern, flags

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, found := getattr(re.compile(*self._source), name))
        return found


def on_demand(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Like `re.compile`, but the work is done when one of its methods is first used."""
    return cast(re.Pattern[str], _Uncompiled(pattern, flags))
