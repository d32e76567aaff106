"""What zones, counters and pieces are called: in sentences, in orders, and as JSON keys."""

from collections import Counter as Tally
from collections.abc import Iterable, Sequence
from functools import cached_property

from tablepost.games.open.data.config import Action, Config, Counter, Texts, Zone
from tablepost.games.open.data.words import BLANK
from tablepost.languages import LANGUAGES
from tablepost.markup.words import Phrase
from tablepost.referee.orders import words_of

_BLANK = "___"


def local(texts: Texts, lang: str) -> str:
    return texts.get(lang) or next(iter(texts.values()), "")


class Naming:
    def __init__(self, config: Config, names: Sequence[str]) -> None:
        self.config, self.names = config, names

    def key(self, thing: Zone | Counter) -> str:
        return thing.name if thing.owner is None else f"{self.names[thing.owner]}.{thing.name}"

    def of(self, thing: Zone | Counter, seat: int | None = None) -> Phrase | Texts:
        """With its owner's name, unless that is `seat`."""
        if thing.owner in (None, seat):
            return thing.titles
        return Phrase("open.owned", name=self.names[thing.owner or 0], thing=thing.titles)

    def zone(self, zone: int, seat: int | None = None) -> Phrase | Texts:
        return self.of(self.config.zones[zone], seat)

    @cached_property
    def _title_counts(self) -> Tally[tuple[str, ...]]:
        return Tally(title for face in self.config.faces for title in set(map(words_of, face.titles.values())))

    def has_own_title(self, face: int) -> bool:
        return all(self._title_counts[words_of(title)] == 1 for title in self.config.faces[face].titles.values())

    def piece(self, face: int) -> Texts:
        """Its title, and its id too if the title is another's as well."""
        found = self.config.faces[face]
        if self.has_own_title(face) or found.id in found.titles.values():
            return found.titles
        return {lang: f"{title} ({found.id})" for lang, title in found.titles.items()}

    def pieces(self, faces: Iterable[int | None], most: int | None = 60) -> list[Phrase | Texts]:
        """Those that are known, with their copies counted."""
        counts = Tally(face for face in faces if face is not None)
        listed: list[Phrase | Texts] = [
            self.piece(face) if count == 1 else Phrase("open.copies", piece=self.piece(face), count=count)
            for face, count in counts.items()
        ]
        if most is not None and len(listed) > most:
            listed[most:] = [Phrase("open.more", count=sum(list(counts.values())[most:]))]
        return listed


def action_note(action: Action, lang: str) -> str:
    """What the pack says of it, or else its orders."""
    return local(action.notes, lang) or BLANK.sub(
        lambda found: f"[{found[2]}]" if found[2] else _BLANK, "; ".join(action.orders)
    )


def action_pattern(action: Action) -> Texts:
    return {lang: " ".join([local(action.titles, lang), *[_BLANK] * action.blanks]) for lang in LANGUAGES}
