"""A Jinja environment that counts its work, and refuses to do too much."""

import re
from collections.abc import Callable, ItemsView, Iterable, Iterator, KeysView, Sized, ValuesView
from functools import cache, wraps
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

MOST_STEPS = 20_000  # loop turns and calls in one rendering
MOST_CHARACTERS = 2_000_000  # made or passed through filters in one rendering
MOST_NUMBER = 10**18
_NODES_TO_A_STEP = 50
_CHARACTERS_TO_A_VALUE = 8

FILTERS = (
    "abs", "capitalize", "count", "d", "default", "dictsort", "first", "float", "groupby", "int", "items", "join",
    "last", "length", "list", "lower", "map", "max", "min", "reject", "rejectattr", "replace", "reverse", "round",
    "select", "selectattr", "sort", "string", "sum", "title", "trim", "unique", "upper",
)  # fmt: skip
_TEXT_METHODS = {"endswith", "lower", "split", "splitlines", "startswith", "strip", "title", "upper"}
_MAPPING_METHODS = {"get", "items", "keys", "values"}


class TooMuchWork(Exception):
    pass


class _Budget:
    """What the rendering under way has used."""

    steps = 0.0
    characters = 0.0

    def start(self, store: float) -> None:
        """`store` is how many full renderings' worth of work the template has left."""
        used = max(0.0, 1 - store)
        self.steps, self.characters = used * MOST_STEPS, used * MOST_CHARACTERS

    @property
    def share(self) -> float:
        return min(1.0, max(self.steps / MOST_STEPS, self.characters / MOST_CHARACTERS))

    def step(self, count: int = 1) -> None:
        self.steps += count
        if self.steps > MOST_STEPS:
            raise TooMuchWork(f"loops or calls more than {MOST_STEPS:,} times")

    def spend(self, characters: int) -> None:
        self.characters += characters
        if self.characters > MOST_CHARACTERS:
            raise TooMuchWork(f"handles more than {MOST_CHARACTERS:,} characters")

    def searched(self, value: Any) -> Any:
        """Charges for comparing or slicing, which is cheaper than making a value."""
        self.spend(len(value) // 16 if isinstance(value, str) else 0)
        return self.weighed(value) if isinstance(value, list | tuple) else value

    def weighed(self, value: Any) -> Any:
        """Charges for all that `value` holds, since a short list of lists can print as a vast text."""
        if isinstance(value, int) and abs(value) > MOST_NUMBER:
            raise TooMuchWork("makes too large a number")
        self.spend(_CHARACTERS_TO_A_VALUE + (len(value) if isinstance(value, str | range) else 0))
        if isinstance(value, list | tuple | dict):
            for each in value.items() if isinstance(value, dict) else value:
                self.weighed(each)
        return value

    def counted(self, values: Iterable[Any], steps: int) -> Iterator[Any]:
        for value in values:
            self.step(steps)
            yield value


budget = _Budget()


def _length(value: Any) -> int:
    return len(value) if isinstance(value, str | list | tuple | dict | range) else 1


def _as_text(value: Any) -> Any:
    return str(value) if isinstance(value, int | float) else value


def _metered(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def metered(*args: Any, **kwargs: Any) -> Any:
        given = [list(each) if isinstance(each, Iterator) else each for each in args]
        if name in ("count", "length"):
            given[0] = _as_text(given[0])
        everything = (*given, *kwargs.values())
        lengths = sorted(_length(each) for each in everything)
        # These can multiply their arguments' sizes before there is a result to weigh.
        budget.spend(lengths[-1] * lengths[-2] if name in ("join", "replace", "sum") else lengths[-1])
        if name == "round" and any(isinstance(each, int) and abs(each) > 20 for each in everything[1:]):
            raise TooMuchWork("rounds to too many places")
        result = function(*given, **kwargs)
        return budget.weighed(result) if isinstance(result, str | int) or name == "groupby" else result

    return metered


class _Namespace(Namespace):
    def __repr__(self) -> str:
        """Namespaces can hold each other many times over."""
        return "namespace"


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"+", "*", "**", "%"})

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if isinstance(obj, str):
            return attr in _TEXT_METHODS
        if type(obj) is dict:
            return attr in _MAPPING_METHODS
        if isinstance(obj, int | float | Iterator) and not isinstance(obj, jinja2.runtime.LoopContext):
            return False
        return super().is_safe_attribute(obj, attr, value)

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A card may be called 007, and its name is still text."""
        return super().getattr(_as_text(obj) if attribute in _TEXT_METHODS else obj, attribute)

    def wrap_str_format(self, value: Any) -> None:
        """`str.format` gets no special pass: a width can ask for any amount of memory."""

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        budget.step()
        budget.spend(_length(getattr(obj, "__self__", None)))
        if isinstance(obj, Macro) and (obj.catch_varargs or obj.catch_kwargs):
            budget.weighed([args, {key: value for key, value in kwargs.items() if not key.startswith("_")}])
        result = super().call(context, obj, *args, **kwargs)
        return list(result) if isinstance(result, ItemsView | KeysView | ValuesView) else result

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "%" and isinstance(left, str) and re.search(r"%[^a-zA-Z%]*(\d{3}|[*(])", left):
            raise TooMuchWork("asks for too wide a format")
        if operator == "**" and isinstance(right, int | float) and abs(right) > 64:
            raise TooMuchWork("makes too large a number")
        if operator == "*":
            for times, repeated in ((left, right), (right, left)):
                if isinstance(times, int) and isinstance(repeated, Sized):
                    budget.spend(max(times, 0) * len(repeated))
        return budget.weighed(super().call_binop(context, operator, left, right))


class Metering(NodeTransformer):
    """Routes loops, and all that can make a value grow, through the budget."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = self._through("_counted", node.iter, nodes.Const(_steps(node)))
        elif isinstance(node, nodes.Macro | nodes.CallBlock):
            node.body.insert(
                0, nodes.ExprStmt(self._through("_stepped", nodes.Const(_steps(node))), lineno=node.lineno)
            )
        elif isinstance(node, nodes.Operand):
            node.expr = self._through("_searched", node.expr)
        elif isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice):
            node.node = self._through("_searched", node.node)
        elif isinstance(node, nodes.Output):
            node.nodes = [
                self._through("_weighed" if isinstance(part, nodes.TemplateData) else "_printed", part)
                for part in node.nodes
            ]
        elif isinstance(node, nodes.Concat | nodes.List | nodes.Dict | nodes.Tuple):
            return node if getattr(node, "ctx", "load") != "load" else self._through("_weighed", node)
        return node

    @staticmethod
    def _through(name: str, node: nodes.Node, *arguments: nodes.Expr) -> nodes.Expr:
        return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)


def _steps(node: nodes.Node) -> int:
    """A long body counts as several."""
    return 1 + sum(1 for _ in node.find_all(nodes.Node)) // _NODES_TO_A_STEP


@cache
def environment() -> _Sandbox:
    sandbox = _Sandbox(undefined=jinja2.StrictUndefined, optimized=False, trim_blocks=True, lstrip_blocks=True)
    sandbox.globals = {"range": sandbox.globals["range"], "namespace": _Namespace}
    sandbox.filters = {name: _metered(name, sandbox.filters[name]) for name in FILTERS}
    # Taking the context keeps Jinja from running these once, at compile time.
    sandbox.filters["_counted"] = jinja2.pass_context(lambda _, values, steps: budget.counted(values, steps))
    sandbox.filters["_stepped"] = jinja2.pass_context(lambda _, steps: budget.step(steps))
    sandbox.filters["_searched"] = jinja2.pass_context(lambda _, value: budget.searched(value))
    sandbox.filters["_weighed"] = jinja2.pass_context(lambda _, value: budget.weighed(value))
    sandbox.filters["_printed"] = _printed
    return sandbox


@jinja2.pass_context
def _printed(context: Context, value: Any) -> Any:
    finalize = context.get("_finalize")
    budget.weighed(value)
    return value if finalize is None else finalize(value)
