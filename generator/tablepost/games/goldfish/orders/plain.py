"""Plain orders, as bots and buttons send them, read without the cost of the whole grammar."""

from collections.abc import Sequence

from tablepost.games.goldfish.engine.order import CHIP, Order
from tablepost.games.goldfish.engine.view import View
from tablepost.games.goldfish.orders.checking import Rehearsal
from tablepost.referee.orders import typed_lines
from tablepost.referee.refusal import Illegal


def plain_plan(view: View, names: Sequence[str], text: str) -> list[Order] | None:
    """None unless every line is plain and legal."""
    callers = {name: seat for seat, name in enumerate(names)} | {"self": view.leader, "chip": CHIP}
    if len(callers) < len(names) + 2 or not all(map(str.isalnum, names)):
        return None
    now = Rehearsal(view, names, "")
    for line in typed_lines(text):
        verb, *rest = line.split(" ")
        is_signed = names[view.leader] in rest
        if verb == "attack" != now.last_verb and rest and not is_signed and all(word in callers for word in rest):
            order = Order(verb, calls=tuple(callers[word] for word in rest))
        elif line in ("draw", "stop", "heal none"):
            order = Order(verb)
        elif verb in ("forget", "fight", "keep", "heal") and len(rest) == 1:
            order = Order(verb, rest[0])
        else:
            return None
        try:
            now.take(order)
        except Illegal:
            return None
    return now.plan or None
