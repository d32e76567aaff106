"""Words of any game that mean one thing or another by what stands beside them."""

from collections.abc import Callable, Collection, Sequence
from itertools import pairwise, takewhile

from tablepost.referee.lexicon import UNKNOWN, Token
from tablepost.referee.passages import ORDERING, is_dash
from tablepost.referee.roles import CHAT, FORGOING, REASON, SILENT, STOP, VERB
from tablepost.referee.word_table import Word

_NEAR = 4  # words
_PLAIN_ENDINGS = tuple("うくすつぶむる")  # of a Japanese verb


def settled(tokens: Sequence[Token], is_thing: Callable[[Word], bool]) -> list[Token]:
    """`is_thing` is true of the game's words, but for the names of people and their units."""
    line = _less_numbering(tokens)
    for place, (last, token) in enumerate(pairwise(line), 1):
        tags = token.word.tags
        if last.role in (*CHAT, STOP) and (is_dash(line, place) or token.word.typed == ":"):  # `Hi - …`
            line[place] = token.taken_as("comma")
        elif (last.role, last.word.value, token.role) == ("postposition", "object", VERB):
            line[place] = token.without(SILENT)  # あげる is only politeness after another verb
        elif "thanks" in tags and last.role != VERB and is_thing(last.word) and place > 1:  # `kick sm4 thx`
            line[place] = token.taken_as("filler").tagged("please")
        elif "conditional" in tags and len(token.word.typed) == 1 and last.role != "postposition":
            line[place] = token.taken_as("condition")
        elif "upon" in tags and last.word.typed.endswith(_PLAIN_ENDINGS) and last.role in (VERB, "filler"):
            line[place] = token.taken_as("condition")  # `攻撃すると、`
        elif "apology" in tags and (last.role == "comma" or is_dash(line, place - 1)) and _renames(line[place + 1 :]):
            line[place] = token.taken_as("retraction")  # `M21, sorry, the wounded one`
        elif "doing" in tags:  # `Benさんにお願いし、`
            follows_noun = last.role == "postposition" or (last.role != VERB and is_thing(last.word))
            line[place] = token.taken_as("filler") if follows_noun or ORDERING in last.word.tags else token
        elif "contrast" in tags and "wishing" in last.word.tags:  # `歌いたいけど`
            line[place] = token.taken_as("negation", FORGOING)
        elif any(word.value == FORGOING for word in token.meanings):
            nouns = (each for each in reversed(line[max(0, place - _NEAR) : place]) if each.role != "postposition")
            about = next(nouns, last) if last.word.value == "subject" else last
            line[place] = token.preferring("negation") if is_thing(about.word) else token
    return line


def _renames(rest: Sequence[Token]) -> bool:
    """Whether another thing is named next: `, the …`, `, its …`."""
    return bool(rest[1:]) and rest[0].role == "comma" and bool({"article", "owning"} & rest[1].word.tags)


def _less_numbering(tokens: Sequence[Token]) -> list[Token]:
    """`1. Ben 2. me 3. Cho`, on one line."""
    line, places = list(tokens), list[int]()
    for place, (number, mark) in enumerate(pairwise(tokens)):
        if (number.word.typed, number.end) == (str(len(places) + 1), mark.start) and mark.word.typed in (".", ")"):
            places.append(place)
    for place in places if places[1:] else ():
        line[place : place + 2] = tokens[place].taken_as("then"), tokens[place + 1].taken_as("filler")
    return line


def signed_apart(tokens: list[Token], sender: tuple[str, str]) -> list[Token]:
    """With a full stop before the sender's name, if it follows the end of a sentence: `お願いします 田中`."""
    if not tokens[2:] or (tokens[-1].role, tokens[-1].word.value) != sender:
        return tokens
    *said, last, name = tokens
    is_ended = (last.role, last.word.value) == ("filler", "end") or (
        "final" in last.word.tags and last.end < name.start
    )
    return [*said, last, Token((Word(STOP, typed="."),), last.end, last.end), name] if is_ended else tokens


def less_epithets(tokens: Sequence[Token], roles: Collection[str], mended: Callable[[str], str | None]) -> list[Token]:
    """A word cannot matter if it only describes a name that fits one thing: `the pesky sm1`, `カエルのM07`."""
    line = list(tokens)
    for place, token in enumerate(tokens):
        if token.role not in (UNKNOWN, "state"):
            continue
        near = takewhile(lambda each: not each.may_be((REASON,)), tokens[place + 1 : place + 1 + _NEAR])
        rest = [each.word for each in near]
        is_linked = bool(rest) and rest[0].verb_last and rest[0].value == "of"
        # Before a name in brackets there may be several: `the candy sheep (M18)`.
        is_bracketed = any(word.typed == "(" for word in rest)
        idle = ("quote", "filler", UNKNOWN) if is_bracketed else ("quote", "filler")
        name = next((word for word in rest[is_linked:] if word.role not in idle), None)
        has_article = any(
            "article" in each.word.tags for each in tokens[max(0, place - (2 if is_bracketed else 1)) : place]
        )
        describes = is_linked or has_article or token.role == "state" or "adjective" in token.word.tags
        if describes and name and name.role in roles and not name.values[1:] and not mended(token.word.typed):
            for each in range(place, place + 1 + is_linked):
                line[each] = tokens[each].taken_as("filler")
    return line
