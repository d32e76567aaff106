"""The roles of the words that every language has, in `templates/words/common.LANG.yaml`, and what they divide."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeVar

from tablepost.referee.lexicon import Token
from tablepost.referee.word_table import Word

T = TypeVar("T", Token, Word)

VERB = "verb"
REASON = "reason"  # because, so
STOP = "stop"  # ends a sentence
JOINTS = frozenset(("comma", "and", "then", STOP))
# Any one of these keeps a whole message from being applied.
DOUBTS = frozenset(("negation", "retraction", "question", "condition", "alternative", "hedge"))
FORGOING = "forgoing"  # the value of a negation that only passes something over: `the bun can wait`
# A greeting may stand beside orders. Praise, and a remark on other times or matters, mark a sentence as chat.
CHAT = frozenset(("greeting", "praise", "remark"))
SILENT = frozenset(("filler", "auxiliary", "greeting", "postscript", "bold", "quote"))


def ordinal(word: Word) -> int:
    """The place that `first` or `third` gives, and 0 for any other word."""
    return 1 if word.role == "first" else int(word.value) if word.role == "then" and word.value.isdigit() else 0


def divided(words: Iterable[T], roles: Collection[str] = JOINTS) -> list[list[T]]:
    """Each part ends with the words that divide it from the next."""
    parts: list[list[T]] = []
    for word in words:
        if not parts or (parts[-1][-1].role in roles and word.role not in roles):
            parts.append([])
        parts[-1].append(word)
    return parts


def cut_at_verbs(
    words: Sequence[Word],
    takes_nothing: Callable[[Word], bool],
    is_subject: Callable[[Word], bool] = lambda word: False,
) -> list[list[Word]]:
    """Pieces of one verb each. What is between two verbs goes with the first, unless it leads to the next."""
    pieces: list[list[Word]] = [[]]
    for word in words:
        piece = pieces[-1]
        last = next((place for place, each in enumerate(piece) if each.role == VERB), None)
        if word.role == VERB and last is not None:
            marked = (place for place in range(last + 1, len(piece)) if piece[place].postposed)
            cut = next(marked, len(piece)) if word.verb_last else len(piece)
            objects = [each for each in piece[:last] if each.role != "speaker" and not is_subject(each)]
            if word.verb_last and (objects or takes_nothing(piece[last])):
                cut = last + 1
            elif cut == len(piece) > last + 1 and (piece[-1].role == "speaker" or is_subject(piece[-1])):
                cut -= 1
            pieces[-1:] = piece[:cut], piece[cut:]
        pieces[-1].append(word)
    # A last order may leave its verb out: `C2に進んで小1を強打`.
    last = next((place for place, each in enumerate(pieces[-1]) if each.role == VERB and each.verb_last), None)
    if last is not None and any(each.postposed for each in pieces[-1][last + 1 :]):
        verb, before = pieces[-1][last], pieces[-1][:last]
        if takes_nothing(verb) or any(each.role != "speaker" and not is_subject(each) for each in before):
            pieces[-1:] = pieces[-1][: last + 1], pieces[-1][last + 1 :]
    return pieces
