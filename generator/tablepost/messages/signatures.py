"""A signature or a legal footer that has no `--` above it."""

import re
from collections.abc import Callable, Sequence

from tablepost.messages.quoting import narrow
from tablepost.messages.wrapping import can_continue, ends_a_sentence

_MOST_LINES = 12
_POSTSCRIPT = re.compile(r"p\.? ?s\b|edit\b|追伸|追記", re.I)
_LEGAL_FOOTER = re.compile(
    r"(?:confidentiality notice|disclaimer)\b|(?:本|この)(?:電子)?メール.{0,60}(?:機密|秘密情報|守秘)"
    r"|(?:this|the (?:information|contents?) .{0,20}this) (?:e-?mail|message)\b.{0,80}\b(?:confidential|privileged)",
    re.I,
)


def without_signature(
    free: Sequence[str], name: str, is_legal: Callable[[str], bool], may_be_orders: Callable[[str], bool]
) -> list[str]:
    """It begins with the writer's name, set apart: straight after orders, a name may be one of them."""
    lines = "\n".join(free).strip("\n").split("\n")
    footer = next((place for place, line in enumerate(lines) if _LEGAL_FOOTER.match(line)), 0)
    if footer and not any(map(is_legal, lines[footer : footer + _MOST_LINES])):
        lines = "\n".join(lines[:footer]).strip("\n").split("\n")
    signed = re.compile(rf"([-–—~] ?)?(?i:{re.escape(narrow(name))})(?: [A-Z][a-z.]*){{0,2}}(?:より)?")
    for place in range(max(1, len(lines) - _MOST_LINES), len(lines)):
        found = signed.fullmatch(narrow(lines[place]))
        if found and (found[1] or not can_continue(lines[place - 1])):
            after = list(filter(None, lines[place + 1 :]))
            adds = any(ends_a_sentence(line) and may_be_orders(line) for line in after)
            if not (adds or any(is_legal(line) or _POSTSCRIPT.match(line) for line in after)):
                return lines[:place]
    return lines
