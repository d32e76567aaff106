"""Filling in a source's Jinja2. What a template prints is kept aside, so that data is never read as Markdown."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from tablepost.errors import DataError, Place, Problem, hint, quoted
from tablepost.markup.document import Code, Emphasis, Icon, Inline, Inlines, Ruby, Strong, plain
from tablepost.markup.words import Words
from tablepost.packs.ruby import RUBY
from tablepost.press.layout.lettering import CardLettering
from tablepost.press.layout.values import printed
from tablepost.referee.sheet import Told
from tablepost.templating.sandbox import Template

MOST_CHARACTERS = 200_000

# Unicode's noncharacters, which no text has a use for, carry our notes through Jinja and Markdown.
_NONCHARACTERS = re.compile("[\ufdd0-\ufdef]")
_KEPT = re.compile("\ufdd0(\\d+)\ufdd1")
_LINE_NOTE = re.compile("\ufdd2(\\d+)\ufdd3")
_RUBY_BAR = "\ufdd4"
_ODD_SPACE = re.compile(r"^( *(?:#{1,6}|[-*+>]|\d+[.)]))[\u00a0\u3000]", re.MULTILINE)
_SHORT_ANCHOR = re.compile(r"^(#{1,6} .*)\{(#[^{}#\n]+\})[ \t]*$", re.MULTILINE)
_CODE_OR_COMMENT = re.compile(r"(^ *```.*?^ *```|`[^`\n]*`)|<!--(?:(?!<!--).)*?-->", re.DOTALL | re.MULTILINE)
_NO_ATTRIBUTE = re.compile(r"this template fails: '[\w. ]+' has no attribute '(.*)'\.")


class Markdown(NamedTuple):
    """Text that the template has asked to have read as Markdown."""

    text: str


class Lookup(Mapping[str, Any]):
    """A template's view of things that are made only if they are asked for."""

    def __init__(self, names: list[str], make: Callable[[str], Any]) -> None:
        self._made: dict[str, Any] = dict.fromkeys(names)
        self._make = make

    def __getitem__(self, name: str) -> Any:
        if self._made[name] is None:
            self._made[name] = self._make(name)
        return self._made[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._made)

    def __len__(self) -> int:
        return len(self._made)


class TemplateFiller:
    """Fills in templates, and afterwards gives back what they printed."""

    def __init__(self, lang: str, lettering: CardLettering) -> None:
        self._words = Words(lang)
        self._lettering = lettering
        self._kept: list[Inlines] = []

    def filled(self, source: str, name: str, variables: Mapping[str, Any]) -> str:
        if len(source) > MOST_CHARACTERS:
            raise _too_long(name)
        source = _NONCHARACTERS.sub("", source)
        source = _CODE_OR_COMMENT.sub(lambda found: found[1] or "{#" + "\n" * found[0].count("\n") + "#}", source)
        source = _ODD_SPACE.sub(r"\1 ", source)  # as pasted from a web page, or typed in Japanese
        source = _SHORT_ANCHOR.sub(r"\1{: \2", source)  # `{#` would open a Jinja comment
        noted = (line.replace("![", f"![\ufdd2{number}\ufdd3") for number, line in enumerate(source.split("\n"), 1))
        try:
            text = Template("\n".join(noted), Place(name, 1), finalize=self._printed).render(variables)
        except DataError as error:
            raise DataError(*(_clearer(problem) for problem in error.problems)) from None
        if len(text) + sum(len(plain(content)) for content in self._kept) > MOST_CHARACTERS:
            raise _too_long(name)
        return RUBY.sub(rf"{{\1{_RUBY_BAR}\2}}", text)  # or the bar would end a table's cell

    def _printed(self, value: Any) -> str:
        if isinstance(value, Markdown):
            return value.text
        if not (content := self._as_inlines(value)):
            return ""
        self._kept.append(content)
        return f"\ufdd0{len(self._kept) - 1}\ufdd1"

    def _as_inlines(self, value: Any) -> Inlines:
        if isinstance(value, Told):
            return value.content
        if isinstance(value, Icon | Code):
            return [value]
        if isinstance(value, list | tuple | Iterator):
            comma = self._words.of(["", ""])[1]
            return [part for each in value for part in (comma, *self._as_inlines(each))][1:]
        if isinstance(value, Mapping):
            raise ValueError(f"this is a group of values, and not one.{hint('', map(str, value))}")
        return [] if value is None else self.inlines(printed(value), is_card_text=True)

    def inlines(self, text: str, *, is_card_text: bool = False) -> Inlines:
        """Text with its printed values, furigana and icons. Card text may also be bold or italic."""
        parts: Inlines = []
        for index, piece in enumerate(_KEPT.split(without_notes(text))):
            if index % 2:
                parts += self._kept[int(piece)] if int(piece) < len(self._kept) else []
            else:
                for stretch in [piece] if is_card_text else re.split(r"([*\\]+)", piece):
                    parts += self._marked_up(_NONCHARACTERS.sub("", stretch), is_card_text)
        return joined(parts)

    def _marked_up(self, text: str, is_card_text: bool) -> Iterator[Inline]:
        for run in self._lettering.runs(text, keywords=is_card_text):
            part: Inline = run.text
            if run.ruby or run.icon is not None:
                part = Ruby(run.text, run.ruby) if run.ruby else Icon(run.text, "")
            part = Emphasis([part]) if run.italic else part
            yield Strong([part]) if run.bold else part

    def verbatim(self, text: str) -> str:
        """For code and addresses, where nothing is markup."""
        pieces = _KEPT.split(without_notes(text))
        return "".join(plain(self.inlines(f"\ufdd0{p}\ufdd1")) if index % 2 else p for index, p in enumerate(pieces))


def joined(parts: Inlines) -> Inlines:
    """Neighbouring texts as one."""
    merged: Inlines = []
    for part in parts:
        if isinstance(part, str) and merged and isinstance(merged[-1], str):
            merged[-1] += part
        elif part != "":
            merged.append(part)
    return merged


def without_notes(text: str) -> str:
    return _LINE_NOTE.sub("", text).replace(_RUBY_BAR, "|")


def noted_line(text: str) -> int | None:
    """The line of the source on which a picture with this description stands."""
    found = _LINE_NOTE.search(text)
    return int(found[1]) if found else None


def _too_long(name: str) -> DataError:
    return DataError.at(Place(name), f"a rule sheet may have at most {MOST_CHARACTERS:,} characters.")


def _clearer(problem: Problem) -> Problem:
    found = _NO_ATTRIBUTE.fullmatch(problem.cause)
    return problem._replace(cause=f"there is no value called {quoted(found[1])} here.") if found else problem
