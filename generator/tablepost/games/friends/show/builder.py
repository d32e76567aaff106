"""A seat's page in the muster: take a ready-made unit, or build one with a running MP total.

A draft's `orders` is the list so far, and its `picked` is the kind and the purchases of the unit being built.
"""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from tablepost.draw import Drawing, to_png
from tablepost.games.friends.data.account import account, for_sale, hero_kinds, why_not
from tablepost.games.friends.data.model import MOST_ENTRIES_OF_A_UNIT, Config, Entry, Kind, Recruit
from tablepost.games.friends.engine.battle import with_pictures
from tablepost.games.friends.engine.state import View
from tablepost.games.friends.orders.muster import Chosen, MusterOrders, UnitList
from tablepost.games.friends.show.art import Art as PackArt
from tablepost.games.friends.show.texts import Texts
from tablepost.markup.document import plain
from tablepost.referee.controls import Art, Blank, Choice, Controls, Draft, Group
from tablepost.referee.presenter import Telling
from tablepost.referee.refusal import Refusal

_NAMED = "="  # in `picked`, before the name that finishes a unit


def sheets_file(config: Config, telling: Telling, units: Sequence[Recruit]) -> list[Choice]:
    """Empty if the pack has no unit sheets."""

    def make() -> bytes:
        from tablepost.games.friends.show.unit_sheets import unit_sheets_pdf

        return unit_sheets_pdf(telling.pack, config, units, telling.words.lang)

    choice = Choice(telling.words.text("friends_page.pdf"), Art(repr(units), make, "pdf"))
    return [choice] if units and telling.pack.manifest["components"]["units"] else []


class Builder:
    def __init__(self, config: Config, telling: Telling, view: View, draft: Draft) -> None:
        assert config.muster
        self._config, self._data, self._muster = config, config.data, config.muster
        self._telling, self._words, self._view, self._draft = telling, telling.words, view, draft
        self._orders, self._texts = MusterOrders(config, config.muster), Texts(config.data, telling.words)
        self._art = PackArt(telling.pack)
        self._chosen = self._checked(draft.orders) if draft.orders and view.seat in view.asked else ()

    def controls(self) -> Controls:
        picked, name = self._draft.picked, None
        if picked[-2:-1] == (_NAMED,):
            picked, name = picked[:-2], " ".join(picked[-1].split())
        kind = next((kind for kind in hero_kinds(self._data) if kind.id in picked[:1]), None)
        if self._view.seat not in self._view.asked:
            return Controls(list(self._party()))
        if kind is None:
            return Controls(list(self._listing()))
        has: list[str] = []
        for entry in picked[1 : MOST_ENTRIES_OF_A_UNIT + 1]:
            if any(each.id == entry for each in for_sale(self._data)) and not why_not(self._data, kind.id, has, entry):
                has.append(entry)
        fault = ""
        if name is not None:
            try:
                self._chosen = self._checked(self._written(Chosen(Recruit(name, kind.id, tuple(has)))))
                return Controls(list(self._listing()))
            except Refusal as refusal:
                fault = plain(self._words.of(refusal.reasons[0].what))
        return Controls(list(self._building(kind, has, name, fault)))

    def _listing(self) -> Iterator[Group]:
        view, chosen = self._view, self._chosen
        if chosen:
            rows = [self._row(each.unit)._replace(does=self._without(each), chosen=True) for each in chosen]
            yield Group(self._say("list"), rows, "rows", self._say("list_note"))
            send = Choice(self._say("send"), self._written(), tone="main")
            yield Group("", [send, *self._sheets([each.unit for each in chosen])])
        yield from self._party()
        if len(chosen) < self._muster.most:
            kinds = [
                Choice(self._say("new", kind=kind.name), self._next(kind.id), self._figures(kind, ()))
                for kind in hero_kinds(self._data)
            ]
            yield Group(self._say("build"), kinds, note=self._say("again") * (view.seat not in view.waiting))
            taken = {unit for unit, seat in view.board.seats.items() if seat != view.seat}
            taken |= {each.unit.id for each in chosen}
            free = [unit for unit in self._muster.ready if unit.id not in taken]
            ready = [self._row(unit)._replace(does=Draft((), self._written(Chosen(unit, unit.id)))) for unit in free]
            yield Group(self._say("take"), ready, "rows")

    def _party(self) -> Iterator[Group]:
        board = self._view.board
        rows = [self._row(unit, self._telling.names[board.seats[unit.id]]) for unit in board.recruits]
        own = [unit for unit in board.recruits if board.seats[unit.id] == self._view.seat]
        if rows:
            yield Group(self._words.text("friends_muster.title.lists"), [*rows, *self._sheets(own)], "rows")

    def _building(self, kind: Kind, has: list[str], name: str | None, fault: str) -> Iterator[Group]:
        sums = account(self._data, kind.id, has)
        title = self._say("account", spent=sums.spent, mp=kind.mp, left=sums.left)
        yield Group(title, [], "total", f"{self._text(kind.name)} · {self._figures(kind, has)}")
        entries = [entry for entry in for_sale(self._data) if kind.id in entry.who]
        for category in dict.fromkeys(entry.category for entry in entries):
            offers = [each for e in entries if e.category == category for each in self._offers(kind, has, e)]
            yield Group(self._words.text(f"friends.category.{category}"), offers, "rows")
        if name is None:
            number = (self._view.seat or 0) + 1 + len(self._chosen) * len(self._telling.names)
            name = self._say("sample_name", number=number)
        finish = Choice(self._say("finish"), self._next(kind.id, *has, _NAMED), tone="main")
        choices = [finish._replace(blank=Blank(self._say("name"), name)), Choice(self._say("back"), self._next())]
        yield Group(fault, choices)

    def _offers(self, kind: Kind, has: list[str], entry: Entry) -> Iterator[Choice]:
        count, against = has.count(entry.id), why_not(self._data, kind.id, has, entry.id)
        label = self._say("offer", entry=entry.name, mp=entry.mp) + f" ×{count}" * (count > 1)
        note = f"{self._text(self._texts.figures(entry))}\n{self._texts.effect(entry)}".strip()
        art = self._picture(entry.art, Recruit("", kind.id, art=entry.art), kind) if entry.art else None
        if count:
            fewer = [*has[: has.index(entry.id)], *has[has.index(entry.id) + 1 :]]
            yield Choice(label, self._next(kind.id, *fewer), note, art, chosen=True)
        if count and not against:
            yield Choice(self._say("more", entry=entry.name), self._next(kind.id, *has, entry.id))
        elif not against:
            yield Choice(label, self._next(kind.id, *has, entry.id), note, art, chosen=False)
        elif not count:
            yield Choice(label, None, self._say("cannot", why=against[0]), art)

    def _row(self, unit: Recruit, player: str | None = None) -> Choice:
        name, kind = unit.called(self._words.lang), self._data.kind(unit.kind)
        lines = account(self._data, unit.kind, unit.has).lines
        items = [self._text(entry.name) + f" ×{count}" * (count > 1) for entry, count in lines]
        note = f"{self._text(kind.name)} · {self._figures(kind, unit.has)}\n{self._text(items)}"
        label = name if player is None else self._say("whose", unit=name, player=player)
        return Choice(label, None, note, self._picture(f"{unit.id} {unit.kind} {unit.art}", unit, kind))

    def _picture(self, key: str, unit: Recruit, kind: Kind) -> Art:
        return Art(f"muster {key}", partial(self._drawn, unit, kind))

    def _drawn(self, unit: Recruit, kind: Kind) -> bytes:
        square = Drawing(140, 140)
        if portrait := self._art.portrait(with_pictures(self._config, [unit])[0], kind):
            square.place(portrait, 0, 0, 140, 140)
        return to_png(square, background=None)

    def _sheets(self, units: Sequence[Recruit]) -> list[Choice]:
        own = [replace(unit, player=self._telling.names[self._view.seat or 0]) for unit in units]
        return sheets_file(self._config, self._telling, with_pictures(self._config, own))

    def _figures(self, kind: Kind, has: Sequence[str]) -> str:
        build = account(self._data, kind.id, has).build
        return self._say("figures", hp=build.hp, sp=build.sp, move=build.move)

    def _checked(self, text: str) -> tuple[Chosen, ...]:
        return self._orders.check(self._view.board, self._view.seat or 0, text, self._telling.names).chosen

    def _written(self, *more: Chosen) -> str:
        return self._orders.written(UnitList((*self._chosen, *more)), self._words.lang)

    def _without(self, unit: Chosen) -> Draft:
        others = tuple(each for each in self._chosen if each != unit)
        return Draft((), self._orders.written(UnitList(others), self._words.lang))

    def _next(self, *picked: str) -> Draft:
        return Draft(picked, self._written())

    def _text(self, value: object) -> str:
        return plain(self._words.of(value))

    def _say(self, key: str, **arguments: object) -> str:
        return self._words.text(f"friends_page.{key}", **arguments)
