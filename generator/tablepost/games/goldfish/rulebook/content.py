"""The variables and figures of Goldfish Hero's rule sheet."""

from collections.abc import Callable
from functools import partial
from typing import Any

import msgspec

from tablepost.draw import Picture
from tablepost.games.goldfish.data import config as rules
from tablepost.games.goldfish.data.config import SIGNS, Config, Monster
from tablepost.games.goldfish.data.deck import pack_monsters
from tablepost.games.goldfish.data.techniques import pack_hand_sizes, pack_techniques
from tablepost.games.goldfish.rulebook.examples import LEFT, Example, Examples
from tablepost.games.goldfish.rulebook.figures import Figures
from tablepost.games.goldfish.show.story import Narrator
from tablepost.markup.document import Icon
from tablepost.markup.words import Words
from tablepost.packs.pack import Pack
from tablepost.referee.presenter import Telling
from tablepost.referee.sheet import SheetMatter, Told

_FIGURES = (
    "DRAW_SIZE", "WINS_IN_A_ROUND", "KILLS", "KILLS_WITH_BANG", "CHIPS_THAT_SUMMON", "LOW_DECK",
    "LAST_ROUND", "CHIP_PENALTY", "FACING_PENALTY",
)  # fmt: skip


def sheet_matter(pack: Pack, lang: str, config: Config | None) -> SheetMatter:
    """The monsters are the pack's, never the config's: a set-up file's deck is a secret, and so is its order."""
    words, monsters = Words(lang), pack_monsters(pack)
    telling = Telling(words, words.text("goldfish_sheet.players").split(), pack)
    figures = Figures(telling)
    played = Examples(pack, monsters, telling.names, msgspec.structs.asdict(config.options) if config else {})
    examples = {"win": played.win(), "heart": played.heart(), "star": played.star(), "ending": played.ending()}
    drawn: dict[str, Callable[[], Picture]] = {
        name: partial(figures.scores if name == "ending" else figures.attack, example)
        for name, example in examples.items()
        if example
    }
    if monsters:
        drawn["setup"] = partial(figures.setup, monsters[len(monsters) // 2])
    if first := examples["win"]:
        drawn["hand"] = partial(figures.hand, first.before.players[LEFT].hand or ())
    techniques = pack_techniques(pack)
    copies = techniques["circle"] if len(set(techniques.values())) == 1 else None
    values = {
        "rule": {name.lower(): getattr(rules, name) for name in _FIGURES} | {"copies_of_a_mark": copies},
        "techniques": [{"mark": Told([_mark(mark)]), "copies": count} for mark, count in techniques.items()],
        "marks": rules.MARKS,
        "hands": [{"players": players, "cards": cards} for players, cards in pack_hand_sizes(pack).items()],
        "monsters": [_monster(monster, lang) for monster in monsters],
        "players": config and config.players,
        "own_deck": config is not None and not config.shuffled,
        "examples": {name: example and _example(example, telling) for name, example in examples.items()},
    }
    return SheetMatter(values, drawn, {**SIGNS, "bang": words.text("goldfish_sheet.bang"), "goldfish": "", "wound": ""})


class _Narrator(Narrator):
    def monster(self, monster: str) -> str:
        """At a table nobody needs its number."""
        return self.name_of(monster) or monster


def _mark(mark: str) -> Icon:
    return Icon(mark, SIGNS[mark])


def _monster(monster: Monster, lang: str) -> dict[str, Any]:
    return {
        "id": monster.id,
        "name": monster.names.get(lang) or next(iter(monster.names.values()), monster.id),
        "marks": monster.marks,
        "row": Told(list(map(_mark, monster.marks))),
        "points": len(monster.marks),
        "bang": monster.bang,
    }


def _example(example: Example, telling: Telling) -> dict[str, Any]:
    narrator, view, names = _Narrator(example.config, telling, _mark), example.after, telling.names
    scores = [
        {
            "name": names[seat],
            "won": len(player.won),
            "experience": sum(len(view.cards[won].marks) for won in player.won),
            "facing": sum(card.holder == seat for card in view.table),
            "chips": player.chips,
            "score": player.score,
        }
        for seat, player in enumerate(view.players)
    ]
    return {
        "names": names,
        "monster": _monster(example.monster, telling.words.lang),
        "story": [Told(line) for line in map(narrator.narrate, example.events) if line],
        "scores": scores,
        "winners": [names[seat] for seat in view.winners],
    }
