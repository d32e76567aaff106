"""Values in a layout that may depend on the card: `{{ field }}`, Jinja templates, and conditions."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple, Self

from tablepost.draw import DrawError
from tablepost.errors import DataError, Place, hint, quoted
from tablepost.packs.nodes import Node
from tablepost.packs.tables import column_key

Variables = Mapping[str, Any]

_NAME = r"[^\W\d]\w*(?:\.[^\W\d]\w*)*"
_FIELD = re.compile(rf"\{{\{{\s*({_NAME})\s*\}}\}}")
_PLAIN_TEST = re.compile(rf"(not +)?({_NAME})")
_WHOLE = re.compile(r"\{\{(?![-+])((?:(?!\}\}|\{\{).)*)\}\}", re.DOTALL)
_CODE = re.compile(r"\{[{%](.*?)(?:[%}]\}|\Z)", re.DOTALL)
_USED_NAME = re.compile(r"""'[^']*'|"[^"]*"|[.|]\s*\w+|\d\w*|(\w+)""")
_KEYWORDS = "and or not in is if else elif endif for endfor true false none True False None"
_WORDS = frozenset(_KEYWORDS.split())
# As a spreadsheet shows one: 1,200 or 1.5 or 1,5, perhaps as money or a percentage.
_NUMBER = re.compile(
    r"(?P<sign>[+-]?)[$€£¥￥]?(?P<whole>[1-9]\d{0,2}(?:,\d{3}){1,4}|\d{1,15})"
    r"(?:\.(?P<point>\d{1,15})|,(?P<comma>\d{1,2}))?\s?(?P<unit>[%€円]?)"
)
_NOWHERE = Place("")


class UnknownName(DataError):
    """A fault of the layout's, whichever card is being drawn."""


class Computed(NamedTuple):
    """How to get a value, and the names that it depends on, in the order that they are written."""

    get: Callable[[Variables], Any]
    names: tuple[str, ...] = ()


def in_language(node: Node, lang: str) -> Node:
    """The one of `{en: …, ja: …}` for this language, or else the first."""
    if not is_translated(node, lang):
        return node
    return translation(node, lang) or next(iter(node.mapping().values()))


def is_translated(node: Node, lang: str) -> bool:
    return node.is_translated(lang) or node.is_translated(lang.partition("-")[0])


def translation(node: Node, lang: str) -> Node:
    """`pt` serves for `pt-BR`."""
    return node[lang] or node[lang.partition("-")[0]]


def plain_in(node: Node, lang: str) -> Any:
    """The node as text, lists and dicts, with each translated value in one language."""
    if isinstance(node.value, str):
        return node.value
    value = in_language(node, lang).value
    if isinstance(value, dict):
        return {key: plain_in(each, lang) for key, each in value.items()}
    return [plain_in(each, lang) for each in value] if isinstance(value, list) else value or ""


def compile_value(node: Node) -> Computed | None:
    """How to work out a value that holds templates, at any depth; None if it holds none."""
    value = node.value
    if isinstance(value, str):
        return _template(value, node.place) if "{{" in value or "{%" in value else None
    children = value if isinstance(value, dict) else dict(enumerate(value or ()))
    parts = {key: compile_value(child) for key, child in children.items()}
    if not any(parts.values()):
        return None

    def get(variables: Variables) -> Any:
        made = {key: part.get(variables) if part else children[key].plain() for key, part in parts.items()}  # type: ignore[index]
        return made if isinstance(value, dict) else list(made.values())

    return Computed(get, tuple(name for part in parts.values() if part for name in part.names))


def compile_expression(node: Node) -> Computed:
    """A condition, or what to repeat over. The braces may be left out."""
    if isinstance(node.value, list):
        listed = node.plain()
        return compile_value(node) or Computed(lambda _: listed)
    text = node.text().strip()
    if text.isdecimal() or text.lower() in ("yes", "no"):
        return Computed(lambda _: text)
    return _expression(whole[1].strip() if (whole := _WHOLE.fullmatch(text)) else text, node.place)


def _template(text: str, place: Place) -> Computed:
    if whole := _WHOLE.fullmatch(text):
        return _expression(whole[1].strip(), place)
    parts = _FIELD.split(text)
    if any("{{" in part or "{%" in part for part in parts[::2]) or _WORDS.intersection(parts[1::2]):
        from tablepost.templating.sandbox import Template

        names = _names(" ".join(_CODE.findall(text)))
        return _through_jinja(Template(text, place, finalize=printed).render, names)
    fields = [(_field(name, place), after) for name, after in zip(parts[1::2], parts[2::2], strict=True)]
    return Computed(
        lambda variables: parts[0] + "".join([printed(get(variables)) + after for get, after in fields]),
        _names(" ".join(parts[1::2])),
    )


def _expression(text: str, place: Place) -> Computed:
    if (plain := _PLAIN_TEST.fullmatch(text)) and plain[2] not in _WORDS:
        get = _field(plain[2], place)
        return Computed((lambda variables: not is_true(get(variables))) if plain[1] else get, _names(plain[2]))
    from tablepost.templating.sandbox import Expression

    return _through_jinja(Expression(text, place).evaluate, _names(text))


def _names(code: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for name in _USED_NAME.findall(code) if name and name not in _WORDS))


def _field(dotted: str, place: Place) -> Callable[[Variables], Any]:
    """A plain look-up, which needs no Jinja."""
    path = [(name, column_key(name)) for name in dotted.split(".")]

    def get(variables: Variables) -> Any:
        value: Any = variables
        for name, as_column in path:
            if not isinstance(value, dict) or (name not in value and (name := as_column) not in value):
                known = hint(name, value) if isinstance(value, dict) else ""
                raise UnknownName.at(place, f"there is no value called {quoted(dotted)}.{known}")
            value = value[name]
        return value

    return get


def _through_jinja(render: Callable[[Variables], Any], names: tuple[str, ...]) -> Computed:
    spellings = [(name, column_key(name)) for name in names]

    def get(variables: Variables) -> Any:
        given = {**variables}
        for name, as_column in spellings:
            if (key := name if name in variables else as_column) in variables:
                given[name] = typed_value(variables[key])
        try:
            return render(given)
        except DataError as error:
            if error.problems[0].cause.startswith("there is no value called"):
                raise UnknownName(*error.problems) from None
            raise

    return Computed(get, names)


class _AsTyped:
    """A cell that holds a number: it counts as one, and still prints and compares as it was typed."""

    typed: str

    @classmethod
    def of(cls, typed: str, digits: str) -> Self:
        number = cls(digits)  # type: ignore[call-arg]
        number.typed = typed
        return number

    def __str__(self) -> str:
        return self.typed

    def __contains__(self, part: object) -> bool:
        return str(part) in self.typed

    def __eq__(self, other: object) -> bool:
        return self.typed == other if isinstance(other, str) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.typed)


class _Whole(_AsTyped, int):
    pass


class _Decimal(_AsTyped, float):
    pass


class _No(str):
    """A cell that says no."""

    def __bool__(self) -> bool:
        return False


def typed_value(value: Any) -> Any:
    """For a template: a number can be reckoned with and prints as it was typed, and a "no" is false."""
    if isinstance(value, str):
        if number := _NUMBER.fullmatch(value):
            whole, decimals = number["sign"] + number["whole"].replace(",", ""), number["point"] or number["comma"]
            if number["unit"] == "%":
                return _Decimal.of(value, f"{whole}.{decimals or 0}e-2")
            return _Decimal.of(value, f"{whole}.{decimals}") if decimals else _Whole.of(value, whole)
        return value if is_true(value) else _No(value)
    if isinstance(value, dict):
        return {key: typed_value(each) for key, each in value.items()}
    return [typed_value(each) for each in value] if isinstance(value, list | tuple) else value


def is_true(value: Any) -> bool:
    """False for an empty cell, and for one that says no, false or 0."""
    return len(value) > 0 and (len(value) > 5 or not _says_no(value)) if isinstance(value, str) else bool(value)


@lru_cache(maxsize=1024)
def _says_no(text: str) -> bool:
    with suppress(DataError):
        return not Node(str(text), _NOWHERE).flag()
    return False


def printed(value: Any) -> str:
    if isinstance(value, str | _AsTyped):
        return str(value)
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".")
    if isinstance(value, list | tuple):
        return ", ".join(map(printed, value))
    if isinstance(value, dict):
        return ", ".join(f"{key}: {printed(each)}" for key, each in value.items())
    if isinstance(value, range):
        return printed(list(value))
    if callable(value) and bool(value):  # an unknown name is callable too, but fails this test with its own error
        raise DrawError("a function cannot be printed. Call it, with its arguments in brackets.")
    return "" if value is None else str(value)


def words(value: Any) -> list[Any]:
    """A cell such as `circle heart, star` as a list."""
    if isinstance(value, list | tuple | range):
        return list(value)
    return [word.text() for word in Node(printed(value), _NOWHERE).words()]
