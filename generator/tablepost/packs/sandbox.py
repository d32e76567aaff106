"""Jinja templates from strangers' packs: no code, no files, and a bounded amount of work."""

import re
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from functools import cache, wraps
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from tablepost.errors import DataError, Place, TablepostError, hint

MOST_STEPS = 20_000  # loop turns and calls in one rendering
MOST_CHARACTERS = 2_000_000  # made or passed through filters in one rendering
MOST_NUMBER = 10**18

FILTERS = (
    "abs", "capitalize", "count", "d", "default", "dictsort", "first", "float", "groupby", "int", "items", "join",
    "last", "length", "list", "lower", "map", "max", "min", "reject", "rejectattr", "replace", "reverse", "round",
    "select", "selectattr", "sort", "string", "sum", "title", "trim", "unique", "upper",
)  # fmt: skip
_TEXT_METHODS = {"endswith", "lower", "split", "splitlines", "startswith", "strip", "title", "upper"}
_REFERENCES_TO_OTHER_FILES: Any = (
    nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends, nodes.Block,
)  # fmt: skip
_FILENAME = "<pack template>"
_UNDEFINED_NAME = re.compile(r"'([^']*)' is undefined")


class _TooMuchWork(Exception):
    pass


class _Budget:
    """What the rendering under way has used."""

    steps = 0
    characters = 0

    def step(self) -> None:
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise _TooMuchWork(f"loops or calls more than {MOST_STEPS:,} times")

    def spend(self, characters: int) -> None:
        self.characters += characters
        if self.characters > MOST_CHARACTERS:
            raise _TooMuchWork(f"handles more than {MOST_CHARACTERS:,} characters")

    def weighed(self, value: Any) -> Any:
        """Charges for all that `value` holds, since a short list of lists can print as a vast text."""
        if isinstance(value, int) and abs(value) > MOST_NUMBER:
            raise _TooMuchWork("makes too large a number")
        self.spend(len(value) + 1 if isinstance(value, str | range) else 1)
        if isinstance(value, list | tuple | dict):
            for each in value.items() if isinstance(value, dict) else value:
                self.weighed(each)
        return value

    def counted(self, values: Iterable[Any]) -> Iterator[Any]:
        for value in values:
            self.step()
            yield value


_budget = _Budget()


def _length(value: Any) -> int:
    return len(value) if isinstance(value, str | list | tuple | dict | range) else 1


def _metered(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def metered(*args: Any, **kwargs: Any) -> Any:
        given = [list(each) if isinstance(each, Iterator) else each for each in args]
        everything = (*given, *kwargs.values())
        lengths = sorted(_length(each) for each in everything)
        # These can multiply their arguments' sizes before there is a result to weigh.
        _budget.spend(lengths[-1] * lengths[-2] if name in ("join", "replace", "sum") else lengths[-1])
        if name == "round" and any(isinstance(each, int) and abs(each) > 20 for each in everything[1:]):
            raise _TooMuchWork("rounds to too many places")
        result = function(*given, **kwargs)
        return _budget.weighed(result) if isinstance(result, str | int) else result

    return metered


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"+", "*", "**", "%"})

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, str):
            return attr in _TEXT_METHODS
        if isinstance(obj, int | float | Iterator) and not isinstance(obj, jinja2.runtime.LoopContext):
            return False
        return super().is_safe_attribute(obj, attr, value)

    def wrap_str_format(self, value: Any) -> None:
        """`str.format` gets no special pass: a width can ask for any amount of memory."""

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        _budget.step()
        _budget.spend(_length(getattr(obj, "__self__", None)))
        return super().call(context, obj, *args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "%" and isinstance(left, str) and re.search(r"%[^a-zA-Z%]*(\d{3}|[*(])", left):
            raise _TooMuchWork("asks for too wide a format")
        if operator == "**" and isinstance(right, int | float) and abs(right) > 64:
            raise _TooMuchWork("makes too large a number")
        if operator == "*":
            for times, repeated in ((left, right), (right, left)):
                if isinstance(times, int) and isinstance(repeated, Sized):
                    _budget.spend(max(times, 0) * len(repeated))
        return _budget.weighed(super().call_binop(context, operator, left, right))


class _Metering(NodeTransformer):
    """Routes loops, and all that can make a value grow, through the budget."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = self._through("_counted", node.iter)
        elif isinstance(node, nodes.Output):
            node.nodes = [
                self._through("_weighed" if isinstance(part, nodes.TemplateData) else "_printed", part)
                for part in node.nodes
            ]
        elif isinstance(node, nodes.Concat | nodes.List | nodes.Dict | nodes.Tuple):
            return node if getattr(node, "ctx", "load") != "load" else self._through("_weighed", node)
        return node

    @staticmethod
    def _through(name: str, node: nodes.Node) -> nodes.Expr:
        return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


@cache
def _environment() -> _Sandbox:
    sandbox = _Sandbox(undefined=jinja2.StrictUndefined, optimized=False, trim_blocks=True, lstrip_blocks=True)
    sandbox.globals = {name: sandbox.globals[name] for name in ("range", "namespace")}
    sandbox.filters = {name: _metered(name, sandbox.filters[name]) for name in FILTERS}
    # Taking the context keeps Jinja from running these once, at compile time.
    sandbox.filters["_counted"] = jinja2.pass_context(lambda _, values: _budget.counted(values))
    sandbox.filters["_weighed"] = jinja2.pass_context(lambda _, value: _budget.weighed(value))
    sandbox.filters["_printed"] = _printed
    return sandbox


@jinja2.pass_context
def _printed(context: Context, value: Any) -> Any:
    finalize = context.get("_finalize")
    _budget.weighed(value)
    return value if finalize is None else finalize(value)


class Template:
    """A compiled template. Whatever goes wrong is a DataError with the file and line."""

    def __init__(self, source: str, place: Place, *, finalize: Callable[[Any], Any] | None = None) -> None:
        """`place` is where `source` starts. `finalize` sees each `{{ value }}` before it is printed."""
        self.place = place
        self._finalize = finalize
        sandbox = _environment()
        try:
            tree = sandbox.parse(source)
            other: nodes.Stmt | None = tree.find(_REFERENCES_TO_OTHER_FILES)
            if other:
                raise self._error(other.lineno, "a template cannot include, import or extend another.")
            tree = _Metering().visit(tree)
            tree.set_environment(sandbox)
            code = sandbox.compile(tree, filename=_FILENAME)
        except jinja2.TemplateSyntaxError as error:
            raise self._error(error.lineno, f"this template cannot be read: {error.message}") from None
        except (RecursionError, SyntaxError, ValueError, MemoryError):
            raise self._error(1, "this template is nested too deeply, or holds too long a number.") from None
        self._template = sandbox.template_class.from_code(sandbox, code, sandbox.make_globals(None))

    def render(self, variables: Mapping[str, Any]) -> str:
        _budget.steps = _budget.characters = 0
        try:
            return self._template.render(variables, _finalize=self._finalize)
        except DataError:
            raise
        except Exception as error:  # A template can cause any error that its operators can.
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == _FILENAME]
            line = (frames[-1].lineno if frames else None) or 1
            raise self._error(line, _explained(error, variables)) from None

    def _error(self, line: int, cause: str) -> DataError:
        return DataError.at(self.place._replace(line=(self.place.line or 1) + line - 1), cause)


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


def _explained(error: Exception, variables: Mapping[str, Any]) -> str:
    if isinstance(error, _TooMuchWork):
        return f"this template {error}, which is past the limit."
    if isinstance(error, RecursionError):
        return "this template calls itself without end."
    if isinstance(error, TablepostError):
        return str(error)
    if isinstance(error, jinja2.UndefinedError) and (found := _UNDEFINED_NAME.match(str(error))):
        names = [name for name in variables if not name.startswith("_")]
        return f'there is no value called "{found[1]}".{hint(found[1], names)}'
    return f"this template fails: {str(error).rstrip('.')}."
