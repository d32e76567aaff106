"""`Could you please move Wolf to G7?` has the form of a question, and asks nothing."""

from collections.abc import Iterator, Sequence

from tablepost.referee.lexicon import Token
from tablepost.referee.roles import STOP

_REQUEST = "request"


def as_statements(tokens: Sequence[Token]) -> Iterator[Token]:
    """In a sentence that says `please`, its `could you` is only politeness, and its question mark a full stop."""
    start = 0
    for end, last in enumerate(tokens, 1):
        if last.role == STOP or last.meanings[0].typed == "?" or end == len(tokens):
            sentence, start = tokens[start:end], end
            parts = [next((word.value for word in each.meanings if word.role == _REQUEST), "") for each in sentence]
            # `Can Wolf reach G7, please?` may really ask, and `Wolf should go to G7, please` cannot.
            is_asked = last.meanings[0].typed == "?"
            is_request = "please" in parts and ("asking" in parts or ("telling" in parts and not is_asked))
            for token, part in zip(sentence, parts, strict=True):
                word = token.meanings[0]
                if is_request and (part or word.typed == "?"):
                    yield token._replace(meanings=(word._replace(role="filler" if part else STOP, values=("",)),))
                else:
                    yield token._replace(meanings=tuple(each for each in token.meanings if each.role != _REQUEST))
