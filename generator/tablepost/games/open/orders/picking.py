"""Which pieces some words mean, among those that the sender knows (O9)."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, Protocol, cast

from tablepost.errors import excerpt
from tablepost.games.open.engine.order import Amount, Blind, Pick
from tablepost.games.open.engine.play import Play
from tablepost.games.open.engine.state import Piece
from tablepost.games.open.engine.table import forbidden
from tablepost.games.open.orders.clauses import NUMBERS
from tablepost.markup.words import Phrase
from tablepost.press.board_grid import cell_name
from tablepost.referee.orders import words_of
from tablepost.referee.refusal import Refusal
from tablepost.referee.roles import JOINTS
from tablepost.referee.word_table import ID, PART, Word


class Asker(Protocol):
    now: Play

    def one(
        self,
        choices: Sequence[str],
        what: Phrase,
        instead: Phrase | None = ...,
        rule: str | None = ...,
        *,
        sure: bool = ...,
    ) -> str: ...

    def stray(self, word: Word, instead: Phrase | None = None) -> Refusal: ...

    def no_such_piece(self, typed: str) -> Refusal: ...


class Source(NamedTuple):
    zone: int
    cell: tuple[int, int] | None = None


class Wanted(NamedTuple):
    """One item of a list of pieces, such as `Gull`, `2 Copper`, `top 3` or `#2`."""

    word: Word
    number: int | None = 1  # None for all


def number_in(word: Word) -> int:
    return int("".join(filter(str.isdecimal, word.value)))


def amount_of(word: Word) -> Amount:
    return Amount(word.value[0], number_in(word))


def wanted(words: Sequence[Word], asker: Asker) -> list[Wanted]:
    """Joins each number, or `all`, to the piece or the end that it counts. `words` still have their commas."""
    _require_whole_names(words, asker)
    items: list[Wanted] = []
    run: list[Word] = []
    for word in (*words, None):
        is_amount = word is not None and word.role in (*NUMBERS, "all")
        if run and (
            word is None or word.role in JOINTS or is_amount == (run[-1].role in (*NUMBERS, "all")) or len(run) == 2
        ):
            amount = next((each for each in run if each.role in (*NUMBERS, "all")), None)
            thing = next((each for each in run if each is not amount), run[0])
            if amount and thing.role in ("position", "pronoun"):
                raise asker.stray(amount)
            count = 1 if amount is None else None if amount.role == "all" else number_in(amount)
            if amount and count == 0 and thing.role != "number":
                raise asker.stray(amount)
            items.append(Wanted(thing, count))
            run = []
        if word is not None and word.role not in JOINTS:
            run.append(word)
    return items


def _require_whole_names(words: Sequence[Word], asker: Asker) -> None:
    """The name of a piece that is not there must not be read as parts of the names of others."""
    for first, second in pairwise(words):
        # `Red Dragon` is not the Red Knight and the Blue Dragon, and `Ship 1` is not one of Ship 5.
        is_pair = second.role == "piece" and (first.rank, second.rank) != (ID, ID) and not first.postposed
        if first.role == "piece" and (is_pair or (second.role == "number" and first.rank == PART)):
            raise asker.no_such_piece(f"{first.typed} {second.typed}")
    for word in (each for each in words if each.role == "piece"):
        is_last = word.case == "of" and word.postposed and word is words[-1]  # `カモメの効果`
        if word.case in ("of", "from", "at") and not is_last and (word.case != "at" or word is not words[0]):
            raise asker.no_such_piece(" ".join(each.typed for each in words if each.role not in JOINTS))


class Picker:
    """`usual` is where unnamed pieces come from. `is_there` says that a piece is already where the order sends it."""

    def __init__(
        self,
        asker: Asker,
        source: Source | None,
        usual: int | None,
        is_there: Callable[[int, Piece], bool] = lambda zone, piece: False,
    ) -> None:
        self._asker, self._source, self._usual, self._is_there = asker, source, usual, is_there
        self._zone_of_name: dict[tuple[str, ...], int] = {}

    def picks(self, items: Sequence[Wanted]) -> Iterator[Pick]:
        """Each must be carried out before the next is asked for. Neighbours in one zone make one pick."""
        held: Pick | None = None
        for item in items:
            pick = self._pick(item, held)
            if held and (pick.blind or held.blind or pick.zone != held.zone):
                yield held
                pick, held = self._pick(item, None), None
            held = pick._replace(places=held.places + pick.places) if held else pick
        if held:
            yield held

    def _pick(self, item: Wanted, held: Pick | None) -> Pick:
        word, now = item.word, self._asker.now
        if word.role == "piece":
            return self._named(word, {int(face) for face in word.values}, item.number, held)
        if word.role == "number" and (faces := self._numbered(word)):
            return self._named(word, faces, 1, held)
        zone = self._source.zone if self._source else self._usual
        if word.role == "end" and not self._source:
            zone = now.config.first(now.seat, "deck", "bag")
        if zone is None or word.role == "pronoun":
            raise forbidden("no_source", "O9", word=excerpt(word.typed))
        is_bag, cell = now.config.zones[zone].kind == "bag", self._source and self._source.cell
        free = [place for place in self._places(zone) if not (held and held.zone == zone and place in held.places)]
        if word.role == "position" and not is_bag:
            places = self._places(zone)[number_in(word) - 1 :][: min(1, number_in(word))]
            if not places or places[0] not in free:
                raise forbidden("no_position", "O9", zone=now.naming.zone(zone), count=len(self._places(zone)))
            return Pick(zone, (places[0],))
        count = len(free) if item.number is None else item.number
        if item.number == 0 or (cell and word.role == "random"):
            raise self._asker.stray(word)
        if cell and not 0 < count <= len(free):
            raise forbidden("too_few", "O5", zone=cell_name(*cell), count=len(free), wanted=max(count, 1))
        if cell or (item.number is None and not is_bag and word.role != "random"):
            return Pick(zone, tuple(free[-count:] if word.value == "top" else free[:count]))
        return Pick(zone, (), cast(Blind, {"end": word.value, "random": "random"}.get(word.role, "top")), count)

    def _places(self, zone: int) -> list[int]:
        now, cell = self._asker.now, self._source and self._source.cell
        if cell and zone in now.blurred:
            raise forbidden("blurred", "O9")
        return [place for place, piece in enumerate(now.zones[zone]) if cell in (None, piece.cell)]

    def _searched(self) -> list[int]:
        """The sender's hand, their other zones, the shared ones, and then the others' but for their hands."""
        now = self._asker.now
        if self._source:
            return [self._source.zone]
        zones = [
            (at, zone) for at, zone in enumerate(now.config.zones) if zone.kind != "hand" or zone.owner == now.seat
        ]
        zones.sort(key=lambda each: (each[1].kind != "hand", each[1].owner != now.seat, each[1].owner is not None))
        return [at for at, _ in zones]

    def _named(self, word: Word, faces: Collection[int], count: int | None, held: Pick | None) -> Pick:
        now, chosen = self._asker.now, self._zone_of_name.get(word.values)
        for zone in self._searched() if chosen is None else [chosen]:
            pieces = now.zones[zone]
            places = [
                place
                for place in self._places(zone)
                if pieces[place].face in faces
                and not (held and held.zone == zone and place in held.places)
                and (self._source or not self._is_there(zone, pieces[place]))
            ]
            if not places and zone in now.blurred and now.lost.intersection(faces):
                raise forbidden("blurred", "O9")
            if not places:
                continue
            self._zone_of_name[word.values] = zone
            if count is not None:
                fitting = list(dict.fromkeys(pieces[place].face or 0 for place in places))
                what = Phrase(
                    "open_orders.refusal.which_piece", word=word.typed, pieces=now.naming.pieces(fitting[:12])
                )
                face = self._asker.one([*map(str, fitting)], what, Phrase("open_orders.instead.which_piece"), "O9")
                places = [place for place in places if pieces[place].face == int(face)]
                if count > len(places):
                    zone_name, piece = now.naming.zone(zone), now.naming.piece(int(face))
                    raise forbidden("too_few_copies", "O9", zone=zone_name, piece=piece, count=len(places))
            return Pick(zone, tuple(places[:count]))
        if self._source and now.config.zones[self._source.zone].kind == "hand" and now.is_anothers(self._source.zone):
            raise forbidden("anothers_hand", "O10", zone=now.naming.zone(self._source.zone))
        raise self._asker.no_such_piece(word.typed)

    def _numbered(self, word: Word) -> set[int]:
        """The pieces that a bare number names, in a pack that numbers them. Out of a deck it always counts."""
        now, number = self._asker.now, str(number_in(word))
        zone = self._source.zone if self._source else self._usual
        if self._source and now.config.zones[self._source.zone].is_hidden:
            return set()
        exact, partly = set[int](), set[int]()
        for index, face in enumerate(now.config.faces):
            for name in (words_of(text) for text in (face.id, *face.titles.values())):
                if number in (each.lstrip("0") or "0" for each in name):
                    (exact if len(name) == 1 else partly).add(index)
        known = {piece.face for at in self._searched() for piece in now.zones[at]}
        if exact & known:
            return exact
        if (exact or partly) and not self._source:
            held = partly.intersection(piece.face for piece in (now.zones[zone] if zone is not None else ()))
            what, instead = (Phrase(f"open_orders.{part}.number", word=word.typed) for part in ("refusal", "instead"))
            return {int(self._asker.one([*map(str, sorted(held))], what, instead, "O9", sure=False))}
        if exact and zone is not None and now.config.zones[zone].kind == "hand" and not now.is_anothers(zone):
            raise forbidden("number", "O9", word=word.typed)
        return set()
