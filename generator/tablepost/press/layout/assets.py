"""A pack's pictures, icons and fonts, each read once, and only when it is first needed."""

import re
from collections.abc import Iterator, Mapping

from tablepost.draw import DrawError, Family, Graphic
from tablepost.draw.fonts import NOTO
from tablepost.errors import DataError, Place, hint, quoted
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.press.layout.keys import FONT_KEYS
from tablepost.press.layout.numbered_icon import numbered_icon
from tablepost.press.layout.picture_files import FONT_SUFFIXES, PictureFiles
from tablepost.press.measures import Box
from tablepost.text import folded

DEFAULT_FONT = "default"
_NUMBERED = re.compile(r"(.+) ([+\-−±×]?(?:\d{1,3}|\d[.,/]\d|[A-Z?∞½])[+%]?)")


class Assets:
    def __init__(self, pack: Pack, files: PictureFiles) -> None:
        self._pack = pack
        self.files = files
        self._families: dict[str, Family] = {}
        self._icons = {_icon_key(name): node for name, node in pack.manifest["icons"].mapping().items()}
        self._numbered: dict[tuple[str, str], Graphic] = {}

    def picture(self, name: str, place: Place, colour: str = "#000") -> Graphic:
        """An icon by its name, or else a file."""
        if self.has_icon(name):
            return self.icon(name, place, colour)
        return self.files.unsized(name, place, colour)

    def fitted(
        self, name: str, place: Place, colour: str, box: Box, fit: str, anchor: tuple[float, float]
    ) -> tuple[Graphic, float | None]:
        """As `picture`, for a box of a known size. See `PictureFiles.fitted`."""
        if (node := self._icons.get(_icon_key(name))) is not None:
            name, place = node.text(), node.place
        elif self.has_icon(name):
            return self.icon(name, place, colour), None
        return self.files.fitted(name, place, colour, box, fit, anchor)

    def has_icon(self, name: str) -> bool:
        """`coin 3` is the icon `coin` with a number inside it."""
        if name in self._icons or _icon_key(name) in self._icons:
            return True
        return bool((numbered := _NUMBERED.fullmatch(name)) and _icon_key(numbered[1]) in self._icons)

    def icon(self, name: str, place: Place, colour: str = "#000") -> Graphic:
        if (node := self._icons.get(name) or self._icons.get(_icon_key(name))) is not None:
            return self.files.unsized(node.text(), node.place, colour)
        if not (numbered := _NUMBERED.fullmatch(name)) or not self.has_icon(name):
            advice = hint(name, self._icons) or " List it under `icons` in pack.yaml."
            raise DataError.at(place, f"there is no icon {quoted(name)}.{advice}")
        if (name, colour) not in self._numbered:
            icon, font = self.icon(numbered[1], place, colour), self.family("", place)
            self._numbered[name, colour] = numbered_icon(icon, numbered[2], colour, font)
        return self._numbered[name, colour]

    def icons(self, colour: str = "#000") -> "Icons":
        """The icons, for text in this colour."""
        return Icons(self, colour)

    def family(self, name: str, place: Place) -> Family:
        """A font by its name under `fonts`, or by its file. No name means the font called `default`, or Noto Sans."""
        if name not in self._families:
            fonts = self._pack.manifest["fonts"]
            if not (node := fonts[name or DEFAULT_FONT]) and name.lower().endswith(FONT_SUFFIXES):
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


def _icon_key(name: str) -> str:
    """An emoji is the same with or without the selector that some keyboards put after it."""
    return folded(name).replace("\ufe0f", "")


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
