"""Words of an order that mean one thing or another by the phase, and by what stands beside them."""

from collections.abc import Sequence
from itertools import pairwise

from tablepost.games.goldfish.orders.pairing import CALLERS
from tablepost.referee.lexicon import Token
from tablepost.referee.roles import FORGOING, JOINTS, VERB, ordinal


def settled(tokens: Sequence[Token], phase: str) -> list[Token]:
    line = list(tokens)
    if phase == "forget":
        _settle_forgetting(line)
        return line
    _settle_calls(line)
    _settle_choices(line)
    if phase in ("choose", "keep", "attack"):
        _settle_turns(line)
    return line


def _settle_forgetting(line: list[Token]) -> None:
    for place, (last, token) in enumerate(pairwise(line), 1):
        if "letting" in token.word.tags and last.role in ("mark", "pronoun"):  # `let the star go`
            line[place] = token.taken_as(VERB, "forget")
        elif "claiming" in token.word.tags and any(each.word.value == "forget" for each in line[:place]):
            line[place] = token.taken_as("pronoun")  # `It has no heart, so I forget mine`


def _settle_calls(line: list[Token]) -> None:
    for place, (last, token) in enumerate(pairwise(line), 1):
        if "offering" in token.word.tags and last.role in JOINTS:  # `I've got the circle`
            line[place] = token.taken_as("speaker")
        elif "both" in last.word.tags and token.role == "mark":
            line[place - 1] = last._replace(meanings=token.meanings)
        elif "both" in token.word.tags and token.word.verb_last and last.role == "mark":
            line[place] = token._replace(meanings=last.meanings)
        elif token.role == "mark" and place > 1 and "article" in line[place - 2].word.tags:  # `the second star`
            if ordinal(last.word) == sum(each.word.values == token.word.values for each in line[: place + 1]):
                line[place - 1] = last.taken_as("filler")
        elif place > 2 and "thanks" in token.word.tags and {last.role, line[0].role} <= {*CALLERS}:
            line[place] = token.taken_as("filler").tagged("please")  # `Ben then Cho thanks`


def _settle_choices(line: list[Token]) -> None:
    draws = any(token.word.value == "draw" for token in line)
    for place, (last, token) in enumerate(pairwise(line), 1):
        if last.word.value == FORGOING and draws and any(each.role == "monster" for each in line[place : place + 2]):
            line[place - 1] = last.taken_as(VERB, "pass")  # `I'll leave the crab and draw`
        elif "drawn" in token.word.tags and last.word.value == "draw":
            line[place] = token.taken_as("filler")
        elif last.role == "monster" and "claiming" in token.word.tags:
            line[place] = token.taken_as(VERB, "choose")
        elif last.role == "monster" and token.word.typed == ":":
            line[place] = token.taken_as("comma")


def _settle_turns(line: list[Token]) -> None:
    """`My turn! I draw` only opens the orders. Among calls it may be one of them."""
    choices = (at for at, each in enumerate(line) if each.role == "monster" or each.word.value in ("draw", "stop"))
    last_choice = max(choices, default=0)
    for place, token in enumerate(line):
        is_a_cry = not place and line[1:2] and line[1].word.typed == "!"
        if "own_turn" in token.word.tags and not (place < last_choice or is_a_cry):
            line[place] = token.taken_as("several")
        elif token.role == "preposition" and token.word.value == "to" and not token.word.typed[0].isalpha():
            line[place] = token.taken_as("comma")  # an arrow
