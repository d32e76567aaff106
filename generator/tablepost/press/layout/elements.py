"""Reading a layout, once, into elements that are quick to paint for every card."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import Any

from tablepost.draw import DrawError
from tablepost.errors import DataError, Place, Problems, hint, nearest, quoted
from tablepost.packs.in_use import BITMAP_SUFFIXES
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.packs.tables import column_key
from tablepost.press.layout.keys import ELEMENTS, INLINE_KEYS, LAYOUT_KEYS, SPELLINGS, STYLE_KEYS, Key, element_keys
from tablepost.press.layout.values import (
    Computed,
    Variables,
    compile_expression,
    compile_value,
    in_language,
    is_translated,
    is_true,
    plain_in,
    printed,
    translation,
)
from tablepost.press.measures import USUAL_DPI
from tablepost.text import folded

MOST_ELEMENTS = 2000
MOST_DEPTH = 16
MOST_PROBLEMS = 100  # after which the search for more stops
_MOST_REMEMBERED = 256
_COLOUR_KEYS = ("fill", "stroke", "colour", "outline")

_PICTURE = re.compile(rf"(?:\.svg(?:#.+)?|{'|'.join(map(re.escape, BITMAP_SUFFIXES))})\Z", re.IGNORECASE)
_SELF_MEASURING = ("text", "line", "stack")

Styles = dict[str, Node]


class InlineStyles:
    """The styles that a text may name inside itself. Each is read when it is first used."""

    def __init__(self, styles: Styles, read: Callable[[Node], dict[str, Any]]) -> None:
        self.named = {folded(name): node for name, node in styles.items()}
        self.keys = cache(lambda name: read(self.named[name]))


@dataclass(slots=True, eq=False)
class Element:
    kind: str
    place: Place
    fixed: dict[str, Any] = field(default_factory=dict)
    varying: dict[str, Computed] = field(default_factory=dict)
    when: Computed | None = None
    let: list[tuple[str, Computed]] = field(default_factory=list)
    children: "list[Element]" = field(default_factory=list)
    names: set[str] = field(default_factory=set)  # all that it depends on; if none, it is the same on every card
    styles: InlineStyles | None = None  # of a text

    def defined(self, variables: Variables) -> Variables:
        """The variables, with those of its `let`."""
        for name, source in self.let:
            variables = {**variables, name: source.get(variables)}
        return variables

    @property
    def has_text(self) -> bool:
        """Whether it is text, or holds some whose height it can take."""
        holds = self.kind in ("group", "include", "stack")
        return self.kind == "text" or (holds and any(child.has_text for child in self.children))


@dataclass
class LayoutReader:
    """`constants` are the values that are the same on every card. What depends on them alone is worked out now."""

    pack: Pack
    lang: str
    constants: Variables
    problems: Problems
    warnings: Problems
    dpi: float = USUAL_DPI
    _count: int = 0

    def read(self, node: Node) -> Element:
        """A layout: the name of its file or of a picture, its list of elements, or a mapping with `draw`."""
        root = Element("group", node.place, {key: each.default for key, each in ELEMENTS["group"].items()})
        self._count = 0
        with self.problems.noting():
            self._fill(root, node, self._styles(self.pack.manifest["styles"], {}), 0)
        return root

    def pack_styles(self) -> InlineStyles:
        return InlineStyles(self._styles(self.pack.manifest["styles"], {}), self._inline_keys)

    def _inline_keys(self, style: Node) -> dict[str, Any]:
        element = Element("text", style.place)
        for name in INLINE_KEYS:
            if style[name]:
                self._key(element, name, ELEMENTS["text"][name], style[name])
        for name in element.varying:
            style[name].fail("this depends on the card, so the style cannot be used inside a text.")
        return element.fixed

    def _fill(self, parent: Element, layout: Node, styles: Styles, depth: int) -> None:
        if isinstance(layout.value, str) and _PICTURE.search(layout.value):
            layout = Node.of([{"image": layout.value, "box": "bleed", "fit": "cover"}], layout.place)
        elif isinstance(layout.value, str):
            layout = self.pack.document(layout.text(), layout.place)
        if isinstance(layout.value, dict):
            with self.problems.noting():
                layout.only(LAYOUT_KEYS)
            styles = self._styles(layout["styles"], styles)
            self._let(parent, layout["let"])
            layout = layout["draw"]
        if layout.value is None:
            layout.fail("this layout has no elements. If it is meant to be blank, write `[]`.")
        self._children(parent, layout, styles, depth)

    def _children(self, parent: Element, nodes: Node, styles: Styles, depth: int) -> None:
        if depth > MOST_DEPTH:
            self._count = MOST_ELEMENTS + 1
            nodes.fail(f"groups and included layouts nest more than {MOST_DEPTH} deep, or a layout includes itself.")
        for node in nodes.items():
            self._count += 1
            if self._count == MOST_ELEMENTS + 1:
                node.fail(f"a layout may have at most {MOST_ELEMENTS:,} elements, with those that it includes.")
            if self._count > MOST_ELEMENTS or len(self.problems) > MOST_PROBLEMS:
                return
            with self.problems.noting():
                if element := self._element(node, styles, depth):
                    _check_height(element, parent)
                    parent.children.append(element)
                    parent.names |= element.names

    def _styles(self, node: Node, outer: Styles) -> Styles:
        """Each style with all that it inherits."""
        given, styles = node.mapping(), dict(outer)

        def resolved(name: str, trail: tuple[str, ...]) -> Node:
            style, inherited = _respelled(given[name]), {}
            if parent := style["extends"]:
                base = parent.text()
                if base in trail or len(trail) > MOST_DEPTH or (base == name and base not in outer):
                    parent.fail(f"these styles extend each other in a circle, or more than {MOST_DEPTH} deep.")
                if base not in given and base not in outer:
                    parent.fail(f"there is no style {quoted(base)}.{hint(base, given | outer)}")
                is_own = base in given and base != name
                inherited = (resolved(base, (*trail, name)) if is_own else outer[base]).mapping()
            return Node(inherited | style.mapping(), style.place)

        for name in given:
            styles[name] = Node({}, node.place)
            with self.problems.noting():
                styles[name] = resolved(name, ())
                _respelled(given[name]).only((*STYLE_KEYS, "extends"))
        return styles

    def _element(self, node: Node, styles: Styles, depth: int) -> Element | None:
        node = _respelled(node)
        kind = _kind(node)
        with self.problems.noting():
            node.only(element_keys(kind))
        given = dict(styles["default"].mapping()) if "default" in styles else {}
        for style in node["style"].words():
            with self.problems.noting():
                given |= styles[style.choice(styles, what="style")].mapping()
        given |= node.mapping()
        element = Element(kind, node[kind].place)
        for name, key in ELEMENTS[kind].items():
            element.fixed[name] = key.default
            if name in given:
                with self.problems.noting():
                    self._key(element, name, key, given[name])
        self._let(element, node["let"])
        if kind == "text":
            element.styles = InlineStyles(styles, self._inline_keys)
        if kind == "grid" and not ("columns" in given and "rows" in given):
            node["grid"].fail("a grid needs `columns` and `rows`.")
        if kind == "repeat":
            element.fixed["as"] = node["as"].text("item")
            element.varying["repeat"] = compile_expression(node["repeat"])
            if not node["draw"]:
                node["repeat"].fail("a repeat needs `draw`, with the elements to draw each time.")
        if kind == "include":
            node["include"].text()
            self._fill(element, node["include"], styles, depth + 1)
        elif kind in ("repeat", "grid", "group", "stack"):
            self._children(element, node["draw" if kind in ("repeat", "grid") else kind], styles, depth + 1)
        if node["when"]:
            when = compile_expression(node["when"])
            if not self._is_constant(when):
                element.when = when
            elif not is_true(self._now(when.get, node["when"])):
                return None
        for source in (*element.varying.values(), *filter(None, [element.when])):
            element.names |= self._free_names(source)
        return element

    def _key(self, element: Element, name: str, key: Key, node: Node) -> None:
        key = key.at(self.dpi)
        if is_translated(node, self.lang) and not translation(node, self.lang) and self.lang in self.pack.languages:
            self.warnings.add(node.place, f"this has no {self.lang} text, so another language's is printed.")
        node = in_language(node, self.lang)
        if node.value is None and name in _COLOUR_KEYS:
            node.fail('a colour is needed here. One that starts with # needs quotes round it: "#ff6347".')
        if (source := compile_value(node)) is None:
            element.fixed[name] = key.read(node) if node else key.default
            return
        get = _reading(source, key, node.place)
        if self._is_constant(source):
            element.fixed[name] = self._now(get, node)
        else:
            element.varying[name] = Computed(get, source.names)

    def _now(self, get: Callable[[Variables], Any], node: Node) -> Any:
        try:
            return get(self.constants)
        except DrawError as error:
            node.fail(str(error))

    def _let(self, element: Element, node: Node) -> None:
        for name, given in node.mapping().items():
            with self.problems.noting():
                if name in self.constants:
                    given.fail(f"{quoted(name)} is a name of Tablepost's own. Choose another.")
                source = compile_value(in_language(given, self.lang)) or _always(plain_in(given, self.lang))
                element.let.append((name, source))
                element.names |= self._free_names(source)

    def _free_names(self, source: Computed) -> set[str]:
        names = [name for name in source.names if name not in self.constants]
        return {*names, *map(column_key, names)}

    def _is_constant(self, source: Computed) -> bool:
        return not self._free_names(source)


def _check_height(element: Element, parent: Element) -> None:
    is_given = element.fixed["height"] is not None or "height" in element.varying
    if parent.kind != "stack" and is_given:
        raise DataError.at(element.place, "`height` is for the elements of a stack. Elsewhere, give a `box`.")
    if parent.kind == "stack" and not (is_given or element.kind in _SELF_MEASURING or element.has_text):
        raise DataError.at(element.place, "this has no text to take its height from, so in a stack it needs `height`.")


def _always(value: Any) -> Computed:
    return Computed(lambda _: value)


def _reading(source: Computed, key: Key, place: Place) -> Callable[[Variables], Any]:
    """Gets a value for a card, and reads it as if it had been typed there. An empty one leaves the default."""
    if key.read is Node.text:
        return lambda variables: printed(source.get(variables))
    read = lru_cache(_MOST_REMEMBERED)(lambda text: key.read(Node(text, place)) if text else key.default)

    def get(variables: Variables) -> Any:
        value = source.get(variables)
        return key.read(_node(value, place)) if isinstance(value, list | tuple | dict) else read(printed(value).strip())

    return get


def _node(value: Any, place: Place) -> Node:
    if isinstance(value, dict):
        return Node({str(key): _node(each, place) for key, each in value.items()}, place)
    return Node([_node(each, place) for each in value] if isinstance(value, list | tuple) else printed(value), place)


def _respelled(node: Node) -> Node:
    keys = {key: column_key(key) for key in node.mapping()}
    return Node({SPELLINGS[new] if new == "color" else new: node[old] for old, new in keys.items()}, node.place)


def _kind(node: Node) -> str:
    kinds = [key for key in node.mapping() if key in ELEMENTS]
    if len(kinds) > 1:
        node[kinds[1]].fail(f"one element cannot be both `{kinds[0]}` and `{kinds[1]}`. Start the next with a dash.")
    if not kinds:
        first = next(iter(node.mapping()), "")
        guess = f"shape: {first}" if first in ("rect", "ellipse", "circle", "hex") else nearest(first, ELEMENTS)
        advice = f' Did you mean "{guess}"?' if guess else ""
        raise DataError.at(node[first].place, f"an element needs one of the keys {', '.join(ELEMENTS)}.{advice}")
    return kinds[0]
