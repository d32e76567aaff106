"""A pack, made ready to draw in one language and theme.

press = Press(open_pack("goldfish"), "ja")
challenges = press.component("challenges")
for card, front, back in challenges.faces(challenges.cards()): ...
challenges.draw(page, {"id": "X1", "marks": ["star", "heart"], "wounds": 1}, x, y, width)
"""

from typing import Any

from tablepost.draw import DrawError, mix, plain_text
from tablepost.errors import DataError, Problems, TablepostError, hint, quoted
from tablepost.packs.pack import Pack
from tablepost.press.component import Component
from tablepost.press.layout.assets import Assets
from tablepost.press.layout.values import plain_in, printed, words

LOW_INK = "low-ink"


class Press:
    """`bleed`, in points, replaces each component's own. `warnings` gathers what is worth knowing but stops nothing."""

    def __init__(self, pack: Pack, lang: str, theme: str | None = None, *, bleed: float | None = None) -> None:
        self.pack = pack
        self.lang = lang
        self.bleed = bleed
        self.languages = pack.languages
        self.warnings = Problems()
        self.assets = Assets(pack)
        self._components: dict[str, Component] = {}
        manifest = pack.manifest
        self.constants: dict[str, Any] = {
            "lang": lang,
            "theme": self._theme(theme),
            "low_ink": theme == LOW_INK,
            "values": plain_in(manifest["values"], lang) or {},
            "pack": {"title": pack.title(lang), "credit": manifest["credit"].local(lang, "")},
            "words": words,
            "plain": lambda text: plain_text(printed(text)),
            "mix": _mix,
        }

    @property
    def names(self) -> list[str]:
        """The components, in the pack's order. One set to nothing is left out, as a pack may do with its base's."""
        return [name for name, node in self.pack.manifest["components"].mapping().items() if node]

    def component(self, name: str) -> Component:
        if name not in self._components:
            components = self.pack.manifest["components"]
            if not components[name]:
                raise DataError.at(components.place, f"there is no component {quoted(name)}.{hint(name, self.names)}")
            self._components[name] = Component(self, name, components[name])
        return self._components[name]

    def _theme(self, name: str | None) -> dict[str, Any]:
        """The first theme's values, with the chosen one's over them."""
        themes = self.pack.manifest["themes"].mapping()
        first = next(iter(themes), "")
        if name not in (None, LOW_INK, *themes):
            raise TablepostError(f"There is no theme {quoted(name or '')}.{hint(name or '', {**themes, LOW_INK: 0})}")
        values: dict[str, Any] = {"name": name or first}
        for theme in (themes.get(first), themes.get(name or first)):
            for key, node in theme.mapping().items() if theme else ():
                values[key] = plain_in(node, self.lang)
        return values


def _mix(first: Any, second: Any, share: Any = 0.5) -> str:
    if not 0 <= float(share) <= 1:
        raise DrawError("the share to mix in must be from 0 to 1.")
    return mix(str(first), str(second), float(share))
