"""`Could you please move Wolf to G7?` has the form of a question, and asks nothing."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from tablepost.referee.lexicon import Token
from tablepost.referee.roles import STOP
from tablepost.referee.word_table import Word


def as_statements(tokens: Sequence[Token], actors: Collection[str]) -> list[Token]:
    """With `please` or thanks, `could you` is only politeness, and its question mark a full stop."""
    line: list[Token] = []
    thanks = any("thanks" in token.word.tags for token in tokens)
    for end, last in enumerate(tokens, 1):
        if last.role == STOP or last.word.typed == "?" or end == len(tokens):
            line += _stated(tokens[len(line) : end], actors, thanks=thanks)
    return line


def _stated(sentence: Sequence[Token], actors: Collection[str], *, thanks: bool) -> Sequence[Token]:
    tags = {tag for token in sentence for tag in token.word.tags}
    # `Can Wolf reach G7, please?` may really ask, and `Wolf should go to G7, please` cannot.
    is_asked = sentence[-1].word.typed == "?"
    is_request = ("asking" in tags and "wondering" not in tags) or ("telling" in tags and not is_asked)
    # Nor does `Wolf should go to G7`.
    is_bidden = not is_asked and any(
        (last.role in actors or "subject" in last.word.tags) and "bidding" in then.word.tags
        for last, then in pairwise(sentence)
    )
    if not (is_bidden or (is_request and ("please" in tags or (thanks and "to_you" in tags)))):
        return sentence
    stated = [
        _respelt(token, "filler", "please" if "to_you" in token.word.tags else "will")
        if {"asking", "telling"} & token.word.tags
        else token
        for token in sentence
    ]
    return [*stated[:-1], _respelt(stated[-1], STOP, ".")] if is_asked else stated


def _respelt(token: Token, role: str, typed: str) -> Token:
    """The sentence may be read again without the thanks beside it."""
    return token._replace(meanings=(Word(role, typed=typed),))
