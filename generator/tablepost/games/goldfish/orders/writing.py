"""Orders as plain text that is read back as the same orders."""

from collections.abc import Sequence

from tablepost.games.goldfish.data.words import WORDS
from tablepost.games.goldfish.engine.order import CHIP, Order
from tablepost.referee.orders import words_of


def written(order: Order, names: Sequence[str], leader: int, lang: str) -> str:
    rest = order.subject or written_calls(order.calls, names, leader, lang)
    if order.verb == "forget":
        rest = WORDS.spelt("mark", rest, lang)
    elif order.verb == "heal" and not rest:
        rest = WORDS.spelt("none", "", lang)
    return f"{WORDS.spelt('verb', order.verb, lang)} {rest}".strip()


def written_calls(calls: Sequence[int], names: Sequence[str], leader: int, lang: str = "en") -> str:
    special = {leader: WORDS.spelt("self", "", lang), CHIP: WORDS.spelt("chip", "1", lang)}
    separator = ", " if any(" " in name for name in names) else " "
    spellings = [words_of(name) for name in names]

    def called(seat: int) -> str:
        holds_another = any(spellings[seat][:end] in spellings for end in range(1, len(spellings[seat])))
        return f'"{names[seat]}"' if holds_another else names[seat]

    return separator.join(special.get(who) or called(who) for who in calls)
