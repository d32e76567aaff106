"""A battle while sheets are being resolved: the board, with the dice and the secrets at hand."""

from tablepost.games.friends.data.model import Entry
from tablepost.games.friends.data.words import POLICIES
from tablepost.games.friends.engine.battle import Battle, Setting
from tablepost.games.friends.engine.order import Order
from tablepost.games.friends.engine.state import Fault, State, Unit
from tablepost.games.friends.engine.targeting import supply_fault
from tablepost.referee.dice import Dice


class Resolution(Battle):
    def __init__(self, setting: Setting, state: State, dice: Dice) -> None:
        super().__init__(setting, state.board)
        self.dice = dice
        self.standing = state.standing
        self.interferences = list(state.interferences)
        self.phase = ""
        self.decoyed: set[tuple[str, str, str]] = set()  # phase, attacker and target

    def roll(self, unit: str, *purpose: str | int) -> int:
        """The die does not depend on the target, nor on where the order stands on its sheet."""
        return self.dice.roll(self.board.round, self.board.side, self.phase, unit, *purpose)

    def policy(self, unit: Unit, kind: str) -> tuple[str, ...]:
        return self.standing.get(unit.id, {}).get(kind) or POLICIES[kind][:1]

    def charm(self, unit: Unit, kind: str) -> Entry | None:
        """Its feather, decoy or Lucky Beast, if it can still use one."""
        own = self.build(unit).by_order.get(kind)
        return next((entry for entry in own if not supply_fault(unit, entry)), None) if own and unit.hp else None

    def spend(self, unit: Unit, entry: Entry) -> None:
        unit.sp -= entry.sp
        if entry.uses:
            unit.left = unit.left | {entry.id: unit.left[entry.id] - 1}

    def lapse(self, order: Order, why: Fault) -> None:
        self.tell("lapse", unit=order.unit, verb=order.verb, why=why._asdict())
