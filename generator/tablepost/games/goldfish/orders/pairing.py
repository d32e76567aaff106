"""Calls that are not simply written in turn: `Ben the circle and the star, me the triangle`, `Ben last, me first`."""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from tablepost.referee.lexicon import UNKNOWN, Token
from tablepost.referee.remarks import Remark
from tablepost.referee.roles import CHAT, JOINTS, SILENT, STOP, VERB, divided, ordinal
from tablepost.referee.word_table import Word

CALLERS = ("player", "self", "chip")
CALLING = ("attack", "call", "play")
_CASES = ("subject", "object", "to", "with", "for")
_SIGNING = ("-", "--", "—", "(", "~", "/", "from")
SOME = "some"  # chips, which only their marks can count


def in_turn(words: Sequence[Word], row: Sequence[str]) -> list[Word] | None:
    """A caller for each of the row's first marks. None unless the words give each of those to just one caller."""
    said = [word for word in words if word.role not in (*JOINTS, "first")]
    said = [word for word in said if word.role != VERB or word.value not in CALLING]
    mine = [word for word, then in pairwise(said) if (word.role, then.role) == ("speaker", "chip")]  # `my chips`
    said = [word for word in said if all(word is not each for each in mine)]
    if any(word.role not in (*CALLERS, "speaker", "mark") or word.case in ("near", "of") for word in said):
        return None
    runs = [list(run) for _, run in groupby(said, lambda word: word.role == "mark")]
    if len(runs) % 2 or (len(runs) < 4 and all(word.role != "chip" for word in said)):
        return None
    callers, marks = (runs[1::2], runs[::2]) if said[0].role == "mark" else (runs[::2], runs[1::2])
    for (caller, *others), run in zip(callers, marks, strict=True):
        if others or (caller.role == "chip" and caller.value not in ("1", SOME, str(len(run)))):
            return None
    given = [(mark.value, caller) for [caller], run in zip(callers, marks, strict=True) for mark in run]
    wanted = row[: len(given)]
    if sorted(wanted) != sorted(mark for mark, _ in given):
        return None
    waiting = {mark: [caller for each, caller in given if each == mark] for mark in wanted}
    calls = (waiting[mark].pop(0) for mark in wanted)
    return [_single(call)._replace(case="") for call in calls]


def by_places(tokens: Sequence[Token]) -> Sequence[Token]:
    """`Ben first and third, me second` in turn, if it gives each of the first places to just one caller."""
    start = max((place + 1 for place, token in enumerate(tokens) if token.role == "monster"), default=0)
    start = next((at for at in range(start, len(tokens)) if tokens[at].role in CALLERS or ordinal(tokens[at].word)), 0)
    idle = ("comma", "and", STOP, "filler")
    said = [each for each in tokens[start:] if each.role not in idle and each.word.value not in (*CALLING, *_CASES)]
    runs = [list(run) for _, run in groupby(said, lambda token: bool(ordinal(token.word)))]
    if len(runs) < 4 or len(runs) % 2:
        return tokens
    callers, places = (runs[1::2], runs[::2]) if ordinal(said[0].word) else (runs[::2], runs[1::2])
    given = sorted((ordinal(place.word), number) for number, run in enumerate(places) for place in run)
    is_whole = [place for place, _ in given] == list(range(1, len(given) + 1))
    if not is_whole or any(run[1:] or run[0].role not in CALLERS or run[0].word.value == SOME for run in callers):
        return tokens
    comma = tokens[start].taken_as("comma")
    return [*tokens[:start], *(token for _, number in given for token in (comma, *callers[number]))]


def signature_at(tokens: Sequence[Token], sender: tuple[str, str]) -> int:
    """The place of the sender's name, if it ends the line and is set further apart than the calls: `Ben, Cho - Aki`."""
    said = [at for at, each in enumerate(tokens) if each.role not in (*SILENT, "comma") and not _sets_apart(each)]
    if not said[1:] or (tokens[said[-1]].role, tokens[said[-1]].word.value) != sender:
        return 0
    *earlier, last = ({each.word.typed for each in tokens[a:b] if _sets_apart(each)} for a, b in pairwise(said))
    before = tokens[said[-2]].role
    is_led = before in (*JOINTS, "first", "preposition") or (before == "mark" and "." not in last)  # `◇ - Aki`
    has_orders = any(tokens[at].role in (*CALLERS, "monster") or tokens[at].word.value == "forget" for at in said[:-1])
    return said[-1] if has_orders and not is_led and last.difference(*earlier) else 0


def _sets_apart(token: Token) -> bool:
    return token.role == STOP or "please" in token.word.tags or token.word.typed in _SIGNING


def _single(caller: Word) -> Word:
    if caller.role == "chip":
        return caller._replace(values=("1",))
    return caller._replace(role="self") if caller.role == "speaker" else caller


def out_of_turn(words: Sequence[Word], covered: int) -> Word | None:
    """A word that gives a caller some other place than the one where they are written, with no mark to say whose."""
    if all(word.role != "mark" for word in words):
        most = covered + sum(word.role in (*CALLERS, "speaker") for word in words)
        if late := [word for word in words if word.role == "then" and ordinal(word) > most]:
            return late[0] if most > covered else None
    parts = divided(words)
    # `I` and `my` call the sender only along with a verb such as `play`.
    calls = [
        any(word.role in CALLERS or word.value == "play" for word in part) and all(w.role != "monster" for w in part)
        for part in parts
    ]
    for number, part in enumerate(parts):
        for word in part:
            own = number + (word.role == "then")
            is_passed = (_says("first", word) and any(calls[:own])) or (_says("last", word) and any(calls[own + 1 :]))
            if is_passed and own < len(parts) and calls[own] and all(each.role != "mark" for each in parts[own]):
                return word
    return None


def may_call(remark: Remark, is_others: Callable[[Word], bool]) -> bool:
    """Whether a remark may be one more call. Before the others, that would shift them all."""
    passage = remark.passage
    if passage.has("player") and "listed" in remark.orders.tags and not remark.orders.has(*CALLERS):
        return True  # `…in that order`
    if (
        remark.is_reason
        and not passage.has(UNKNOWN, VERB)
        and (passage.describes or passage.has("mark") or not passage.has(*CALLERS))
    ):
        return False
    is_among = remark.beside and not (remark.precedes or remark.follows) and passage.has(UNKNOWN)  # `yours truly`
    if is_among or passage.has("then") or {"first", "last"} & passage.tags:
        return True
    if passage.has("player") and remark.beside and not any(each.has(VERB) for each in remark.beside):
        # `Hi Ben, me, Cho`, `Ben, Cho good luck`
        return remark.precedes or not passage.has(*CHAT) or passage.tokens[0].role == "player"
    if remark.precedes and passage.describes:
        return False
    if passage.is_greeted:  # `Cho, over to you!`
        return any(is_others(word) and not remark.repeats(word) for word in passage.said)
    if remark.is_chat and not (remark.beside or passage.has("mark", "chip", "preposition")):
        return False
    # No call comes before its monster.
    is_calling = any(word.value in CALLING for word in passage.said)
    is_calling &= not (remark.precedes and remark.orders.has("monster"))
    # `ハナ、トム`: a list of names, which we may not know.
    is_list = not passage.describes and passage.length < 3 and remark.sentence.has("comma")
    return passage.has(*CALLERS, "mark") or is_calling or is_list or remark.is_one_word or remark.sounds_like_an_order


def _says(place: str, word: Word) -> bool:
    is_common = word.role in ("filler", "first", "then") or word.value == "play"
    return is_common and place in word.tags
