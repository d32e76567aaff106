"""The words that orders may use.

`templates/words/NAME.LANG.yaml` lists words by *role*, or by role and *value*: `verb: {move: move, walk<s>}`. Each
game has a table in each language, laid over the language's own, `common`. A player may mix languages. In a word,
`(a|b)` is either, and `<s>` is any of the table's `endings` of that name. The first word of a list is the one that is
written out. `tags` is no role: it marks words of any role that a grammar must tell from their synonyms.
Nor is `context`, which holds the rules of `context.py`.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import product
from pathlib import Path
from typing import NamedTuple

import msgspec

from tablepost.cache import cached
from tablepost.errors import Place
from tablepost.languages import FALLBACK, LANGUAGES
from tablepost.packs.documents import parse_document
from tablepost.packs.nodes import Node
from tablepost.patterns import on_demand
from tablepost.resources import resource_folder
from tablepost.text import read_bytes

# How well a text names a thing. Of the things of one role only those that it names best are meant. An id or a name
# is tried before a word of the tables that is spelt alike, and the rest after it.
ID, NAME, TERM, LABEL, PART = range(5)

_CHOICE = on_demand(r"\(([^()]*\|[^()]*)\)|<(\w\w?\w?\w?)>")
_ENDINGS, _TAGS, _CONTEXT = "endings", "tags", "context"

_Listed = dict[tuple[str, str], list[str]]  # words by role and value


class Word(NamedTuple):
    """One meaning of a piece of text."""

    role: str
    values: tuple[str, ...] = ("",)  # several, if a name fits several things
    typed: str = ""
    rank: int = NAME
    verb_last: bool = False  # it is of a language whose verbs follow their objects
    tags: frozenset[str] = frozenset()
    case: str = ""  # what its preposition or particle says: to, from, at, with, of, near, subject or object
    postposed: bool = False  # that marker came after it

    @property
    def value(self) -> str:
        return self.values[0]


class _Expanded(msgspec.Struct):
    """Every form of every word, which is too slow to work out for each move."""

    own: dict[str, dict[tuple[str, str], str]]  # by language, role and value: the words, a line each
    endings: list[list[str]]
    tags: list[tuple[str, str]]  # each with one of its words
    context: list[tuple[str, Place]]
    meanings: list[list[tuple[str, str, bool]]]
    by_initial: dict[str, msgspec.Raw]  # each word with its place in `meanings`, left undecoded until it is needed


class WordTable:
    """A game's words in every language. A game from outside this package gives the folder of its own tables."""

    def __init__(self, name: str, folder: Path | None = None) -> None:
        self._name, self._folder = name, folder
        self._starting: dict[str, tuple[dict[str, tuple[Word, ...]], int]] = {}
        self.tags = lru_cache(maxsize=4096)(self._tags)

    def spelt(self, role: str, value: str, lang: str) -> str:
        """The word that reports and receipts use."""
        own = self._expanded.own
        return (own.get(lang) or own[FALLBACK])[role, value].partition("\n")[0]

    def words(self, role: str, value: str) -> list[str]:
        return [word for own in self._expanded.own.values() for word in own.get((role, value), "").splitlines()]

    def value(self, role: str, word: str) -> str | None:
        """What the word means in that role, if anything."""
        return next((each.value for each in self.starting(word[:1])[0].get(word, ()) if each.role == role), None)

    def inflected(self, verb: str) -> list[str]:
        """A verb of a user's own, with every ending that its last letters allow."""
        endings = self._expanded.endings
        fitting = (forms for forms in endings if verb.endswith(forms[0]) and forms[-1].isascii() == verb[-1].isascii())
        return list(
            dict.fromkeys([verb, *(verb.removesuffix(forms[0]) + form for forms in fitting for form in forms if form)])
        )

    def starting(self, initial: str) -> tuple[Mapping[str, tuple[Word, ...]], int]:
        """The words that begin with a character, and the length of the longest."""
        if (known := self._starting.get(initial)) is not None:
            return known
        if initial not in self._expanded.by_initial:
            return {}, 0
        places = msgspec.msgpack.decode(self._expanded.by_initial[initial], type=dict[str, int])
        meanings = {
            place: tuple(Word(role, (value,), verb_last=last) for role, value, last in self._expanded.meanings[place])
            for place in set(places.values())
        }
        words = {word: meanings[place] for word, place in places.items()}
        return self._starting.setdefault(initial, (words, max(map(len, words))))

    def _tags(self, text: str) -> frozenset[str]:
        """`*word*` tags every phrase that holds the word, and `*word` those that end in it."""
        return frozenset(tag for tag, word in self._expanded.tags if _fits(word, text))

    @property
    def context_rules(self) -> list[Node]:
        """The game's own come first."""
        return [Node(*each) for each in self._expanded.context]

    @cached_property
    def meanings(self) -> dict[str, tuple[Word, ...]]:
        return {word: each for initial in self._expanded.by_initial for word, each in self.starting(initial)[0].items()}

    @cached_property
    def _expanded(self) -> _Expanded:
        ours = resource_folder("templates") / "words"
        paths = {
            lang: (ours / f"common.{lang}.yaml", (self._folder or ours) / f"{self._name}.{lang}.yaml")
            for lang in LANGUAGES
        }
        key = repr([path.is_file() and sha256(read_bytes(path)).digest() for pair in paths.values() for path in pair])
        stored = cached("word-tables", key, lambda: msgspec.msgpack.encode(_expand(paths)))
        return msgspec.msgpack.decode(stored, type=_Expanded)


def _fits(pattern: str, text: str) -> bool:
    if not pattern.startswith("*"):
        return text == pattern
    return pattern[1:-1] in text if pattern.endswith("*") else text.endswith(pattern[1:])


def _expand(paths: Mapping[str, tuple[Path, Path]]) -> _Expanded:
    documents = {lang: list(map(_document, pair)) for lang, pair in paths.items()}
    common = {lang: _listed(document, {}) for lang, (document, _) in documents.items()}
    own = {lang: _listed(document, common[lang]) for lang, (_, document) in documents.items()}
    rules = [rule for layer in (1, 0) for pair in documents.values() for rule in pair[layer][_CONTEXT].items()]
    meanings: dict[str, tuple[tuple[str, str, bool], ...]] = {}
    for lang, listed in (*own.items(), *common.items()):
        for (role, value), words in listed.items():
            if role not in (_ENDINGS, _TAGS):
                meaning = ((role, value, LANGUAGES[lang].verb_last),)
                again = {word: meanings[word] + meaning for word in meanings.keys() & words}
                meanings |= dict.fromkeys(words, meaning) | again
    places = {each: place for place, each in enumerate(dict.fromkeys(meanings.values()))}
    by_initial: dict[str, dict[str, int]] = {}
    for word, all_meant in meanings.items():
        by_initial.setdefault(word[0], {})[word] = places[all_meant]
    return _Expanded(
        {lang: {key: "\n".join(words) for key, words in listed.items()} for lang, listed in own.items()},
        [forms for listed in common.values() for (role, _), forms in listed.items() if role == _ENDINGS],
        [
            (tag, word)
            for listed in (*own.values(), *common.values())
            for (role, tag), words in listed.items()
            if role == _TAGS
            for word in words
        ],
        [(rule.text(), rule.place) for rule in rules],
        list(map(list, places)),
        {initial: msgspec.Raw(msgspec.msgpack.encode(words)) for initial, words in by_initial.items()},
    )


def _document(path: Path) -> Node:
    return parse_document(read_bytes(path), str(path)) if path.is_file() else Node({}, Place(str(path)))


def _listed(document: Node, common: _Listed) -> _Listed:
    listed: _Listed = {}
    for role, node in document.mapping().items():
        if role == _CONTEXT:
            continue
        for value, words in node.value.items() if isinstance(node.value, dict) else [("", node)]:
            texts = [text for row in words.words(spaces=False) for text in row.text().split(", ")]
            endings = common | listed
            listed[role, value] = list(dict.fromkeys(form for text in texts for form in _forms(text, endings)))
    return listed


def _forms(pattern: str, endings: _Listed) -> Iterable[str]:
    fixed, *rest = _CHOICE.split(pattern)
    if not rest:
        return [fixed]
    parts = [[fixed]]
    for choices, ending, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        inner = [form for choice in choices.split("|") for form in _forms(choice, endings)] if choices else []
        parts += endings[_ENDINGS, ending] if ending else inner, [after]
    return map("".join, product(*parts))
