"""Jinja templates from strangers' packs: no code, no files, and a bounded amount of work."""

import re
import traceback
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

import jinja2
from jinja2 import nodes

from tablepost.errors import DataError, Place, TablepostError, hint, quoted
from tablepost.templating.metering import FILTERS, Metering, TooMuchWork, budget, environment

MOST_SOURCE = 200_000
# A template is rendered for every card, so it has a store of work to draw on, which each rendering tops up a little.
_RENDERINGS_IN_STORE = 10
_TOP_UP = 0.01
_REFERENCES_TO_OTHER_FILES: Any = (
    nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends, nodes.Block,
)  # fmt: skip
_FILENAME = "<pack template>"
_STRAY_WORD = re.compile(r"expected token '(?:\)|end of print statement)', got '(\w+)'")
_TEXT_AS_NUMBER = re.compile(r"(concatenate|supported between|operand type).*\b(str|_No)\b|multiply sequence")
_UNDEFINED_NAME = re.compile(r"'([^']*)' is undefined")


class Template:
    """A compiled template. Whatever goes wrong is a DataError with the file and line."""

    def __init__(self, source: str, place: Place, *, finalize: Callable[[Any], Any] | None = None) -> None:
        """`place` is where `source` starts. `finalize` sees each `{{ value }}` before it is printed."""
        self.place = place
        self._finalize = finalize
        self._store = float(_RENDERINGS_IN_STORE)
        self._template = _compiled(source, place)

    def render(self, variables: Mapping[str, Any]) -> str:
        self._store = min(_RENDERINGS_IN_STORE, self._store + _TOP_UP)
        budget.start(self._store)
        before = budget.share
        try:
            return self._template.render(variables, _finalize=self._finalize)
        except DataError:
            raise
        except Exception as error:  # A template can cause any error that its operators can.
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == _FILENAME]
            line = (frames[-1].lineno if frames else None) or 1
            cause = _explained(error, variables)
            if before and isinstance(error, TooMuchWork):
                cause = "this template does so much work on every card that it is past the limit."
            raise _error(self.place, line, cause) from None
        finally:
            self._store -= max(0.0, budget.share - before)


class Expression:
    """One compiled Jinja expression, such as a condition."""

    def __init__(self, source: str, place: Place) -> None:
        self._template = Template(f"{{{{ _give(({source})) }}}}", place)

    def evaluate(self, variables: Mapping[str, Any]) -> Any:
        given: list[Any] = []

        def give(value: Any) -> None:
            bool(value)  # An unknown name fails here, while its line is still known.
            given.append(list(value) if isinstance(value, Iterator) else value)

        self._template.render({**variables, "_give": give})
        return given[0] if given else None


@lru_cache(maxsize=512)  # each language and theme of a pack has the same templates
def _compiled(source: str, place: Place) -> jinja2.Template:
    if len(source) > MOST_SOURCE:
        raise _error(place, 1, f"a template may have at most {MOST_SOURCE:,} characters.")
    sandbox = environment()
    try:
        tree = sandbox.parse(source)
        other: nodes.Stmt | None = tree.find(_REFERENCES_TO_OTHER_FILES)
        if other:
            raise _error(place, other.lineno, "a template cannot include, import or extend another.")
        if endless := next((loop for loop in tree.find_all(nodes.For) if loop.recursive), None):
            raise _error(place, endless.lineno, "a loop cannot be `recursive`.")
        if own := next((each for each in tree.find_all(nodes.Filter) if each.name not in FILTERS), None):
            raise _error(place, own.lineno, f"there is no filter {quoted(own.name)}.{hint(own.name, FILTERS)}")
        tree = Metering().visit(tree)
        tree.set_environment(sandbox)
        code = sandbox.compile(tree, filename=_FILENAME)
    except jinja2.TemplateSyntaxError as error:
        raise _error(place, error.lineno, _unreadable(error.message or "")) from None
    except (RecursionError, SyntaxError, ValueError, MemoryError):
        raise _error(place, 1, "this template is nested too deeply, or holds too long a number.") from None
    return sandbox.template_class.from_code(sandbox, code, sandbox.make_globals(None))


def _error(place: Place, line: int, cause: str) -> DataError:
    return DataError.at(place._replace(line=(place.line or 1) + line - 1), cause)


def _unreadable(message: str) -> str:
    if message.endswith("got '='"):
        return "this template cannot be read. To compare two values, write == and not =."
    if found := _STRAY_WORD.fullmatch(message):
        return (
            f"this template cannot be read at {quoted(found[1])}. "
            "A name has no spaces: the column Hit Points is hit_points. Other text needs quotes."
        )
    return f"this template cannot be read: {message}"


def _explained(error: Exception, variables: Mapping[str, Any]) -> str:
    if isinstance(error, TooMuchWork):
        return f"this template {error}, which is past the limit."
    if isinstance(error, RecursionError):
        return "this template calls itself without end."
    if isinstance(error, TablepostError):
        return str(error)
    if isinstance(error, jinja2.UndefinedError) and (found := _UNDEFINED_NAME.match(str(error))):
        names = [name for name in variables if not name.startswith("_")]
        return f'there is no value called "{found[1]}".{hint(found[1], names)}'
    if isinstance(error, TypeError) and _TEXT_AS_NUMBER.search(str(error)):
        return (
            "this template reckons with text, or an empty cell, as if it were a number. "
            "Write `name | int` to count that as 0, or join texts with ~."
        )
    return f"this template fails: {str(error).rstrip('.')}."
