"""An order, once it has been read."""

from msgspec import Struct

MOVE, ACTION, MELEE, COUNTER = "move", "action", "melee", "counter"
PHASES = (MOVE, ACTION, MELEE)

# The phases whose sheets may carry each order. At `pace: turn` it is carried out in the first of them.
SHEETS = {
    "move": (MOVE,),
    "interfere": (MOVE,),
    "sing": (ACTION,),
    "unleash": (ACTION, MELEE),
    **dict.fromkeys(("throw", "charge", "serenade", "eat", "feed", "stand"), (ACTION,)),
    "attack": (MELEE,),
    "help": (MELEE,),
    "set": PHASES,
}
FREE = ("sing", "unleash")
DEEDS = frozenset(SHEETS) - {"move", "set", *FREE}
EARLY, LATE = -1, 1


class Order(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    unit: str
    verb: str
    to: str = ""
    fly: bool = False
    jump: str = ""
    carry: str = ""
    drop: str = ""
    targets: tuple[str, ...] = ()  # tried in turn; the ally, for `feed` and `help`; all of them, for `interfere`
    entry: str = ""  # what follows `with`, or what is eaten
    standing: str = ""  # the kind of standing order that `set` changes
    policy: tuple[str, ...] = ()
    timing: int = 0
