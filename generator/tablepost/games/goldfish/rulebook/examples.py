"""Worked examples. Each picks suitable monsters from the pack, deals hands to match, and is played by the rules."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tablepost.errors import Place, TablepostError
from tablepost.games.goldfish.data.config import KILLS, MARKS, Config, Monster
from tablepost.games.goldfish.data.setup import configure
from tablepost.games.goldfish.data.techniques import pack_hand_sizes, pack_techniques
from tablepost.games.goldfish.engine.view import View
from tablepost.games.goldfish.rules import GoldfishRules
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.referee.game import GM, PUBLIC, Event, Request
from tablepost.referee.sheet import Rehearsal

LEADER, LEFT, RIGHT = range(3)
CHIP = -1


class Example(NamedTuple):
    config: Config
    monster: Monster
    before: View  # with every hand
    after: View
    events: list[Event]


class Script(NamedTuple):
    monster: Monster
    callers: Sequence[int]  # for each mark in turn
    misses: bool = False  # the last caller does not hold the mark
    forgot_it: bool = False


class Examples:
    """Each method gives None if the pack has no cards that would show its point."""

    def __init__(self, pack: Pack, monsters: Sequence[Monster], names: Sequence[str], options: Mapping[str, str]):
        self._pack = pack
        self._monsters = monsters
        self._names = names
        self._options = options

    def win(self) -> Example | None:
        monster = min(self._monsters, key=lambda each: (abs(len(each.marks) - 4), _has_effects(each), each.bang))
        return self._played(Script(monster, _team_calls(monster)), {})

    def heart(self) -> Example | None:
        if (monster := self._with_late("heart")) is None:
            return None
        return self._played(Script(monster, (LEFT, LEADER, RIGHT), misses=True, forgot_it=True), {})

    def star(self) -> Example | None:
        if (monster := self._with_late("star")) is None:
            return None
        chips = {"chips": {self._names[LEADER]: 1}}
        return self._played(Script(monster, (RIGHT, CHIP, LEFT), misses=True), chips)

    def ending(self) -> Example | None:
        """The leader ends the game with small monsters, while another player has fewer but larger ones."""
        ordinary = sorted((each for each in self._monsters if not each.bang), key=lambda each: len(each.marks))
        if len(ordinary) < 2 * KILLS + 4:
            return None
        (last, *small), large, others = ordinary[:KILLS], ordinary[1 - KILLS :], ordinary[KILLS : KILLS + 4]
        leader, left, right = self._names
        position = {
            "won": {leader: _ids(small), left: _ids(large), right: _ids(others[:3])},
            "facing": {right: _ids(others[3:])},
            "chips": {leader: 1},
            "round": 9,
        }
        return self._played(Script(last, _team_calls(last)), position)

    def _with_late(self, mark: str) -> Monster | None:
        """A monster whose only effect is this mark, which a miss on the third mark leaves uncovered."""
        suited = [
            each
            for each in self._monsters
            if mark in each.marks[2:] and [sign for sign in each.marks if sign in ("heart", "star")] == [mark]
        ]
        return min(suited, key=lambda each: (abs(len(each.marks) - 4), each.marks[2] == mark), default=None)

    def _played(self, script: Script, position: dict[str, Any]) -> Example | None:
        monster, names = script.monster, self._names
        hands = _hands(script, pack_techniques(self._pack), pack_hand_sizes(self._pack)[len(names)])
        deck = [monster.id, *(each.id for each in reversed(self._monsters) if each is not monster)]
        setup = position | {"monsters": deck, "leader": names[LEADER], "deals": [dict(zip(names, hands, strict=True))]}
        calls = ", ".join("chip" if caller == CHIP else names[caller] for caller in script.callers)
        try:
            config = configure(Request(self._pack, names, self._options, Node.of(setup, Place("example"))))
            game = Rehearsal(GoldfishRules(config), names)
            for seat in (LEFT, RIGHT):
                game.play(seat, f"forget {hands[seat][-1]}")
            before = game.view(GM)
            events = game.play(LEADER, f"fight {monster.id}; attack {calls}")
        except TablepostError:
            return None
        if any(event.kind == "missed" for event in events) != script.misses:
            return None
        return Example(config, monster, before, game.view(PUBLIC), [each for each in events if each.kind != "round"])


def _hands(script: Script, techniques: Mapping[str, int], size: int) -> list[list[str]]:
    """Each hand's last card is the one that a member forgets."""
    hands: list[list[str]] = [[], [], []]
    calls = list(zip(script.callers, script.monster.marks, strict=False))
    misser, lacking = calls.pop() if script.misses else (None, "")
    for seat, mark in calls:
        if seat != CHIP:
            hands[seat].append(mark)
    left = Counter(techniques) - Counter(mark for hand in hands for mark in hand)
    left[lacking] -= script.forgot_it
    for seat, hand in enumerate(hands):
        forgotten = [lacking] * (script.forgot_it and seat == misser)
        turned = [mark for mark in MARKS[2 * seat :] + MARKS[: 2 * seat] if (seat, mark) != (misser, lacking)]
        while len(hand) + len(forgotten) < size:
            # A pair in each hand, as a shuffle would give.
            hand.append(
                max(turned, key=lambda mark: (left[mark] > 0, hand.count(mark) == (len(hand) == 3), left[mark]))
            )
            left[hand[-1]] -= 1
        hand += forgotten
    return hands


def _team_calls(monster: Monster) -> list[int]:
    return [LEFT, RIGHT, LEADER, *[LEFT, RIGHT] * len(monster.marks)][: len(monster.marks)]


def _has_effects(monster: Monster) -> bool:
    return "heart" in monster.marks or "star" in monster.marks


def _ids(monsters: Sequence[Monster]) -> list[str]:
    return [monster.id for monster in monsters]
