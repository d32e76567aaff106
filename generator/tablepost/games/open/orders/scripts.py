"""Finding the faults in a pack's own orders, before any game needs them."""

from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from tablepost.errors import Problems, hint, quoted
from tablepost.games.open.data.config import MOST_NESTED_ACTIONS, MOST_ORDERS, Config
from tablepost.games.open.data.play_section import PlaySection
from tablepost.games.open.data.words import BLANK, WORDS
from tablepost.games.open.orders.vocabulary import TableLexicon, action_of, pack_lexicon
from tablepost.languages import LANGUAGES
from tablepost.packs.nodes import Node
from tablepost.referee.lexicon import UNKNOWN
from tablepost.referee.orders import words_of
from tablepost.referee.roles import VERB
from tablepost.referee.word_table import Word

# Receipts write these out, so no action may take their names.
ORDERS = (
    "draw", "deal", "play", "discard", "give", "move", "shuffle", "peek", "search", "show", "read", "flip", "turn",
    "mark", "roll", "seal", "done", "finish", "agree",
)  # fmt: skip


def check_scripts(section: PlaySection, config: Config) -> None:
    problems, lexicon = Problems(), pack_lexicon(config)
    taken = {words_of(WORDS.spelt(VERB, verb, lang)): "an order" for verb in ORDERS for lang in LANGUAGES}
    uses: dict[int, list[int]] = {}
    for number, action in enumerate(config.actions):
        for name in {words_of(text): text for text in (action.name, *action.titles.values())}.values():
            if other := taken.get(words_of(name)):
                problems.add(section.node["actions"][action.name].place, f"{quoted(name)} is the name of {other}.")
            taken[words_of(name)] = "another action"
        verbs = _verbs(section.action_orders[action.name], lexicon, problems)
        uses[number] = [used for verb in verbs if (used := action_of(verb)) is not None]
    for name, orders in section.scripts.items():
        for order in orders:
            for verb in _verbs([order], lexicon, problems):
                if verb.value in ("seal", "done", "finish", "agree"):
                    problems.add(order.place, f"{quoted(verb.typed)} is for players to send, and not for `{name}`.")
            if BLANK.search(order.text()):
                problems.add(order.place, "only an action has blanks such as {1}.")
    problems.raise_any()
    _check_nesting(section, config, uses)


def _verbs(orders: Sequence[Node], lexicon: TableLexicon, problems: Problems) -> Iterator[Word]:
    for order in orders:
        text = BLANK.sub(
            lambda found: "1" if found.string[: found.start()].endswith(tuple("+-=#d")) else " 1 ", order.text()
        )
        words = [token.word for token in lexicon.scan(text.replace(" 1 d", " 1d"))]
        if unknown := next((word for word in words if word.role == UNKNOWN), None):
            known = [*(name.text for name in lexicon.names), *ORDERS]
            problems.add(
                order.place,
                f"in {quoted(order.text())}, {quoted(unknown.typed)} is unknown.{hint(unknown.typed, known)}",
            )
        yield from (word for word in words if word.role == VERB)


def _check_nesting(section: PlaySection, config: Config, uses: dict[int, list[int]]) -> None:
    nodes = [section.node["actions"][action.name] for action in config.actions]
    try:
        innermost_first = list(TopologicalSorter(uses).static_order())
    except CycleError as error:
        circle = error.args[1][::-1]
        nodes[circle[0]].fail(
            f"these actions use each other in a circle: {' → '.join(config.actions[each].name for each in circle)}."
        )
    sizes: dict[int, int] = {}
    depths: dict[int, int] = {}
    for number in innermost_first:
        sizes[number] = len(config.actions[number].orders) + sum(sizes[used] for used in uses[number])
        depths[number] = 1 + max((depths[used] for used in uses[number]), default=0)
        if sizes[number] >= MOST_ORDERS:
            nodes[number].fail(
                f"this stands for {sizes[number]:,} orders, and an action must have fewer than {MOST_ORDERS}."
            )
        if depths[number] > MOST_NESTED_ACTIONS:
            nodes[number].fail(f"actions may use each other at most {MOST_NESTED_ACTIONS} deep.")
