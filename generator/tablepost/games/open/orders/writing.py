"""Orders in plain words, from which the reader would make the same ones again."""

from collections.abc import Sequence

from msgspec.structs import replace

from tablepost.games.open.data.config import Counter, Zone
from tablepost.games.open.data.naming import local
from tablepost.games.open.engine import order as orders
from tablepost.games.open.engine.order import Order, Pick
from tablepost.games.open.engine.play import Play
from tablepost.markup.words import Words
from tablepost.press.board_grid import cell_name
from tablepost.referee.orders import evened, words_of


def written(plan: Sequence[Order], now: Play, lang: str) -> str:
    """`now` is a rehearsal, which this uses up."""
    writer, lines = Writer(now, lang), []
    for order in plan:
        lines.append(writer.order(order))
        now.take(order)
    return "\n".join(filter(None, lines))


class Writer:
    def __init__(self, now: Play, lang: str) -> None:
        self.now, self.config, self.words = now, now.config, Words(lang)

    def _form(self, key: str, /, **arguments: object) -> str:
        return " ".join(self.words.text(f"open_orders.written.{key}", **arguments).split())

    def thing(self, thing: Zone | Counter) -> str:
        """By its name, if another has the same title."""
        title = local(thing.titles, self.words.lang)
        kin: list[Zone | Counter] = [*self.config.zones, *self.config.counters]
        is_shared = any(other.name != thing.name and title in other.titles.values() for other in kin)
        named = replace(thing, titles={self.words.lang: thing.name})
        return self._form("thing", thing=self.now.naming.of(named if is_shared else thing, self.now.seat))

    def place(self, zone: int, cell: tuple[int, int] | None = None) -> str:
        name = self.thing(self.config.zones[zone])
        if cell is None:
            return name
        return cell_name(*cell) if zone == self.config.first(self.now.seat, "board") else f"{name} {cell_name(*cell)}"

    def name(self, face: int) -> str | None:
        """What an order may call it, unless that would be taken for another piece or divide the order."""
        found = self.config.faces[face]
        title = local(found.titles, self.words.lang)
        if self.now.naming.has_own_title(face) and _is_usable(title):
            return title
        is_own = sum(words_of(other.id) == words_of(found.id) for other in self.config.faces) == 1
        return found.id if is_own and _is_usable(found.id) else None

    def pieces(self, pick: Pick) -> dict[str, str]:
        pieces, source = self.now.zones[pick.zone], self.place(pick.zone)
        if pick.blind:
            return {"pieces": self._form(pick.blind, count=pick.number), "source": source}
        if pick.places == tuple(range(len(pieces))) and len(pieces) != 1:
            return {"pieces": self._form("all"), "source": source}
        cells = {pieces[place].cell for place in pick.places}
        cell = next(iter(cells)) if len(cells) == 1 and pick.zone not in self.now.blurred else None
        among = [place for place, piece in enumerate(pieces) if cell in (None, piece.cell)]
        names = []
        for turn, place in enumerate(pick.places):
            face = pieces[place].face
            first = next(each for each in among if pieces[each].face == face and each not in pick.places[:turn])
            names.append((face is not None and first == place and self.name(face)) or f"#{among.index(place) + 1}")
        return {"pieces": self._form("thing", thing=names), "source": self.place(pick.zone, cell)}

    def order(self, order: Order) -> str:
        names = self.now.naming.names
        match order:
            case orders.Move():
                return self._move(order)
            case orders.Deal():
                count, rest = divmod(order.number, self.config.players)
                return self._form(
                    "deal" if count and not rest else "deal_all", count=count, source=self.place(order.zone)
                )
            case orders.Shuffle():
                return self._form("shuffle", zone=self.place(order.zone))
            case orders.Peek():
                return self._form("peek", **self.pieces(order.pick))
            case orders.Read():
                return self._form("read", **self.pieces(order.pick))
            case orders.Show():
                to = [names[seat] for seat in order.to]
                return self._form("show_to" if to else "show", names=to, **self.pieces(order.pick))
            case orders.Flip():
                return self._form(
                    {None: "flip", True: "flip_down", False: "flip_up"}[order.down], **self.pieces(order.pick)
                )
            case orders.Turn():
                key = {None: "turn", True: "sideways", False: "upright"}[order.sideways]
                return self._form(key, **self.pieces(order.pick))
            case orders.Mark():
                return self._form("mark", word=order.word, amount=str(order.amount), **self.pieces(order.pick))
            case orders.Count():
                return f"{self.thing(self.config.counters[order.counter])} {order.amount}"
            case orders.Roll():
                dice = f"{order.dice} {order.die}" if order.die else dice_text(order.dice, order.faces, order.plus)
                return self._form("roll_for" if order.purpose else "roll", dice=dice, purpose=order.purpose)
            case orders.Seal():
                return self._form("seal", text=order.text)
            case orders.Finish():
                return self._form("finish", names=[names[seat] for seat in order.winners])
            case orders.Said():
                return self._form(order.verb)
        return ""

    def _move(self, order: orders.Move) -> str:
        config, seat, pick = self.config, self.now.seat, order.pick
        face = "" if order.down is None else self._form("down" if order.down else "up")
        hand, parts = config.first(seat, "hand"), self.pieces(pick)
        if pick.blind and not pick.number:
            return self._form("draw_nothing", source=parts["source"])
        if pick.blind == "top" and order.to == hand and config.zones[pick.zone].is_hidden:
            return self._form("draw", count=pick.number, source=parts["source"])
        usual = {config.played_to(seat): "play", config.first(seat, "pile"): "discard"}
        if pick.zone == hand and not pick.blind and order.to in usual and not order.bottom:
            return self._form(usual[order.to], pieces=parts["pieces"], face=face)
        key = "move_under" if order.bottom else "move"
        return self._form(key, to=self.place(order.to, order.cell), face=face, **parts)


def dice_text(count: int, faces: int, plus: int) -> str:
    return f"{count}d{faces}" + (f"{plus:+d}" if plus else "")


def _is_usable(name: str) -> bool:
    return ";" not in evened(name) and any(map(str.isalpha, name)) and not name.endswith("…")
