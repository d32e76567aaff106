"""A pack's pictures, icons and fonts, each read once, and only when it is first needed."""

import re
from collections.abc import Iterator, Mapping

from tablepost.draw import DrawError, Family, Graphic, load_picture
from tablepost.draw.fonts import NOTO
from tablepost.errors import DataError, Place, hint, nearest, quoted
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.press.layout.keys import FONT_KEYS
from tablepost.text import folded

DEFAULT_FONT = "default"
_IN_BRACES = re.compile(r"(?<!\{)[{｛]([^{}｛｝|\n]{1,60})[}｝]")
_MOST_GUESSES = 20


class Assets:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._pictures: dict[tuple[str, str], Graphic | str] = {}  # or why it cannot be had
        self._families: dict[str, Family] = {}
        self._icons = {folded(name): node for name, node in pack.manifest["icons"].mapping().items()}
        self._inline: dict[str, Icons] = {}
        self._guesses: dict[str, str | None] = {}

    def picture(self, name: str, place: Place, colour: str = "#000") -> Graphic:
        """An icon by its name, or else a file."""
        if self.has_icon(name):
            return self.icon(name, place, colour)
        return self._file(name, place, colour)

    def has_icon(self, name: str) -> bool:
        return name in self._icons or folded(name) in self._icons

    def icon(self, name: str, place: Place, colour: str = "#000") -> Graphic:
        if (node := self._icons.get(name) or self._icons.get(folded(name))) is None:
            advice = hint(name, self._icons) or " List it under `icons` in pack.yaml."
            raise DataError.at(place, f"there is no icon {quoted(name)}.{advice}")
        return self._file(node.text(), node.place, colour)

    def icons(self, colour: str = "#000") -> "Icons":
        """The icons, for text in this colour."""
        if colour not in self._inline:
            self._inline[colour] = Icons(self, colour)
        return self._inline[colour]

    def icon_slips(self, text: str) -> Iterator[tuple[str, str]]:
        """Each `{word}` that will print as typed though it is nearly an icon's name, with that name."""
        for found in list(_IN_BRACES.finditer(text))[:_MOST_GUESSES] if self._icons else ():
            if found[0] == f"{{{found[1]}}}" and self.has_icon(found[1]):
                continue
            if (word := folded(found[1])) not in self._guesses:
                self._guesses[word] = nearest(word, self._icons)
            if meant := self._guesses[word]:
                yield found[0], meant

    def _file(self, path: str, place: Place, colour: str) -> Graphic:
        key = (path, colour if path.lower().endswith(".svg") else "")
        if key not in self._pictures:
            try:
                self._pictures[key] = load_picture(self._pack.read(path, place), colour)
            except DrawError as error:
                self._pictures[key] = f"{quoted(path, 200)} cannot be used. {error}"
            except DataError as error:
                self._pictures[key] = error.problems[0].cause
        if isinstance(picture := self._pictures[key], str):
            raise DataError.at(place, picture)
        return picture

    def family(self, name: str, place: Place) -> Family:
        """A font by its name under `fonts`, or by its file. No name means the font called `default`, or Noto Sans."""
        if name not in self._families:
            fonts = self._pack.manifest["fonts"]
            if not (node := fonts[name or DEFAULT_FONT]) and name.lower().endswith((".ttf", ".otf", ".ttc")):
                node = Node(name, place)
            if name and not node:
                advice = hint(name, fonts.mapping()) or " Put its file in the pack, and list it under `fonts`."
                raise DataError.at(place, f"there is no font {quoted(name)}.{advice}")
            self._families[name] = self._family(node) if node else NOTO
        return self._families[name]

    def _family(self, node: Node) -> Family:
        files = {"regular": node} if isinstance(node.value, str) else node.only(FONT_KEYS).mapping()
        if "regular" not in files:
            node.fail("a font needs a `regular` file.")
        cuts = {cut: self._pack.read(file.text(), file.place) for cut, file in files.items()}
        for cut, data in cuts.items():
            try:
                Family(data)
            except DrawError as error:
                files[cut].fail(f"{quoted(files[cut].text(), 200)} cannot be used. {error}")
        return Family(**cuts)


class Icons(Mapping[str, Graphic]):
    def __init__(self, assets: Assets, colour: str) -> None:
        self._assets = assets
        self._colour = colour

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and self._assets.has_icon(name)

    def __getitem__(self, name: str) -> Graphic:
        if name not in self:
            raise KeyError(name)
        return self._assets.icon(name, Place(""), self._colour)

    def __iter__(self) -> Iterator[str]:
        return iter(self._assets._icons)

    def __len__(self) -> int:
        return len(self._assets._icons)
