"""A game's options, as given with `--option KEY=VALUE`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tablepost.errors import Place, Problems, hint, quoted
from tablepost.packs.nodes import Node
from tablepost.text import folded

FLAG = ("false", "true")


class Option(NamedTuple):
    name: str
    values: tuple[str, ...]  # the default first
    most_number: int | None = None  # if set, a number from 0 to this is a value too

    def read(self, node: Node) -> str:
        if self.values == FLAG:
            return FLAG[node.flag()]
        if self.most_number is not None and folded(node.text()).lstrip("+-")[:1].isdecimal():
            return str(node.integer(0, self.most_number))
        return node.choice(self.values)


def read_options(known: Sequence[Option], given: Mapping[str, Node]) -> dict[str, str]:
    """The options given, each in its one spelling."""
    by_name = {option.name: option for option in known}
    problems = Problems()
    options = {}
    for typed, node in given.items():
        name = folded(typed).replace("-", "_")
        if name not in by_name:
            problems.add(node.place, f"there is no option {quoted(typed)}.{hint(name, by_name)}")
            continue
        with problems.noting():
            options[name] = by_name[name].read(node)
    problems.raise_any()
    return options


def typed_options(known: Sequence[Option], given: Mapping[str, object]) -> dict[str, str]:
    """The same, for options that come from a command line or a program."""
    return read_options(known, {key: Node.of(value, Place(f"--option {key}")) for key, value in given.items()})


def with_defaults(known: Sequence[Option], options: Mapping[str, str]) -> dict[str, str]:
    return {option.name: options.get(option.name, option.values[0]) for option in known}
