"""The names that a player's orders may use, and what can be read with no game at hand."""

import re
from collections.abc import Sequence
from functools import lru_cache

from tablepost.games.goldfish.data.words import WORDS
from tablepost.games.goldfish.engine.view import View
from tablepost.packs.ruby import as_read, without_ruby
from tablepost.referee.lexicon import UNKNOWN, Lexicon, Name
from tablepost.referee.orders import MOST_CHARACTERS
from tablepost.referee.roles import JOINTS, VERB
from tablepost.referee.word_table import ID, LABEL

_NUMBERED = re.compile(r"(.*?)0*([0-9]+)")
_WISHES = {"forget": "mark", "heal": "none"}  # the role of the words that `auto` takes for each routine


def lexicon_for(view: View, names: Sequence[str]) -> Lexicon:
    """G28: it knows only the monsters that the viewer can see."""
    ids = () if view.phase == "forget" else (*(card.id for card in view.table), *(view.offer or ()))
    seen = (view.cards[monster] for monster in ids)
    return _lexicon(tuple(names), tuple((monster.id, *monster.names.values()) for monster in seen))


@lru_cache(maxsize=64)
def _lexicon(players: tuple[str, ...] = (), monsters: tuple[tuple[str, ...], ...] = ()) -> Lexicon:
    names = [Name("player", str(seat), name) for seat, name in enumerate(players)]
    return Lexicon(WORDS, [*names, *(name for monster in monsters for name in _monster_names(*monster))])


@lru_cache(maxsize=1024)
def _monster_names(monster: str, *names: str) -> list[Name]:
    found = [Name("monster", monster, monster, ID)]
    found += (Name("monster", monster, spelt(name)) for name in names for spelt in (without_ruby, as_read))
    if numbered := _NUMBERED.fullmatch(monster):
        letters, number = numbered.groups()
        others = [f"{letters}{filling}{number}" for filling in ("", "0", "00", " ", " 0")]
        found += (Name("monster", monster, text, LABEL) for text in (*others, number.zfill(2)))
    return list(dict.fromkeys(found))


def is_secret(text: str) -> bool:
    """G28: it forgets or keeps, or names a mark and nobody who could be called for it."""
    words = [word for token in _lexicon().scan(text[:MOST_CHARACTERS]) for word in token.meanings]
    verbs = {word.value for word in words if word.role == VERB}
    roles = {word.role for word in words}
    is_bare_mark = "mark" in roles and verbs <= {"choose"} and not roles & {UNKNOWN, "self", "chip"}
    return is_bare_mark or bool(verbs & {"forget", "keep"})


def read_wishes(routine: str, typed: str, lang: str) -> list[str] | None:
    role, wishes = _WISHES[routine], []
    for token in _lexicon().scan(typed[:MOST_CHARACTERS]):
        if token.role == role:
            wishes.append(WORDS.spelt(role, token.word.value, lang))
        elif not token.may_be((*JOINTS, "first", "filler", "quote", "preposition", "postposition")):
            return None
    return list(dict.fromkeys(wishes))


def wished_orders(view: View, wishes: Sequence[str]) -> str | None:
    """The first of the marks that is held."""
    if view.phase == "heal":
        return "heal none" if any(WORDS.value("none", wish) is not None for wish in wishes) else None
    hand = view.players[view.viewer].hand if isinstance(view.viewer, int) and view.phase == "forget" else None
    return next((f"forget {mark}" for wish in wishes if (mark := WORDS.value("mark", wish)) in (hand or ())), None)
