"""YAML and JSON to nodes. Every scalar stays text, so `no`, `010` and `1:30` are read as typed."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tablepost.cache import cached
from tablepost.errors import DataError, Place, Problems, quoted
from tablepost.packs.nodes import Node
from tablepost.text import composed, decode, read_bytes, unfenced

MOST_DOCUMENT_BYTES = 10_000_000
MOST_DEPTH = 40
MOST_VALUES = 500_000

_YAML_NULLS = {"", "~", "null", "Null", "NULL"}
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}\n]|[^\s\[\]{},:"]+')
_WIDE_INDENT = re.compile(r"^[ \t\u3000\xa0]*[\t\u3000\xa0][ \t\u3000\xa0]*", re.MULTILINE)
_WIDE_AFTER_KEY = re.compile(r"^( *(?:- +)?[\w-]{1,40}:| *-)[\u3000\xa0]+", re.MULTILINE)


def read_document(path: Path) -> Node:
    return parse_document(read_bytes(path, most=MOST_DOCUMENT_BYTES), str(path))


def remembered_document(data: bytes, name: str) -> Node:
    """Our own files, which every move reads, are kept parsed in the cache: PyYAML is slow to import."""

    def parsed() -> bytes:
        root = parse_document(data, name)
        return json.dumps(root, default=lambda node: (node.value, node.place.line, node.place.field)).encode()

    def restored(value: Any, line: int | None, field: str | None) -> Node:
        if isinstance(value, list):
            value = [restored(*each) for each in value]
        elif isinstance(value, dict):
            value = {key: restored(*each) for key, each in value.items()}
        return Node(value, Place(name, line, field))

    return restored(*json.loads(cached("documents", decode(data, name), parsed)))


def parse_document(data: bytes, name: str, encoding: str | None = None) -> Node:
    """JSON if `name` ends in `.json`, and YAML otherwise."""
    if len(data) > MOST_DOCUMENT_BYTES:
        raise DataError.at(Place(name), f"the file is larger than the limit of {MOST_DOCUMENT_BYTES / 1e6:g} MB.")
    tree = _Tree(name)
    parse = _parse_json if name.lower().endswith(".json") else _parse_yaml
    parse(unfenced(decode(data, name, encoding)), tree)
    tree.problems.raise_any()
    return tree.root


@dataclass
class _Open:
    node: Node
    anchor: str | None
    values_before: int
    key: Node | None = None
    height: int = 1


class _Tree:
    """Builds nodes from a parser's events, within the limits, counting what each alias stands for."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.root = Node(None, Place(name))
        self.problems = Problems()
        self._open: list[_Open] = []
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._values = 0

    def scalar(self, text: str | None, line: int, anchor: str | None = None) -> None:
        self._count(1, 0, line)
        self._attach(Node(text, self._place(line)), 1, 0, anchor)

    def begin(self, empty: list[Node] | dict[str, Node], line: int, anchor: str | None = None) -> None:
        self._count(1, 1, line)
        self._open.append(_Open(Node(empty, self._place(line)), anchor, self._values - 1))

    def end(self) -> None:
        done = self._open.pop()
        if isinstance(done.node.value, dict) and isinstance((merged := done.node["<<"]).value, dict | list):
            del done.node.value["<<"]
            for base in merged.value if isinstance(merged.value, list) else [merged]:
                done.node.value = base.mapping() | done.node.value
        self._attach(done.node, self._values - done.values_before, done.height, done.anchor)

    def alias(self, anchor: str, line: int) -> None:
        if anchor not in self._anchors:
            raise DataError.at(
                Place(self.name, line), f"no `&{anchor}` comes before `*{anchor}`. If it is text, put it in quotes."
            )
        node, size, height = self._anchors[anchor]
        self._count(size, height, line)
        self._attach(node, size, height, None)

    def _place(self, line: int) -> Place:
        if not self._open:
            return Place(self.name, line)
        parent = self._open[-1]
        if parent.key is None:
            return Place(self.name, line, parent.node.place.field)
        return Place(self.name, parent.key.place.line, str(parent.key.value)[:60])

    def _count(self, values: int, height: int, line: int) -> None:
        self._values += values
        if self._values > MOST_VALUES:
            raise DataError.at(Place(self.name, line), f"there are more than {MOST_VALUES:,} values, aliases included.")
        if len(self._open) + height > MOST_DEPTH:
            raise DataError.at(Place(self.name, line), f"this is nested more than {MOST_DEPTH} deep.")

    def _attach(self, node: Node, size: int, height: int, anchor: str | None) -> None:
        if anchor:
            self._anchors[anchor] = (node, size, height)
        if not self._open:
            self.root = node
            return
        parent = self._open[-1]
        parent.height = max(parent.height, height + 1)
        if isinstance(parent.node.value, list):
            parent.node.value.append(node)
        elif parent.key is None:
            if not isinstance(node.value, str):
                node.fail("a key must be plain text. Text that starts with `{` or `[` needs quotes round it.")
            parent.key = node
        else:
            key, siblings = str(parent.key.value), parent.node.mapping()
            if key in siblings:
                first = siblings[key].place.line
                self.problems.add(parent.key.place, f"{quoted(key)} is given twice; the first is on line {first}.")
            siblings[key] = node
            parent.key = None

    @property
    def wants_key(self) -> bool:
        return bool(self._open) and isinstance(self._open[-1].node.value, dict) and self._open[-1].key is None


def _parse_yaml(text: str, tree: _Tree) -> None:
    import yaml

    # Japanese keyboards and pasted web pages indent with other spaces; YAML would read them as part of a key.
    text = _WIDE_INDENT.sub(lambda indent: indent[0].replace("\u3000", "  ").replace("\xa0", " "), text)
    text = _WIDE_AFTER_KEY.sub(r"\1 ", text)
    try:
        for event in yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            line = event.start_mark.line + 1 if event.start_mark else 1
            if isinstance(event, yaml.ScalarEvent):
                null = not event.style and event.value in _YAML_NULLS and not tree.wants_key
                if event.tag and event.tag != "tag:yaml.org,2002:str":
                    raise DataError.at(Place(tree.name, line), "text that starts with `!` needs quotes round it.")
                if event.value or tree.root.value is None:
                    tree.scalar(None if null else event.value, line, event.anchor)
            elif isinstance(event, yaml.CollectionStartEvent):
                if tree.root.value is not None:
                    raise DataError.at(Place(tree.name, line), "a second document starts here; a file holds one.")
                tree.begin({} if isinstance(event, yaml.MappingStartEvent) else [], line, event.anchor)
            elif isinstance(event, yaml.CollectionEndEvent):
                tree.end()
            elif isinstance(event, yaml.AliasEvent):
                tree.alias(str(event.anchor), line)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if "nesting depth" in str(error.problem):  # some builds of libyaml have a limit of their own, and look ahead
            raise DataError.at(Place(tree.name, line), f"this is nested more than {MOST_DEPTH} deep.") from None
        advice = _yaml_advice(text.split("\n")[max(0, line - 2) : line])
        raise DataError.at(Place(tree.name, line), f"this is not valid YAML: {error.problem}. {advice}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise DataError.at(Place(tree.name), f"this is not valid YAML: {str(error).splitlines()[0]}.") from None


def _yaml_advice(lines: list[str]) -> str:
    """`lines` end with the one at fault."""
    last = "".join(lines[-1:])[:1000]
    if "\t" in last:
        return "Indent with spaces, not tabs."
    if any(re.match(r"[ -]*\w+：", line[:100]) for line in lines):
        return "A key is followed by a half-width colon and a space, not by ：."
    if re.search(r": .*: |: [{*@`%]", last):
        return "Text that holds `: `, or starts with `{`, `*` or `@`, needs quotes round it."
    return "Check the indenting, brackets and quotes."


def _json_fault(text: str, error: json.JSONDecodeError) -> tuple[int, str]:
    # Python 3.13 and later point at a trailing comma, and earlier ones at the bracket after it.
    at = len(text[: error.pos].rstrip()) - 1 if text.startswith(("]", "}"), error.pos) else error.pos
    if re.match(r",\s*[\]}]", text[at:]):
        return text.count("\n", 0, at) + 1, "it can have no comma before a closing bracket."
    if text.startswith(("//", "/*", "#"), error.pos):
        return error.lineno, "it can have no comments."
    return error.lineno, f"{error.msg}." if text.strip() else "the file is empty."


def _parse_json(text: str, tree: _Tree) -> None:
    try:
        json.loads(text, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        line, cause = _json_fault(text, error)
        raise DataError.at(Place(tree.name, line), f"this is not valid JSON: {cause}") from None
    except RecursionError:
        raise DataError.at(Place(tree.name), f"this is nested more than {MOST_DEPTH} deep.") from None
    # The json module gives no lines, so the text, now known to be valid, is walked once more for them.
    line = 1
    for found in _JSON_TOKEN.finditer(text):
        token = found[0]
        if token == "\n":
            line += 1
        elif token in ("[", "{"):
            tree.begin([] if token == "[" else {}, line)
        elif token in ("]", "}"):
            tree.end()
        elif token.startswith('"'):
            tree.scalar(composed(json.loads(token).encode(errors="replace").decode()), line)
        else:
            tree.scalar(None if token == "null" else token, line)
