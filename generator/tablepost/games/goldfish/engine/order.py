"""An order, once it has been read and checked."""

from typing import NamedTuple

CHIP = -2  # in place of a seat, in a call


class Order(NamedTuple):
    """`subject` is a mark or a monster's id; `calls` are seats, the leader's own too, or CHIP."""

    verb: str
    subject: str | None = None
    calls: tuple[int, ...] = ()
