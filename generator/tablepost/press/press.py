"""A pack, made ready to draw in one language and theme.

press = Press(open_pack("pond"), "en")
cards = press.component("cards")
for card, front, back in cards.faces(cards.cards()): ...
page.place(cards.trimmed(cards.face({"name": "Tadpole", "marks": ["star", "heart"], "cost": 1})), x, y, width)
"""

from functools import cached_property

from tablepost.errors import DataError, hint, quoted
from tablepost.press.component import Component
from tablepost.press.layout.context import LOW_INK, LayoutContext

__all__ = ["LOW_INK", "Press"]


class Press(LayoutContext):
    @cached_property
    def _components(self) -> dict[str, Component]:
        return {}

    @property
    def names(self) -> list[str]:
        """The components, in the pack's order. See `Pack.components`."""
        return self.pack.components

    def component(self, name: str) -> Component:
        if name not in self._components:
            components = self.pack.manifest["components"]
            if name not in self.names:
                raise DataError.at(components.place, f"there is no component {quoted(name)}.{hint(name, self.names)}")
            self._components[name] = Component(self, name, components[name])
        return self._components[name]
