"""Finding what a player calls a new unit. A name may be any text, so only the words round it can tell."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches

from tablepost.referee.kana import other_kana
from tablepost.referee.lexicon import UNKNOWN, Lexicon
from tablepost.referee.orders import evened, typed_lines
from tablepost.referee.roles import VERB
from tablepost.referee.word_table import PART

_MOST_CHARACTERS = 2000  # of a line
_MOST_NAMES = 50
_TAGS = ("naming", "label", "renaming", "named", "link", "entering")
_LATIN = "[a-zÀ-ɏ0-9]"
_RUNS_ON = re.compile("[ぁ-ん][ァ-ヶ一-鿿]|.(?:です|でし|なので|って|とか|にし|でい)")
_EDGE = "(?!(?<=[a-z0-9])[a-z0-9]|(?<=[ァ-ー])[ァ-ー])"
# The forms that we write take any name.
_PLAIN = (
    r"(?m)^(?:build|作成) [\"“「]?([^:\n]{{1,99}}?)[\"”」]? ?:\s*{kind}",
    r"(?m)^(?:take|選ぶ) {unit} (?:as|名前) (?!{kind}$)((?:(?-i:[^\Wa-z])[\w'-]*(?: |$)){{1,6}})$",
)
# These say that a name follows, so it may be any word.
_TOLD = (
    r"(?:{naming}|{start}{label})[-:=→】 ]*[\"“「『]?{name}{end}",
    r"{unit}(?: ?\({kind}\))?,? ?{renaming} ?[\"“「『]?{name}{end}",
    r"{start}{name}[」』]? ?{named}",
)
# Here it must be a word that we do not know. The first group is always tried, and a later one only for want of a name.
_IMPLIED = (
    (r"{start}(?:an? )?{name} ?(?::\s*{kind}|[(\[](?:an? )?{kind}[)\]])", r"(?m)^{build}:? ?{name}{end}"),
    (
        r"[\"“「『]{name}[\"”」』]",
        r"{start}{name}(?:を|の{kind}を| |){build}",
        r"{build}:? (?:me )?(?:an? )?{name}{end}",
    ),
    (r"{start}{name}\s*(?:[-,.!:/=、]|{link})?\s*(?:{link} )?(?:an? )?{kind}", r"{kind}の{name}{end}"),
    (r"{kind}(?: of my own)?[,:、 ] ?{name}{end}",),
    (r"{start}{name} ?{entering}(?s:.*){kind}",),
)


class NameFinder:
    """`lexicon` knows the muster's words, and has the tags that the patterns use."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        table = lexicon.table
        words = {tag: _any_of(table.words("tags", tag)) for tag in _TAGS}
        words |= {role: _any_of(self._spellings(role)) for role in ("kind", "unit", "entry")}
        small, leading, ending = (_any_of(table.words("tags", tag)) for tag in ("small", "leading", "ending"))
        words["build"] = build = _any_of(table.words(VERB, "build"))
        words["start"] = rf"(?:(?<![^\n,.!?:)、・「『\"“])|(?<= -)|{leading}|{build}) ?"
        whole, letter = _any_of(table.words("tags", "whole")), rf"\w|['-](?=\w)|(?<={_LATIN}) (?!{small})(?=\w)"
        words["name"] = rf"({whole}|(?-i:The )?(?!{small}|{leading}|{build})\w(?:{letter}){{0,40}}?)"
        known = f"{small}|{words['kind']}|{words['entry']}"
        words["end"] = rf"(?= ?(?:$|[^\w '-]|-+ )|(?<!{_LATIN}) | (?:{known})|{ending}(?![ぁ-ん])|を)"
        self._words = words

    def names(self, text: str, players: Collection[str]) -> list[str]:
        shown = "\n".join(evened(line[:_MOST_CHARACTERS]) for line in typed_lines(text))
        plain = [name for name in self._matches(_PLAIN, shown) if self._is_a_heading(name)]
        for name in plain[:_MOST_NAMES]:
            shown = shown.replace(f" {name}:", ":")  # It may hold any of the words below.
        names = [name for name in _whole(self._matches(_TOLD, shown)) if not self._is_undecided(name)]
        for number, group in enumerate(_IMPLIED):
            if not (number and (plain or names)):
                found = filter(self._is_new, _whole(self._matches(group, shown)))
                names += (name for name in found if not (number and name in players))
        return list(dict.fromkeys([*plain, *(name for name in names if not any(name in each for each in plain))]))

    def _matches(self, patterns: Iterable[str], text: str) -> list[str]:
        return [name for each in patterns for name in re.findall(each.format_map(self._words), text, re.I)]

    def _spellings(self, role: str) -> Iterable[str]:
        names = [name for name in self._lexicon.names if name.role == role]
        listed = (word for name in names if role == "kind" for word in self._lexicon.table.words(role, name.value))
        texts = [evened(name.text) for name in names]
        return [*texts, *listed, *(kana for text in texts for kana in other_kana(text))]

    def _is_a_heading(self, text: str) -> bool:
        """Unlike `my own` or `a Friend called Lynx`."""
        return not (re.search(self._words["naming"], text, re.I) or text.casefold().startswith(("my own", "me ")))

    def _is_undecided(self, text: str) -> bool:
        """`Name: TBD`, `名前はまだない`"""
        last = self._lexicon.scan(text)[-1]
        return last.role in ("hedge", "negation") and len(last.word.typed) > 1 and last.word.value != "weak"

    def _is_new(self, text: str) -> bool:
        """Whether it has an unknown word, and no known one that could as well be a part of the sentence."""
        if " " in text and get_close_matches(text.split()[0].casefold(), ["build", "take"], cutoff=0.75):
            return False
        tokens = self._lexicon.scan(text)
        known = [token for token in tokens if token.role != UNKNOWN and token.word.rank != PART]
        if not text.isascii() and tokens[1:] and all(len(token.word.typed) == 1 for token in tokens):
            return True  # もも
        is_of_it = (
            len(each.word.typed) == 1 or (each.word.typed.istitle() and each is not tokens[0]) for each in known
        )
        return len(known) < len(tokens) and all(is_of_it)


def _whole(found: Iterable[str]) -> list[str]:
    """`Lynx today` ends where its capitals do, and in `かわいいタマ` we cannot tell where it begins."""
    names = (re.sub(" [a-z].*", "", name) if name[0].isupper() else name for name in found)
    names = (re.sub("(?<=[^ぁ-ん])[にではがもとのへだねよやかなぞぜ]+$", "", name) for name in names)
    return [name for name in names if not _RUNS_ON.search(name)]


def _any_of(words: Iterable[str]) -> str:
    """A pattern. A word is not found inside a longer run of Latin letters or of katakana."""
    listed = "|".join(map(re.escape, sorted(set(words), key=lambda word: (-len(word), word)))) or "(?!)"
    return f"(?:{_EDGE}(?:{listed}){_EDGE})"
