"""Finding what a player calls a new unit. A name may be any text, so only the words round it can tell."""

import re
from collections.abc import Collection, Iterable

from tablepost.referee.lexicon import UNKNOWN, Lexicon
from tablepost.referee.orders import evened, typed_lines
from tablepost.referee.roles import VERB
from tablepost.referee.word_table import PART

_MOST_CHARACTERS = 2000  # of a line
_LATIN = "[a-zÀ-ɏ0-9]"
# The forms that we write take any name.
_PLAIN = (
    r"(?m)^(?:build|作成) [\"“「]?([^:\n]{{1,99}}?)[\"”」]? ?:\s*{kind}",
    r"(?m)^(?:take|選ぶ) {unit} (?:as|名前) (?!{kind}$)((?:(?-i:[^\Wa-z])[\w'-]*(?: |$)){{1,6}})$",
)
# These say that a name follows, so it may be any word.
_TOLD = (
    r"(?:{naming}|{start}{label})[-:=→】 ]*[\"“「『]?{name}{end}",
    r"{unit}(?: ?\({kind}\))?,? ?{renaming} ?[\"“「『]?{name}{end}",
    r"{start}{name}[」』]?{named}",
)
# Here it must be a word that we do not know. The first group is always tried, and a later one only for want of a name.
_IMPLIED = (
    (r"{start}{name} ?(?::\s*{kind}|\({kind}\))", r"(?m)^{build}:? ?{name}{end}"),
    (
        r"[\"“「『]{name}[\"”」』]",
        r"{start}{name}(?:を|の{kind}を| |){build}",
        r"{build}:? (?:me )?(?:an? )?{name}{end}",
    ),
    (r"{start}{name}\s*(?:[-,.!:/、]|{link})?\s*(?:{link} )?(?:an? )?{kind}", r"{kind}の{name}{end}"),
    (r"{kind}[,、] ?{name}{end}",),
)


class NameFinder:
    """`lexicon` knows the muster's words, and has the tags that the patterns use."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        table = lexicon.table
        words = {tag: _any_of(table.words("tags", tag)) for tag in ("naming", "label", "renaming", "named", "link")}
        words |= {role: _any_of(self._spellings(role)) for role in ("kind", "unit", "entry")}
        small, leading, ending = (_any_of(table.words("tags", tag)) for tag in ("small", "leading", "ending"))
        words["build"] = build = _any_of(table.words(VERB, "build"))
        words["start"] = rf"(?:(?<![^\n,.!?:)、「『\"“])|{leading}|{build}) ?"
        words["name"] = (
            rf"((?-i:The )?(?!{small}|{leading}|{build})\w(?:\w|['-](?=\w)|(?<={_LATIN}) (?!{small})(?=\w)){{0,40}}?)"
        )
        words["end"] = (
            rf"(?= ?(?:$|[^\w '-]|- )|(?<!{_LATIN}) | (?:{small}|{words['kind']}|{words['entry']})|{ending}(?!\w)|を)"
        )
        self._plain, self._told, *self._implied = (
            [re.compile(each.format_map(words), re.I) for each in group] for group in (_PLAIN, _TOLD, *_IMPLIED)
        )
        self._naming = re.compile(words["naming"], re.I)

    def names(self, text: str, players: Collection[str]) -> list[str]:
        shown = "\n".join(evened(line[:_MOST_CHARACTERS]) for line in typed_lines(text))
        plain = [name for form in self._plain for name in form.findall(shown) if self._is_a_heading(name)]
        names = _found(self._told, shown)
        for number, group in enumerate(self._implied):
            if not (number and (plain or names)):
                names += (
                    name for name in _found(group, shown) if self._is_new(name) and not (number and name in players)
                )
        return list(dict.fromkeys([*plain, *(name for name in names if not any(name in each for each in plain))]))

    def _spellings(self, role: str) -> Iterable[str]:
        return (evened(name.text) for name in self._lexicon.names if name.role == role)

    def _is_a_heading(self, text: str) -> bool:
        """Unlike `my own` or `a Friend called Lynx`."""
        return not (self._naming.search(text) or text.casefold().startswith(("my own", "me ")))

    def _is_new(self, text: str) -> bool:
        """Whether it has an unknown word, and no known one that could as well be a part of the sentence."""
        tokens = self._lexicon.scan(text)
        known = [token for token in tokens if token.role != UNKNOWN and token.word.rank != PART]
        if not text.isascii() and tokens[1:] and all(len(token.word.typed) == 1 for token in tokens):
            return True  # もも
        is_of_it = (
            len(each.word.typed) == 1 or (each.word.typed.istitle() and each is not tokens[0]) for each in known
        )
        return len(known) < len(tokens) and all(is_of_it)


def _found(patterns: Iterable[re.Pattern[str]], text: str) -> list[str]:
    """`Lynx today` ends where its capitals do, and in `かわいいタマ` we cannot tell where it begins."""
    names = (name for pattern in patterns for name in pattern.findall(text))
    names = (re.sub(" [a-z].*", "", name) if name[0].isupper() else name for name in names)
    return [name for name in names if not re.search("[ぁ-ん][ァ-ヶ一-鿿]", name)]


def _any_of(words: Iterable[str]) -> str:
    """A pattern. A word is not found inside a longer run of Latin letters or of katakana."""

    def bounded(word: str) -> str:
        first, last = (
            next((run for run in ("[a-z0-9]", "[ァ-ー]") if re.match(run, char, re.I)), "")
            for char in (word[0], word[-1])
        )
        return f"(?<!{first})" * bool(first) + re.escape(word) + f"(?!{last})" * bool(last)

    return f"(?:{'|'.join(map(bounded, sorted(set(words), key=lambda word: (-len(word), word)))) or '(?!)'})"
