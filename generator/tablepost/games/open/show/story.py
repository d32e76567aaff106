"""Events as sentences."""

from typing import Any

from tablepost.games.open.data.naming import Naming
from tablepost.games.open.engine.state import Thrown
from tablepost.games.open.orders.writing import dice_text
from tablepost.markup.document import Code, Inlines, Strong
from tablepost.markup.words import Phrase, Words
from tablepost.press.board_grid import cell_name
from tablepost.referee.game import Event


class Narrator:
    def __init__(self, naming: Naming, words: Words) -> None:
        self.naming, self.config, self.words = naming, naming.config, words

    def narrate(self, event: Event) -> Inlines:
        data = event.data
        name = self.naming.names[data["seat"]] if "seat" in data else ""
        kind = "seen_in_secret" if event.kind == "seen" and event.audience else event.kind
        line = self.words.of(self._phrase(kind, data, name))
        return self.words("open.story.stands_out", line=Strong(line)) if self._touches_another(event) else line

    def _touches_another(self, event: Event) -> bool:
        """O10"""
        if event.kind in ("seen", "dealt", "refilled"):
            return False
        owners = [self.config.zones[event.data[key]].owner for key in ("zone", "source") if key in event.data]
        owners += [self.config.counters[event.data["counter"]].owner] if "counter" in event.data else []
        return any(owner not in (None, event.data.get("seat")) for owner in owners)

    def _phrase(self, kind: str, data: dict[str, Any], name: str) -> Phrase:
        names, config = self.naming.names, self.config
        told: dict[str, Any] = {**data, "name": name}
        for key in ("zone", "source"):
            told[key] = self._place(data[key], data["seat"]) if key in data else ""
        if "faces" in data:
            told["pieces"] = self._pieces(data)
        match kind:
            case "moved":
                kind, told = self._move(data), told | self._ends(data)
            case "turned" | "marked" if data.get("cells"):
                told["zone"] = self._cells(data["cells"])
            case "seen" | "seen_in_secret":
                told["zone"] = self.naming.zone(data["zone"])
            case "dealt":
                told["each"], rest = divmod(data["count"], config.players)
                kind += "_all" * bool(rest)
            case "looked":
                kind += "_through" * data.get("whole", False)
            case "shown" if "to" in data:
                kind, told["names"] = "shown_to", [names[seat] for seat in data["to"]]
            case "counted":
                counter = config.counters[data["counter"]]
                told |= {"counter": self.naming.of(counter, data["seat"]), "change": f"{data['new'] - data['old']:+d}"}
            case "rolled":
                total = None if "die" in data else sum(data["dice"]) + data["plus"]
                told["what"] = data.get("die") or dice_text(len(data["dice"]), data["sides"], data["plus"])
                told["result"] = self.thrown(Thrown(data["dice"], data.get("die"), total))
                kind += "_for" * bool(data["purpose"])
            case "sealed":
                kind += "_again" * data.get("again", False)
            case "opened":
                told["seals"] = [self.seal(seat, text) for seat, text in enumerate(data["texts"])]
            case "proposed" | "ended":
                told["names"] = [names[seat] for seat in data["winners"]]
                kind += "" if data["winners"] else "_even"
            case "turn" if "whose" in data:
                kind, told["name"] = "turn_of", names[data["whose"]]
            case "action":
                told["action"] = config.actions[data["action"]].titles
            case "skipped":
                told["order"] = Code(data["order"])
            case "text":
                return self.text_of(data["face"])
        if kind in ("turned", "marked"):
            kind += f"_{data['way']}" if "way" in data else "_now" * ("value" in data)
        return Phrase(f"open.story.{kind}", **told)

    def text_of(self, face: int) -> Phrase:
        texts = self.config.faces[face].texts
        return Phrase("open.text", piece=self.naming.piece(face), text=texts or Phrase("open.no_text"))

    def seal(self, seat: int, text: str) -> Phrase:
        return Phrase("open.seal" if text else "open.empty_seal", name=self.naming.names[seat], text=text)

    def thrown(self, roll: Thrown) -> Phrase:
        if roll.die is not None:
            return Phrase("open.faces", dice=[self.config.dice[roll.die][face - 1] for face in roll.dice])
        return Phrase("open.faces" if roll.dice == [roll.total] else "open.total", dice=roll.dice, total=roll.total)

    def _place(self, zone: int, seat: int) -> Phrase:
        owner = self.config.zones[zone].owner
        key = "shared" if owner is None else "own" if owner == seat else "others"
        return Phrase(f"open.zone.{key}", zone=self.naming.zone(zone, seat))

    def _cells(self, cells: list[list[int]]) -> list[str]:
        return list(dict.fromkeys(cell_name(*cell) for cell in cells))[:12]

    def _pieces(self, data: dict[str, Any]) -> list[Any]:
        """Those that nobody is told of are only counted."""
        unknown = data.get("count", len(data["faces"])) - len(data["faces"])
        zones = [self.config.zones[data[key]] for key in ("zone", "source") if key in data]
        held = {name for zone in zones for name in zone.holds}
        backs = [self.config.backs[face.back] for face in self.config.faces if face.component in held or not held]
        is_cards = "cards" in data or all(back.is_card for back in backs)
        counted = Phrase("open.cards" if is_cards else "open.pieces", count=unknown)
        return [*self.naming.pieces(data["faces"]), *[counted] * bool(unknown)]

    def _move(self, data: dict[str, Any]) -> str:
        source, zone = (self.config.zones[data[key]] for key in ("source", "zone"))
        is_from_hand = source.kind == "hand" and source.owner == data["seat"]
        if data["verb"] == "draw":
            return "drew" if source.is_hidden else "took"
        if is_from_hand and data["verb"] == "give":
            return "gave"
        if is_from_hand and (data["verb"] == "discard" or data["zone"] == self.config.played_to(data["seat"])):
            return "discarded" if data["verb"] == "discard" else "played"
        return (
            "moved_under"
            if data.get("bottom")
            else "took"
            if zone.kind == "hand" and zone.owner == data["seat"]
            else "moved"
        )

    def _ends(self, data: dict[str, Any]) -> dict[str, Any]:
        ends: dict[str, Any] = {
            "face": Phrase("open.story.face_down") if data.get("down") else "",
            "random": Phrase("open.story.at_random") if data.get("random") else "",
        }
        if (owner := self.config.zones[data["zone"]].owner) is not None:
            ends["other"] = self.naming.names[owner]
        has_one_board = sum(zone.kind == "board" for zone in self.config.zones) == 1
        for key, cells in (("source", data.get("cells")), ("zone", [data["cell"]] if "cell" in data else None)):
            if cells:
                at = Phrase("open.zone.cell", zone=self.naming.zone(data[key]), cell=self._cells(cells))
                ends[key] = self._cells(cells) if has_one_board else at
        return ends
