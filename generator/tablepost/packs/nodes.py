"""A value from a user's file, with its place. Values stay text until a reader asks for a type."""

import math
import re
import unicodedata
from collections.abc import Collection
from typing import Any, NoReturn

from tablepost.errors import DataError, Place, Problem, hint, quoted
from tablepost.languages import LANGUAGES, language_code
from tablepost.text import folded

_YES = {"yes", "y", "true", "on", "1", "1.0", "はい", "あり", "有", "○", "〇", "✓", "!"}
_NO = {"no", "n", "false", "off", "0", "0.0", "いいえ", "なし", "無", "×", "-"}
_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,18})(?:[.,]0{1,2}|\.0*)?")
_SCIENTIFIC = re.compile(r"-?[0-9](?:\.[0-9]{1,15})?[eE]\+[0-9]{1,2}")
_DECIMAL_COMMA = re.compile(r"\A(-?[0-9]{1,9}),([0-9]{1,2})\Z")
_LIST_SEPARATORS = re.compile(r"[,;、，；\n]")


class Node:
    """Text, a list, a mapping or nothing. Each reader raises a DataError that names the node's place."""

    __slots__ = ("place", "value")

    def __init__(self, value: "str | list[Node] | dict[str, Node] | None", place: Place) -> None:
        self.value = value
        self.place = place

    @classmethod
    def of(cls, plain: Any, place: Place) -> "Node":
        """A node made from Python values."""
        if isinstance(plain, dict):
            children = {str(key): cls.of(each, place._replace(field=str(key))) for key, each in plain.items()}
            return cls(children, place)
        if isinstance(plain, list | tuple):
            return cls([cls.of(each, place) for each in plain], place)
        if isinstance(plain, bool):
            return cls("true" if plain else "false", place)
        return cls(None if plain is None else str(plain), place)

    def __repr__(self) -> str:
        return f"Node({self.plain()!r}, {self.place})"

    def __bool__(self) -> bool:
        """False for a missing key, an empty cell, and an empty list or mapping."""
        return bool(self.value)

    def __getitem__(self, key: str) -> "Node":
        """A mapping's value; for a missing key, an empty node that knows where it should have stood."""
        found = self.mapping().get(key)
        return Node(None, self.place._replace(field=key)) if found is None else found

    def fail(self, cause: str) -> NoReturn:
        raise DataError.at(self.place, cause)

    def plain(self) -> Any:
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        if isinstance(self.value, list):
            return [node.plain() for node in self.value]
        return self.value

    def mapping(self) -> "dict[str, Node]":
        if isinstance(self.value, dict):
            return self.value
        if self.value:
            self.fail(f"`key: value` pairs are needed here, not {self._described()}.")
        return {}

    def only(self, keys: Collection[str]) -> "Node":
        """This mapping, once it is known to have no other keys."""
        unknown = [
            Problem(node.place, f"unknown key {quoted(key)}.{hint(key, keys)}")
            for key, node in self.mapping().items()
            if key not in keys
        ]
        if unknown:
            raise DataError(*unknown)
        return self

    def items(self) -> "list[Node]":
        if isinstance(self.value, list):
            return self.value
        if self.value:
            self.fail(f"a list is needed here, not {self._described()}.")
        return []

    def words(self, *, spaces: bool = True) -> "list[Node]":
        """A list, or text split at commas, semicolons, line ends and, unless told otherwise, spaces."""
        if not isinstance(self.value, str):
            return self.items()
        parts = _LIST_SEPARATORS.split(self.value)
        if spaces:
            parts = " ".join(parts).split()
        return [Node(part.strip(), self.place) for part in parts if part.strip()]

    def text(self, default: str | None = None, *, most: int = 100_000) -> str:
        """The text as typed. With no default, an empty value is an error; so it is for every reader below."""
        if not self.value:
            return self.fail("a value is needed here.") if default is None else default
        if not isinstance(self.value, str):
            self.fail(f"text is needed here, not {self._described()}. If it is meant as text, put it in quotes.")
        if len(self.value) > most:
            self.fail(f"this has {len(self.value):,} characters, and the limit is {most:,}.")
        return self.value

    def integer(self, least: int, most: int, default: int | None = None) -> int:
        if not self and default is not None:
            return default
        digits = self._digits()
        # A narrow spreadsheet column saves 3 as 3.00E+00.
        found = _WHOLE_NUMBER.fullmatch(f"{float(digits):.15g}" if _SCIENTIFIC.fullmatch(digits) else digits)
        if not found or not least <= int(found[1]) <= most:
            self.fail(f"a whole number from {least:,} to {most:,} is needed, not {self._described()}.")
        return int(found[1])

    def number(self, least: float, most: float, default: float | None = None) -> float:
        if not self and default is not None:
            return default
        try:
            number = float(_DECIMAL_COMMA.sub(r"\1.\2", self._digits()))
        except ValueError:
            number = math.nan
        if not least <= number <= most:
            self.fail(f"a number from {least:g} to {most:g} is needed, not {self._described()}.")
        return number

    def flag(self, default: bool | None = None) -> bool:
        if not self and default is not None:
            return default
        word = folded(self.text())
        if word not in _YES and word not in _NO:
            self.fail(f"yes or no is needed, not {self._described()}.")
        return word in _YES

    def choice(self, choices: Collection[str], default: str | None = None, *, what: str = "value") -> str:
        """The one of `choices` that is meant, whatever its case or width."""
        typed = self.text(default)
        if typed in choices:
            return typed
        for choice in choices:
            if folded(choice) == folded(typed):
                return choice
        return self.fail(f"unknown {what} {quoted(typed)}.{hint(typed, choices)}")

    def is_translated(self, lang: str) -> bool:
        """Whether this is `{en: …, de: …}`. `{hp: 3, sp: 2}` is not, as it names no language that is known here."""
        keys = self.value if isinstance(self.value, dict) else ()
        return any(key == lang or key in LANGUAGES for key in keys) and all(map(language_code, keys))

    def local(self, lang: str, default: str | None = None) -> str:
        """Text given once, or for each language as `{en: …, ja: …}`. A missing language falls back on the first."""
        if isinstance(self.value, dict) and self.value:
            return (self[lang] or next(iter(self.value.values()))).text(default)
        return self.text(default)

    def _digits(self) -> str:
        return unicodedata.normalize("NFKC", self.text()).strip().replace("−", "-")

    def _described(self) -> str:
        if isinstance(self.value, str):
            return quoted(self.value)
        return "a list" if isinstance(self.value, list) else "`key: value` pairs"
