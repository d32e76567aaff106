"""The words of one player's orders. A piece that they do not know is an unknown word, like any other (O9)."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from tablepost.games.open.data.config import Action, Config, Counter, Zone
from tablepost.games.open.data.naming import Naming
from tablepost.games.open.data.words import BLANK, USUAL_NAMES, WORDS
from tablepost.referee.lexicon import UNKNOWN, Lexicon, Name, Token
from tablepost.referee.orders import evened, words_of
from tablepost.referee.roles import CHAT, JOINTS, SILENT, VERB
from tablepost.referee.word_table import ID, LABEL, Word

ACTION = "action "  # begins the value of a verb that is one of the pack's actions, whose number follows
OWNED = ":"  # in the value of a zone or a counter, stands between its name and its owner's seat
THINGS = ("piece", "zone", "counter", "player", "cell", "die", "dice", "count", "amount", "text", "label")

_PATTERNS = {
    "dice": re.compile(r"\d{0,9}d\d{1,9}(?: ?[+-] ?\d{1,9})?"),
    "amount": re.compile(r"[+=-] ?\d{1,12}"),
    "position": re.compile(r"# ?\d{1,9}|\d{1,9}(?:st|nd|rd|th|番目|枚目)"),
    "times": re.compile(r"[x×] ?\d{1,9}|\d{1,9} ?[x×]"),
    "number": re.compile(r"\d{1,12}"),
}
_CELL = re.compile(r"[a-z]{1,2}\d{1,3}")


def names_of_pack(config: Config) -> Iterator[Name]:
    things: list[tuple[str, Zone | Counter]] = [("zone", zone) for zone in config.zones]
    for role, thing in (*things, *(("counter", counter) for counter in config.counters)):
        if not thing.owner:
            usual = USUAL_NAMES.words("name", " ".join(words_of(thing.name)))
            own = (thing.name, thing.name.replace("_", " "), *thing.titles.values())
            yield from (Name(role, thing.name, text) for text in dict.fromkeys(own))
            yield from (Name(role, thing.name, text, LABEL) for text in (*usual, thing.name.removesuffix("s")))
    for name in config.dice:
        yield from (Name("die", name, text) for text in (name, *USUAL_NAMES.words("name", name)))
    for number, action in enumerate(config.actions):
        for text in dict.fromkeys((action.name, action.name.replace("_", " "), *action.titles.values())):
            yield from (Name(VERB, f"{ACTION}{number}", form, ID) for form in WORDS.inflected(text))


def names_of_faces(config: Config, faces: Iterable[int]) -> Iterator[Name]:
    """A name that is a number is not here: whether it counts pieces or names one depends on the order."""
    for index in faces:
        face = config.faces[index]
        ranked = [(face.id, ID)] * (face.id not in face.titles.values())
        names = [Name("piece", str(index), text, rank) for text, rank in ranked]
        names += (Name("piece", str(index), text) for text in (*face.titles.values(), *face.aliases))
        plurals = (f"{title}s" for title in face.titles.values() if title[-1].isascii() and title[-1].isalpha())
        names += (Name("piece", str(index), text, LABEL) for text in plurals)
        yield from (name for name in names if not evened(name.text).isdecimal())


def action_of(word: Word) -> int | None:
    is_action = word.role == VERB and word.value.startswith(ACTION)
    return int(word.value.removeprefix(ACTION)) if is_action else None


class TableLexicon(Lexicon):
    """Makes one word of `Ben's hand` and of `2 cards`, and of the free text of a seal, a roll or a mark."""

    def __init__(self, config: Config, players: Sequence[str], faces: Iterable[int]) -> None:
        names = [Name("player", str(seat), name) for seat, name in enumerate(players)]
        cells = {"cell": _CELL} if any(zone.board for zone in config.zones) else {}
        super().__init__(WORDS, [*names_of_pack(config), *names, *names_of_faces(config, faces)], cells | _PATTERNS)
        self._config = config
        self._titles = {title.casefold() for face in config.faces for title in face.titles.values() if len(title) > 2}
        self._owned = {("zone", zone.name) for zone in config.zones if zone.owner is not None}
        self._owned |= {("counter", counter.name) for counter in config.counters if counter.owner is not None}

    def scan(self, line: str) -> list[Token]:
        tokens, shown = self._settled(super().scan(line)), evened(line)
        return self._with_seal(tokens, line) or _with_label(_with_purpose(self._joined(tokens, shown), shown), shown)

    def _settled(self, tokens: Sequence[Token]) -> list[Token]:
        """`discard` and `score` are verbs where an order begins, and an action's name means nothing built in."""
        settled: list[Token] = []
        begins = True
        for token, following in zip(tokens, (*tokens[1:], None), strict=False):
            if any(action_of(word) is not None for word in token.meanings):
                kept = (word for word in token.meanings if word.role != VERB or action_of(word) is not None)
                token = token._replace(meanings=tuple(kept))
            word = token.word
            if word.role in (*SILENT, *CHAT) and word.typed.casefold() in self._titles:
                token = token._replace(
                    meanings=(Word(UNKNOWN, typed=word.typed),)
                )  # a piece, and not to be passed over
            elif word.role == "piece" and following and following.role in (VERB, "unit", "random"):
                token = token.preferring("filler").preferring("speaker")  # `I draw a card`, with cards called I and A
            elif settled and settled[-1].role == "zone":
                token = token.preferring("cell")  # `sea C3`, though a card has that id
            elif settled and settled[-1].role == VERB and token.may_be(("position",)):
                token = token.without(("then",))  # `play 2nd`
            is_noun = following is not None and following.role in ("amount", "postposition")
            settled.append(token.preferring(VERB) if begins and not is_noun else token)
            begins = token.role in JOINTS or (begins and token.role in (*SILENT, "speaker", "first"))
        return settled

    def _joined(self, tokens: Sequence[Token], shown: str) -> list[Token]:
        joined: list[Token] = []
        for token in tokens:
            word = token.word
            owned = next((each for each in token.meanings if (each.role, each.value) in self._owned), None)
            linked = len(joined) > 1 and (joined[-1].word.value == "of" or shown[joined[-1].start : token.start] == ".")
            owner = joined[-1 - linked].word if joined else None
            if owned and owner and owner.role == "player" and len(owner.values) == 1 and word.role != VERB:
                word = owned._replace(values=tuple(f"{value}{OWNED}{owner.value}" for value in owned.values))
                start, joined = joined[-1 - linked].start, joined[: -1 - linked]
            elif joined and token.may_be(("unit",)) and (number := _meaning(joined[-1], "number")):
                word, start = number._replace(role="count"), joined.pop().start
            else:
                joined.append(token)
                continue
            joined.append(Token((word._replace(typed=shown[start : token.end]),), start, token.end))
        return joined

    def _with_seal(self, tokens: Sequence[Token], line: str) -> list[Token] | None:
        """All that follows `seal` on its line is its text, as it was typed. So too for an action that takes text."""
        shown = evened(line)
        for place, token in enumerate(tokens):
            verb = next((word for word in token.meanings if self._takes_text(word)), None)
            if verb is None:
                continue
            head, rest = list(tokens[:place]), shown[token.end :]
            said = [each for each in head if each.role not in (*SILENT, "speaker")]
            begins = not any(each.role in (VERB, UNKNOWN, "postposition", *THINGS) for each in head)
            follows = bool(said) and said[-1].role in JOINTS and rest and not token.may_be(("piece",))
            if (
                verb.verb_last
                and said
                and all(each.role in (*SILENT, *JOINTS) for each in tokens[place + 1 :])
                and not follows
            ):
                before = line[: line.rfind(verb.typed)] if verb.typed in line else shown[: token.start]
                head, text = [], re.sub(r"[をでと]?[\s、]*$", "", before)
            elif (begins or follows) and not rest[:1].isalnum():
                starts = [found.end() for found in re.finditer(re.escape(verb.typed), line)]
                text = next((line[at:] for at in starts if evened(line[at:]) == rest.strip()), rest)
                text = text.rstrip(" *_`") if any(each.role in ("bold", "quote") for each in head) else text
            else:
                continue
            text = re.sub(r"^「([^「」]*)」$|^\.$", r"\1", text.strip().lstrip(":：").strip())
            free = Token((Word("text", (text,), text),), token.end, len(shown))
            return [*head, token._replace(meanings=(verb._replace(verb_last=False),)), free]
        return None

    def _takes_text(self, word: Word) -> bool:
        if (action := action_of(word)) is not None:
            return _ends_in_text(self._config.actions[action])
        return (word.role, word.value) == (VERB, "seal")


def lexicon_for(naming: Naming, faces: Sequence[int], *, has_players: bool = True) -> TableLexicon:
    return _lexicon(naming.config, tuple(naming.names) if has_players else (), tuple(faces))


def pack_lexicon(config: Config) -> TableLexicon:
    """With every piece and no players, for what is read with no position at hand."""
    return _lexicon(config, (), range(len(config.faces)))


_lexicon = lru_cache(maxsize=16)(TableLexicon)


def _ends_in_text(action: Action) -> bool:
    """Whether its only blank is the text of a seal or of a roll."""
    openers = {*WORDS.words(VERB, "seal"), *WORDS.words("purpose", "")}
    heads = (order[: found.start()] for order in action.orders for found in BLANK.finditer(order))
    return action.blanks == 1 and any(openers.intersection(words_of(head.replace(":", " "))) for head in heads)


def _meaning(token: Token, role: str, value: str | None = None) -> Word | None:
    return next((word for word in token.meanings if word.role == role and value in (None, word.value)), None)


def _as_one(role: str, tokens: Sequence[Token], shown: str) -> Token:
    text = shown[tokens[0].start : tokens[-1].end].strip(' 「」"“”')
    return Token((Word(role, (text,), text),), tokens[0].start, tokens[-1].end)


def _with_purpose(tokens: list[Token], shown: str) -> list[Token]:
    """`roll 2d6 for the storm`, up to the next order; or `嵐のために2d6を振る`."""
    roll = next((at for at, token in enumerate(tokens) if _meaning(token, VERB, "roll")), None)
    for at, token in enumerate(tokens if roll is not None else ()):
        if token.may_be(("purpose",)) and at > (roll or 0) and at + 1 < len(tokens):
            end = next((end for end in range(at + 2, len(tokens) - 1) if _goes_on(tokens[end : end + 3])), None)
            return [
                *tokens[:at],
                _as_one("text", tokens[at + 1 : end], shown),
                *_with_purpose(tokens[end:] if end else [], shown),
            ]
        if token.may_be(("purpose before",)) and 0 < at < (roll or 0):
            start = max((each + 1 for each in range(at - 1) if tokens[each].role in JOINTS), default=0)
            return [*tokens[:start], _as_one("text", tokens[start:at], shown), *tokens[at + 1 :]]
    return tokens


def _goes_on(tokens: Sequence[Token]) -> bool:
    """Whether another order may begin here."""
    is_order = any(each.role in (VERB, "piece", "amount") for each in tokens[1:])
    return tokens[0].role in ("then", "stop") or (tokens[0].role in JOINTS and is_order)


def _with_label(tokens: list[Token], shown: str) -> list[Token]:
    """In an order to mark, the word before the amount is the mark, whatever else it means."""
    if not any(token.role == VERB and token.word.value == "mark" for token in tokens):
        return tokens
    for end in reversed([at for at, token in enumerate(tokens) if token.role == "amount" and at > 1]):
        last = end - 1 - (tokens[end - 1].role == "postposition")
        start = last
        while start > 1 and tokens[start - 1].end == tokens[start].start:
            if tokens[start - 1].role in ("piece", "postposition", "quote", *JOINTS):
                break
            start -= 1
        if tokens[start - 1].role not in JOINTS:
            tokens = [*tokens[:start], _as_one("label", tokens[start : last + 1], shown), *tokens[end:]]
    return tokens
