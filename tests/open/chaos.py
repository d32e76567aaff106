"""Random orders, many of them legal, from what their sender can see."""

from tests.open.tables import CARDS, CHITS, PLAY

WILD = {
    **PLAY,
    "zones": {**PLAY["zones"], "deck": {"kind": "deck", "holds": "cards", "refill": "discard"}},
    "turn_start": ["draw"],
}
ZONES = ["deck", "discard", "market", "hand", "table", "supply", "cup", "Aki.table", "Ben's hand", "Cho.hand"]
CELLS = ["A1", "B2", "C3"]
BLIND = ["top", "bottom", "random", "2 cards", "random 2", "all", "#1", "#2"]


def random_order(chance):
    name = chance.choice([*CARDS, *CHITS])
    piece = chance.choice([name, name, f"{chance.choice(BLIND)} from {chance.choice([*ZONES, 'sea', *CELLS])}"])
    other, zone = chance.choice(["Aki", "Ben", "Cho"]), chance.choice(ZONES)
    return chance.choice(
        [
            *[f"move {piece} to {chance.choice(ZONES + CELLS)}{chance.choice(['', '', ' face down'])}"] * 6,
            *(f"{verb} {piece}" for verb in ("play", "discard", "flip", "turn", "show", "peek", "read", "buy")),
            f"play {piece} face down",
            f"move {piece} to bottom of deck",
            f"give {piece} to {other}",
            f"show {piece} to {other}",
            f"mark {piece} hits +1",
            f"shuffle {zone}",
            f"search {zone}",
            f"draw {chance.randint(1, 3)}",
            f"{other} coins +1",
            f"seal {chance.random()}",
            "deal 1",
            "roll 2d6",
            "done",
        ]
    )


def random_message(chance):
    return "; ".join(random_order(chance) for _ in range(chance.choice([1, 1, 2, 3])))
