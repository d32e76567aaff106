"""What all the layouts of a pack share, in one language and theme."""

from functools import cached_property
from typing import Any

from tablepost.draw import DrawError, mix
from tablepost.errors import Problems, TablepostError, hint, quoted
from tablepost.packs.pack import Pack
from tablepost.press.layout.assets import Assets
from tablepost.press.layout.elements import LayoutReader
from tablepost.press.layout.lettering import CardLettering
from tablepost.press.layout.picture_files import PictureFiles
from tablepost.press.layout.values import plain_in, printed, words
from tablepost.press.layout.warnings import CardWarnings

LOW_INK = "low-ink"


class LayoutContext:
    """`bleed`, in points, replaces each component's own. `warnings` gathers what is worth knowing but stops nothing.

    In a `draft` no card is an error: its faults are marked on it, warned of, and counted in `draft_faults`.
    Photos keep at least `least_dpi`, whatever the pack's `photo_dpi`.
    """

    def __init__(
        self,
        pack: Pack,
        lang: str,
        theme: str | None = None,
        *,
        bleed: float | None = None,
        draft: bool = False,
        least_dpi: float = 0,
    ) -> None:
        self.pack = pack
        self.lang = lang
        self.bleed = bleed
        self.draft = draft
        self.draft_faults = 0
        self.languages = pack.languages
        self.warnings = CardWarnings()
        self.assets = Assets(pack, PictureFiles(pack, self.warnings, least_dpi))
        manifest = pack.manifest
        self.constants: dict[str, Any] = {
            "lang": lang,
            "theme": self._theme(theme),
            "low_ink": theme == LOW_INK,
            "values": plain_in(manifest["values"], lang) or {},
            "pack": {"title": pack.title(lang), "credit": manifest["credit"].local(lang, "")},
            "words": words,
            "plain": lambda text: self.lettering.plain(printed(text)),
            "mix": _mix,
        }

    @cached_property
    def lettering(self) -> CardLettering:
        # Faults in the styles are told when a layout is read.
        reader = LayoutReader(self.pack, self.lang, self.constants, Problems(), self.warnings)
        return CardLettering(self.assets, self.pack.manifest, reader.pack_styles())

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
