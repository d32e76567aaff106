"""The pictures that a sheet shows: a pack's files and icons, its cards, and the figures that its game draws."""

import posixpath
import re
from collections.abc import Callable, Mapping
from urllib.parse import unquote

from tablepost.draw import Drawing, Graphic
from tablepost.errors import DataError, Place, hint, quoted
from tablepost.files import safe_name
from tablepost.press.press import Press
from tablepost.referee.sheet import framed
from tablepost.text import folded

MOST_PICTURES = 400
_ELSEWHERE = re.compile(r"(?:[a-z][a-z0-9+.-]+:|//)", re.IGNORECASE)


class Pictures:
    """Each picture gets a name that can serve as a file's, and blocks refer to it by that."""

    def __init__(self, press: Press, figures: Mapping[str, Callable[[], Graphic]]) -> None:
        self._press = press
        self._figures = figures
        self._names: dict[str, str] = {}
        self._pictures: dict[str, Graphic] = {}

    def __getitem__(self, name: str) -> Graphic:
        return self._pictures[name]

    def is_icon(self, name: str) -> bool:
        return self._press.assets.has_icon(name)

    def add(self, address: str, place: Place) -> str:
        """`address` is a file, an icon, `figure:NAME`, or `card:COMPONENT` with `/ID` or `/back` after it."""
        if address not in self._names:
            if len(self._names) >= MOST_PICTURES:
                raise DataError.at(place, f"a rule sheet may show at most {MOST_PICTURES} different pictures.")
            picture = self._load(address.strip(), place)
            stem = posixpath.splitext(unquote(address).removeprefix("figure:"))[0]
            name = safe_name("-".join(re.findall(r"[a-z0-9]+", stem.lower())[-3:])[:60] or "picture")
            if name in self._pictures:
                name += f"_{len(self._pictures)}"
            self._names[address], self._pictures[name] = name, picture
        return self._names[address]

    def _load(self, address: str, place: Place) -> Graphic:
        scheme, _, rest = address.partition(":")
        if scheme == "figure":
            if rest not in self._figures:
                raise DataError.at(place, f"there is no figure {quoted(rest)}.{hint(rest, self._figures)}")
            return self._figures[rest]()
        if scheme == "card":
            return self._card(unquote(rest), place)
        if _ELSEWHERE.match(address):
            cause = f"{quoted(address, 200)} is not in the pack. Put the picture in the pack's folder, and name that."
            raise DataError.at(place, cause)
        if not address:
            raise DataError.at(place, "this picture names no file.")
        is_as_typed = self.is_icon(address) or self._press.pack.has(address, place)
        return self._press.assets.picture(address if is_as_typed else unquote(address), place)

    def _card(self, address: str, place: Place) -> Drawing:
        name, _, wanted = address.partition("/")
        if name not in self._press.names:
            raise DataError.at(place, f"there is no component {quoted(name)}.{hint(name, self._press.names)}")
        component = self._press.component(name)
        is_back = wanted == "back" or wanted.endswith("/back")
        if is_back:
            wanted = wanted.removesuffix("back").removesuffix("/")
            if not component.has_back:
                raise DataError.at(place, f"the component {quoted(name)} has no back.")
        cards = component.cards()
        card = next((card for card in cards if not wanted or folded(card.name) == folded(wanted)), None)
        if card is None:
            known = dict.fromkeys(card.name for card in cards)
            raise DataError.at(place, f"{quoted(name)} has no card {quoted(wanted)}.{hint(wanted, known)}")
        return framed(component, card, "back" if is_back else "front")
