"""Events as sentences."""

from collections.abc import Callable
from typing import Any

from tablepost.games.goldfish.data.config import Config
from tablepost.games.goldfish.data.words import mark_phrase, signs
from tablepost.games.goldfish.engine.view import View
from tablepost.markup.document import Inlines
from tablepost.packs.ruby import without_ruby
from tablepost.referee.game import Event
from tablepost.referee.presenter import Telling


class Narrator:
    def __init__(self, config: Config, telling: Telling, show_mark: Callable[[str], Any] = mark_phrase) -> None:
        self.words, self.names, _ = telling
        self.monsters = {monster.id: monster for monster in config.monsters}
        self._show_mark = show_mark

    def name_of(self, monster: str) -> str:
        """Empty for a monster that has only its id."""
        names = self.monsters[monster].names
        return without_ruby(names.get(self.words.lang) or next(iter(names.values()), ""))

    def monster(self, monster: str) -> str:
        name = self.name_of(monster)
        return self.words.text("goldfish.monster", id=monster, name=name) if name else monster

    def row(self, monster: str, wounds: int = 0) -> str:
        card = self.monsters[monster]
        return signs(card.marks[wounds:]) + " (!)" * card.bang

    def headline(self, view: View) -> Inlines:
        target = view.target and self.monster(view.target)
        return self.words(
            f"goldfish.headline.{view.phase}", round=view.round, name=self.names[view.leader], monster=target
        )

    def narrate(self, event: Event) -> Inlines:
        data = event.data | {mark: self._show_mark(mark) for mark in ("heart", "star")}
        if "seat" in data:
            data["name"] = self.names[data["seat"]]
        if "other" in data:
            data["other"] = self.names[data["other"]]
        if "monster" in data:
            data["monster"] = self.monster(data["monster"])
        if "mark" in data:
            data["mark"] = self._show_mark(data["mark"])
        return self.words(f"goldfish.event.{event.kind}", **data)
