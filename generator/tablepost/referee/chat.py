"""Telling the sentences that bear on a game from the greetings and chat round them.

What might be an order, or might qualify one, is never taken for chat: the reader then reads it or refuses it.
"""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from tablepost.referee.asides import is_a_roll_call
from tablepost.referee.lexicon import UNKNOWN, Token
from tablepost.referee.reasons import less_reason
from tablepost.referee.roles import CHAT, DOUBTS, JOINTS, STOP, VERB, divided
from tablepost.referee.word_table import Word

# Those that chat seldom has, so that they count even in a sentence on another matter.
_GRAVE_DOUBTS = ("retraction", "condition", "alternative", "hedge")


class ChatFilter(NamedTuple):
    things: Collection[str]  # the roles, beside `verb`, that make a sentence bear on the game
    people: Collection[str]  # those of them that can be greeted
    sender: tuple[str, str]
    drops_unknown: bool  # whether a sentence with no known word at all is chat
    actors: Collection[str]  # the roles that carry orders out
    is_others: Callable[[Word], bool]  # whether a word names somebody to whom the sender gives no orders

    def unsigned(self, lines: Sequence[Sequence[Token]]) -> list[Sequence[Token]]:
        lines = self._less_signature(lines) if self.drops_unknown else list(lines)
        sentences = _sentences(lines)
        if len(sentences) > 1 and self._signs_off(sentences[-2][1], sentences[-1][1]):
            place, name = sentences[-1]
            lines[place] = lines[place][: -len(name)]
        for place, sentence in sentences:
            if self._is_introduction(sentence):  # `Ben here`, `Choです`
                lines[place] = [token for token in lines[place] if token not in sentence]
            if self._bearing(sentence) and not self._is_chat(sentence):
                break
        return lines

    def kept(self, lines: Sequence[Sequence[Token]]) -> list[list[Token]]:
        """Each line, less its chat."""
        kept: list[list[Token]] = [[] for _ in lines]
        has_begun = False
        for place, whole in _sentences(lines):
            sentence = less_reason(whole, self.things, self.actors, self.is_others)
            if not self._is_chat(sentence, has_begun=has_begun) and (has_begun or not self._is_opening(sentence)):
                kept[place] += self._trimmed(sentence)
                has_begun = True
        return kept

    def _is_opening(self, sentence: Sequence[Token]) -> bool:
        """`Ben here`, `Sorry I couldn't write sooner`: before any order, these deny or call nothing."""
        if self._bearing(sentence):
            return self._is_introduction(sentence)
        doubted = [part for part in divided(sentence) if _has(part, DOUBTS)]
        is_excuse = bool(doubted) and all(_has(part, ("greeting",)) and _has(part, (UNKNOWN,)) for part in doubted)
        return self.drops_unknown and is_excuse and not _has(sentence, _GRAVE_DOUBTS)

    def _is_introduction(self, part: Sequence[Token]) -> bool:
        is_sender = [(token.role, token.word.value) for token in self._bearing(part)] == [self.sender]
        return is_sender and any(token.may_be(("introduction",)) for token in part) and not _has(part, DOUBTS)

    def _less_signature(self, lines: Sequence[Sequence[Token]]) -> list[Sequence[Token]]:
        """From a farewell or the sender's name on, lines such as an address, which may seem to hold a hex or a card."""
        end = len(lines)
        for place in reversed(range(1, len(lines))):
            line, bearing = lines[place], self._bearing(lines[place])
            others = [token for token in bearing if (token.role, token.word.value) != self.sender]
            is_vague = _has(line, (UNKNOWN,)) and not _has(others, self.people)
            if _has(line, (VERB, *_GRAVE_DOUBTS, "negation", "postscript")) or (others and not is_vague):
                break
            is_name = bearing and (is_vague or place < len(lines) - 1)
            if not others and not _has(line, DOUBTS) and (is_name or _has(line, ("greeting",))):
                end = place
        return [*lines[:end], *([] for _ in lines[end:])]

    def _bearing(self, tokens: Sequence[Token]) -> list[Token]:
        return [token for token in tokens if token.role == VERB or token.role in self.things]

    def _is_ornament(self, tokens: Sequence[Token]) -> bool:
        """No more of the game than somebody's name, or a sign such as ♥."""
        bearing = self._bearing(tokens)
        return len(bearing) < 2 and all(
            token.role in self.people or not any(map(str.isalnum, token.word.typed)) for token in bearing
        )

    def _signs_off(self, before: Sequence[Token], last: Sequence[Token]) -> bool:
        """`Thanks,` and then a name."""
        is_plain = not _has(last, (UNKNOWN, *DOUBTS))
        return is_plain and self._is_ornament(last) and _has(before, CHAT) and self._is_chat(before)

    def _is_chat(self, sentence: Sequence[Token], *, has_begun: bool = False) -> bool:
        bearing, is_remark = self._bearing(sentence), _has(sentence, ("remark",))
        if _has(sentence, _GRAVE_DOUBTS if is_remark and not bearing else DOUBTS):
            return False
        if not bearing and is_a_roll_call(sentence):
            return False
        if not bearing:
            return self.drops_unknown or _has(sentence, CHAT) or not _has(sentence, (UNKNOWN,))
        with_verbs = [part for part in divided(sentence) if any(token.role == VERB for token in part)]
        if with_verbs:
            # After an order, `さっき来た小4を攻撃` is likelier one more than a memory.
            is_more = has_begun and is_remark and _has(sentence, self.actors)
            return all(map(_is_comment, with_verbs)) and not is_more
        # `Well done, Ben!`, `Kate is in trouble`
        describes = self.drops_unknown and _has(sentence, ("auxiliary",)) and _has(sentence, (UNKNOWN, "state"))
        if all(token.role in self.people for token in bearing) and len(bearing) == 1:
            return describes or _has(sentence, CHAT)
        return _has(sentence, CHAT) and self._is_ornament(sentence)

    def _trimmed(self, sentence: list[Token]) -> list[Token]:
        """Less a greeting at either end, as in `Sorry to be slow, Wolf waits`, and less the talk round bold orders."""
        bold = [place for place, token in enumerate(sentence) if token.role == "bold"]
        if self.drops_unknown and len(bold) == 2 and _has(inside := sentence[bold[0] : bold[1] + 1], (VERB,)):
            outside = sentence[: bold[0]] + sentence[bold[1] :]
            if not self._bearing(outside) and not _has(outside, ("remark", *DOUBTS)):
                return inside
        parts = divided(sentence, ("comma",))
        if parts[1:] and self._is_introduction(parts[0]) and _has(sentence, (VERB,)):
            del parts[0]
        # `Good luck, Ben and Cho` calls nobody, so its greeting stays and is refused.
        others = [token for part in parts[1:] for token in part]
        is_address = all(
            token.role in (*self.people, "and", "comma", STOP, "filler", "postposition") for token in others
        )
        for end in (-1,) if is_address and _has(others, self.people) else (0, -1):
            while len(parts) > 1 and self._is_greeting(parts[end]):
                del parts[end]
                if end == 0 and parts[0][1:] and parts[0][0].word.value == "but":  # `Sorry, but I draw`
                    del parts[0][0]
        return [token for part in parts for token in part]

    def _is_greeting(self, part: Sequence[Token]) -> bool:
        if _has(part, (VERB, *DOUBTS)) or not self._is_ornament(part):
            return False
        return _has(part, ("greeting",)) or (_has(part, ("praise",)) and not _has(part, (UNKNOWN, "remark")))


def _sentences(lines: Sequence[Sequence[Token]]) -> list[tuple[int, list[Token]]]:
    return [(place, sentence) for place, line in enumerate(lines) for sentence in divided(line, (STOP,))]


def _is_comment(part: Sequence[Token]) -> bool:
    """`I always forget the star`, `Nice attack`"""
    roles = [token.role for token in part if token.role not in ("filler", "postposition", *JOINTS)]
    # With a second verb, as in `kick what hit me earlier`, only a part of it is about the past.
    is_remark = "remark" in roles and "greeting" not in roles and roles.count(VERB) == 1
    return is_remark or roles[: roles.index(VERB)][-1:] == ["praise"]


def _has(tokens: Sequence[Token], roles: Collection[str]) -> bool:
    """A doubt counts even if it is only a word's second meaning."""
    return any(token.role in roles or (token.may_be(DOUBTS) and token.may_be(roles)) for token in tokens)
