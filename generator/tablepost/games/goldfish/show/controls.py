"""A seat's page: cards and players to tap, each of which sends one order."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from tablepost.draw import Drawing, to_png
from tablepost.games.goldfish.data.config import in_order
from tablepost.games.goldfish.data.words import mark_phrase, signs
from tablepost.games.goldfish.engine.order import CHIP, Order
from tablepost.games.goldfish.engine.view import View
from tablepost.games.goldfish.orders.checking import Rehearsal
from tablepost.games.goldfish.orders.writing import written
from tablepost.games.goldfish.show.panels import Panels
from tablepost.games.goldfish.show.pieces import WATER, Cards, cards_of
from tablepost.games.goldfish.show.story import Narrator
from tablepost.referee.controls import Art, Choice, Controls, Draft, Group, Showing
from tablepost.referee.game import PUBLIC
from tablepost.referee.presenter import Telling
from tablepost.referee.refusal import Refusal

_TECHNIQUE_WIDTH, _MONSTER_WIDTH, _TABLE_WIDTH, _GAP = 300, 520, 864, 14
_GIVING_UP = Draft(("give up",))


class TableControls:
    def __init__(self, view: View, narrator: Narrator, telling: Telling) -> None:
        self._view, self._narrator, self._telling = view, narrator, telling
        self._words, self._names, _ = telling

    def controls(self, draft: Draft) -> Controls:
        view = self._view
        is_asked = view.viewer in view.waiting
        groups: list[Group] = []
        if view.target is not None:
            groups.append(Group("", [self._monster(view.target)._replace(note="")], "wide_cards"))
        if is_asked and view.phase == "attack" and draft == _GIVING_UP:
            answers = [self._button("go_on", Draft()), self._button("yes_give_up", self._order("stop"))]
            groups.append(Group(self._say("really"), [answers[0], answers[1]._replace(tone="risky")]))
        elif is_asked:
            groups += getattr(self, f"_{view.phase}")()
        if isinstance(view.viewer, int) and view.phase != "over" and not (is_asked and view.phase == "forget"):
            groups.append(self._hand(view.viewer))
        if view.phase != "over" and (glimpse := view.lasting_glimpse) and view.options.glimpse != "0":
            for seat in view.members():
                cards = [self._technique(mark) for mark in glimpse[seat] if mark]
                groups.append(Group(self._say("dealt_to", name=self._names[seat]), cards, "small_cards"))
        return Controls(groups, self._table())

    def deal(self) -> Showing | None:
        """G3, for `glimpse=once`. The leader's own cards stay in their hand, and need no remembering."""
        view = self._view
        if view.glimpse is None or view.lasting_glimpse is not None or view.phase == "over":
            return None
        dealt = [(seat, place) for seat in view.members() for place in range(view.hand_size)]
        if view.options.dealing == "round":
            dealt.sort(key=lambda each: each[1])
        cards = [
            self._technique(view.glimpse[seat][place] or "")._replace(note=self._say("to", name=self._names[seat]))
            for seat, place in dealt
        ]
        return Showing(f"round {view.round}", self._say("deal", round=view.round), cards)

    def _forget(self) -> Iterator[Group]:
        hand = self._rehearsal().hand
        cards = [self._technique(mark)._replace(does=self._order("forget", mark)) for mark in hand]
        yield Group(self._say("forget"), cards, "cards", self._say("forget_note"))

    def _choose(self) -> Iterator[Group]:
        if self._view.table:
            yield self._monsters("fight")
        note = self._words.text("goldfish.note.draw_one" if self._view.round == 1 else "goldfish.note.draw")
        draw = self._button("draw", self._order("draw"))._replace(note=note, tone="main")
        stop = self._button("stop", self._order("stop"))
        yield Group("", [draw, stop] if self._is_legal(Order("draw")) else [stop])

    def _keep(self) -> Iterator[Group]:
        yield self._monsters("keep")

    def _heal(self) -> Iterator[Group]:
        yield self._monsters("heal")
        yield Group("", [self._button("heal_none", self._order("heal"))])

    def _attack(self) -> Iterator[Group]:
        view = self._view
        chips = view.players[view.leader].chips
        callers = [
            Choice(self._names[seat], self._call(seat), self._known(seat), tone="main")
            if seat != view.last_called
            else Choice(self._names[seat], note=self._say("not_twice"))
            for seat in view.members()
        ]
        if self._is_legal(Order("attack", calls=(view.leader,))):
            callers.append(self._button("self", self._call(view.leader)))
        if chips:
            callers.append(Choice(self._say("chip"), self._call(CHIP), self._say("chips", count=chips)))
        mark = mark_phrase(self._rehearsal().marks_left[0])
        yield Group(self._say("call", mark=mark), [*callers, self._button("give_up", _GIVING_UP)])

    def _known(self, seat: int) -> str:
        """The cards that the leader saw dealt, and has not seen played."""
        glimpse, player = self._view.lasting_glimpse, self._view.players[seat]
        seen = Counter(filter(None, glimpse[seat] if glimpse else ())) - Counter(player.played)
        return signs(in_order(list(seen.elements()))) or self._say("held", count=player.held)

    def _hand(self, seat: int) -> Group:
        me = self._view.players[seat]
        note = me.forgotten and self._words.text("goldfish.secret.forgotten", mark=mark_phrase(me.forgotten))
        cards = [self._technique(mark) for mark in me.hand or ()]
        return Group(self._words.text("goldfish.picture.hand") + (note or ""), cards, "small_cards")

    def _monsters(self, verb: str) -> Group:
        monsters = [self._monster(each)._replace(does=self._order(verb, each)) for each in self._rehearsal().choices()]
        return Group(self._say(verb), monsters, "wide_cards")

    def _monster(self, monster: str) -> Choice:
        face, card = self._view.cards[monster], next((each for each in self._view.table if each.id == monster), None)
        wounds, place = card.wounds if card else 0, ""
        if card and card.holder is not None:
            place = self._words.text("goldfish.table.facing", name=self._names[card.holder])
        art = Art(f"{monster} {wounds}", lambda: self._cards().monster_png(face, _MONSTER_WIDTH, wounds))
        return Choice(f"{self._narrator.monster(monster)} {signs(face.marks[wounds:])}", note=place, art=art)

    def _technique(self, mark: str) -> Choice:
        art = Art(mark, lambda: self._cards().technique_png(mark, _TECHNIQUE_WIDTH))
        return Choice(self._words.text(f"goldfish.mark.{mark}"), art=art)

    def _table(self) -> Art:
        """The snapshot less what the page says in words, and the same for every viewer."""
        view = self._view
        public = replace(
            view,
            viewer=PUBLIC,
            players=[replace(player, hand=None, forgotten=None) for player in view.players],
            cards={monster: card for monster, card in view.cards.items() if monster not in (view.offer or ())},
            offer=None,
            glimpse=None,
        )

        def make() -> bytes:
            panels = Panels(public, self._telling, _TABLE_WIDTH)
            parts = [panels.middle(), *map(panels.player, range(len(public.players)))]
            table = Drawing(_TABLE_WIDTH + 2 * _GAP, round(sum(part.height + _GAP for part in parts) + _GAP))
            y = _GAP
            for part in parts:
                table.place(part, _GAP, y)
                y += round(part.height) + _GAP
            return to_png(table, background=WATER)

        return Art(repr((public, self._names)), make)

    def _cards(self) -> Cards:
        return cards_of(self._telling.pack, self._words.lang)

    def _rehearsal(self) -> Rehearsal:
        return Rehearsal(self._view, self._names, "")

    def _is_legal(self, order: Order) -> bool:
        try:
            self._rehearsal().take(order)
        except Refusal:
            return False
        return True

    def _order(self, verb: str, subject: str | None = None) -> str:
        return written(Order(verb, subject), self._names, self._view.leader, self._words.lang)

    def _call(self, who: int) -> str:
        return written(Order("attack", calls=(who,)), self._names, self._view.leader, self._words.lang)

    def _button(self, key: str, does: str | Draft) -> Choice:
        return Choice(self._say(key), does)

    def _say(self, key: str, **arguments: object) -> str:
        return self._words.text(f"goldfish.page.{key}", **arguments)
