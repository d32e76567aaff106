"""A player's list of units, as people write it. The words are those under `words` in each language's catalogue."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache

from tablepost.errors import excerpt, nearest
from tablepost.games.friends.data.account import hero_kinds
from tablepost.games.friends.data.cells import Index, loosely
from tablepost.games.friends.data.model import MOST_ENTRIES_OF_A_UNIT, Data, Entry, Kind, Recruit
from tablepost.games.friends.data.purchases import Purchases
from tablepost.languages import LANGUAGES
from tablepost.markup.words import Phrase, catalogue
from tablepost.referee.orders import MOST_CHARACTERS
from tablepost.referee.refusal import Unreadable

MOST_LINES, MOST_LINE_CHARACTERS = 200, 600
_BULLET = re.compile(r"^(?:[-*•]\s+|・|[0-9]{1,2}[.)]\s+)")
# A full stop after a number or a short word, as in `1.` and `Mr.`, ends no sentence.
_LINE_END = re.compile(r"[;；。！\n\r]|(?<=[^\s.]{3})\. |! |, (?=(?:I |I'll )?(?:build|take) )", re.I)
_EDGES = " ,、.!:\"'“”「」『』*`"


def say(key: str, /, **arguments: object) -> Phrase:
    return Phrase(f"friends_muster.{key}", **arguments)


def _any_of(words: Iterable[str]) -> str:
    """A pattern. A word is not found inside a longer run of Latin letters or of katakana."""

    def bounded(word: str) -> str:
        first, last = (
            next((run for run in ("[a-z0-9]", "[ァ-ー]") if re.match(run, char, re.I)), "")
            for char in (word[0], word[-1])
        )
        return f"(?<!{first})" * bool(first) + re.escape(word) + f"(?!{last})" * bool(last)

    return f"(?:{'|'.join(map(bounded, sorted(set(words), key=lambda word: (-len(word), word)))) or '(?!)'})"


@cache
def _words(meaning: str) -> str:
    lists = (catalogue("friends_muster", lang)[f"friends_muster.words.{meaning}"] for lang in LANGUAGES)
    return _any_of(word.strip() for each in lists for word in each.split(","))


def _trimmed(text: str, before: str = "", after: str = "") -> str:
    """Without punctuation, or the words of these meanings, at either end."""
    patterns = [f"^{_words(each)}" for each in before.split()] + [f"{_words(each)}$" for each in after.split()]
    while (shorter := re.sub("|".join(patterns), "", text.strip(_EDGES), flags=re.I)) != text:
        text = shorter
    return text


def is_doubt(name: str) -> bool:
    """Before a verb, such a name would read as its negation or the like: `No move E2`."""
    return bool(re.fullmatch(_words("doubt"), name, re.I))


def _name(text: str) -> str:
    """Without the particle after it, but a name in hiragana may end in what looks like one: `かえで`."""
    return re.sub(rf"(?:を|(?<![ぁ-ん]){_words('particle')})$", "", text.strip(_EDGES)).strip(_EDGES)


@dataclass
class Draft:
    """One unit of a list. Where there are `doubts`, the rest is our best reading."""

    typed: str
    name: str = ""
    like: Recruit | None = None  # the ready-made unit that is taken
    kind: Kind | None = None
    entries: list[Entry] = field(default_factory=list)
    doubts: list[tuple[Phrase, Phrase | None]] = field(default_factory=list)  # each with a way out
    is_whole: bool = True  # False if there is no best reading

    def doubt(self, what: Phrase, instead: Phrase | None = None, *, guessed: bool = False) -> "Draft":
        self.doubts.append((what, instead))
        self.is_whole &= guessed
        return self


class ListReader:
    def __init__(self, data: Data, ready: Sequence[Recruit]) -> None:
        self._purchases = Purchases(data)
        self._kinds = Index(hero_kinds(data), "kind")
        self._kind = re.compile(_any_of(name for kind in self._kinds.rows for name in kind.names), re.I)
        self._ready_names = {name: unit for unit in ready for name in (unit.id, *unit.name.values())}
        self._ready = {loosely(name): unit for name, unit in self._ready_names.items()}
        entries = (name for entry in self._purchases.index.rows for name in entry.names)
        self._topic = re.compile(f"{self._kind.pattern}|{_any_of([*self._ready_names, *entries])}", re.I)

    def drafts(self, text: str) -> list[Draft]:
        drafts: list[Draft] = []
        for typed in _lines(text):
            line = _tidied(typed)
            building = drafts[-1] if drafts and drafts[-1].name and not drafts[-1].like else None
            if self._is_doubtful(line):
                drafts.append(Draft(typed).doubt(say("doubtful"), say("how")))
            elif (rest := _after_verb("build", line)) is not None:
                drafts.append(self._built(typed, rest))
            elif (rest := _after_verb("take", line)) is not None and not (building and self._is_shopping(rest)):
                drafts += self._taken(typed, rest)
            elif self._is_models(line):
                drafts += self._taken(typed, line)
            elif self._is_unit_with_no_verb(line):
                drafts.append(self._built(typed, line).doubt(say("no_verb"), guessed=True))
            elif building:
                self._buy(building, self._without_kind(building, line if rest is None else rest))
            elif line:
                drafts.append(Draft(typed).doubt(say("unreadable"), say("how")))
        if not drafts:
            raise Unreadable.because(say("unreadable"), "F56", instead=say("how"))
        return drafts

    def pick(self, text: str) -> str:
        """The lines that bear on the muster, less the chat between them."""
        lines = _lines(text)
        picked: list[str] = []
        for typed, following in zip(lines, [*lines[1:], ""], strict=False):
            line = _tidied(typed)
            # Once a list has begun, whatever might add to it or take it back is read, or refused.
            goes_on = picked and line and (_BULLET.match(typed) or self._topic.search(line) or self._near(line))
            takes_back = picked and re.search(_words("retraction"), line, re.I)
            builds = _after_verb("build", line) and (":" in line or self._topic.search(f"{line} {following}"))
            if goes_on or takes_back or builds or self._is_order(line):
                picked.append(typed)
        return "\n".join(picked)

    def _is_order(self, line: str) -> bool:
        has_verb = re.search(f"{_words('build')}|{_words('take')}", line, re.I)
        taken = _after_verb("take", line)
        return bool(
            ((has_verb or taken) and self._topic.search(line))
            or (taken and nearest(taken, self._ready_names))
            or self._is_models(line)
            or self._is_unit_with_no_verb(line)
        )

    def _is_doubtful(self, line: str) -> bool:
        """No name counts, since `Horn or polearm` and `かなこ` hold words of doubt."""
        line = re.sub(rf"^{_words('build')}:? ?[^\s:?]+ ?:", "", line, flags=re.I)
        return bool(re.search(rf"\?|{_words('doubt')}|{_words('retraction')}", self._topic.sub("_", line), re.I))

    def _model(self, text: str) -> Recruit | None:
        return self._ready.get(loosely(text)) or self._ready.get(loosely(_trimmed(text, after="particle honorific")))

    def _is_models(self, line: str) -> bool:
        """`Bear and Otter`"""
        return bool(self._model(line)) or all(self._model(_trimmed(part, "article")) for part in _listed(line))

    def _is_shopping(self, text: str) -> bool:
        return bool(self._purchases.find(re.split("[,、]", text)[0]).entries)

    def _is_unit_with_no_verb(self, line: str) -> bool:
        head, colon, _ = line.partition(":")
        is_label = re.match(_words("label"), line, re.I)
        return bool(colon and not is_label and self._kind.search(line) and not self._kind.fullmatch(head))

    def _taken(self, typed: str, text: str) -> list[Draft]:
        parts = [text] if loosely(text) in self._ready else _listed(text)
        drafts = []
        for part in filter(None, (_trimmed(part, "article") for part in parts)):
            model, name, *_ = *re.split(_words("called"), part, maxsplit=1, flags=re.I), ""
            model = _trimmed(model, after="particle")
            draft = Draft(typed, _name(name), self._model(model))
            if draft.like is None:
                near = nearest(model, self._ready_names)
                draft.like = self._ready_names.get(near or "")
                instead = say("meant", name=near) if near else say("how")
                draft.doubt(say("unknown_unit", name=excerpt(model)), instead, guessed=bool(near))
            drafts.append(draft)
        return drafts or [Draft(typed).doubt(say("unreadable"), say("how"))]

    def _built(self, typed: str, text: str) -> Draft:
        """The kind may stand after the name or before it, and the name ends at the first colon if there is one."""
        draft = Draft(typed)
        head, colon, rest = text.partition(":")
        if colon:
            rest = self._without_kind(draft, rest)
        if not draft.kind and (found := self._kind.search(head)):
            draft.kind = self._kinds.get(found[0])
            before = _name(_trimmed(head[: found.start()].rstrip(" ("), "article", "article"))
            after = _trimmed(re.sub(f"^{_words('particle')}", "", head[found.end() :]).lstrip(" )"), "called")
            head, rest = (before, f"{after},{rest}") if before else (after, rest)
        if not colon:
            head, more, *_ = *re.split(f"[,、]|{_words('with')}", head, maxsplit=1, flags=re.I), ""
            rest = f"{more},{rest}"
        draft.name = _name(_trimmed(head, "called"))
        if not draft.name or (not colon and " " in draft.name and self._is_shopping(draft.name.split()[-1])):
            draft.doubt(say("no_name"), say("how"))
        self._buy(draft, rest)
        return draft

    def _without_kind(self, draft: Draft, text: str) -> str:
        if draft.kind or not (found := self._kind.search(text)):
            return text
        draft.kind = self._kinds.get(found[0])
        before = _trimmed(re.sub(_words("label"), ",", text[: found.start()], flags=re.I).rstrip(" ("), after="article")
        return f"{before},{_trimmed(text[found.end() :].lstrip(' )'), 'particle')}"

    def _buy(self, draft: Draft, text: str) -> None:
        for part in re.split("[,、]", text):
            entries, unknown = self._purchases.find(_trimmed(part, "with and label", "carrying particle"))
            for word in unknown:
                near = self._near(word)
                instead = say("meant", name=near) if near else say("see_list")
                draft.doubt(say("unknown_entry", name=excerpt(word)), instead, guessed=bool(near))
                entries += self._purchases.find(near or "").entries
            draft.entries += (entry for entry in entries if not entry.innate)
            if max(len(draft.entries), len(draft.doubts)) > MOST_ENTRIES_OF_A_UNIT:
                raise Unreadable.because(say("many_entries", most=MOST_ENTRIES_OF_A_UNIT), "F6", draft.typed)

    def _near(self, word: str) -> str | None:
        return nearest(word, (name for entry in self._purchases.index.rows for name in entry.names))


def _listed(text: str) -> list[str]:
    return re.split(f"[,、&]|{_words('and')}", text, flags=re.I)


def _lines(text: str) -> list[str]:
    lines = list(filter(None, map(str.strip, _LINE_END.split(text[:MOST_CHARACTERS]))))
    is_long = len(text) > MOST_CHARACTERS or any(len(line) > MOST_LINE_CHARACTERS for line in lines)
    if is_long or len(lines) > MOST_LINES:
        raise Unreadable.because(say("too_long", lines=MOST_LINES, characters=MOST_LINE_CHARACTERS))
    return lines


def _tidied(typed: str) -> str:
    line = " ".join(unicodedata.normalize("NFKC", _BULLET.sub("", typed)).replace("’", "'").split())
    # The sender's own sum is dropped, since the answer gives the account.
    total = rf"[(,、]? ?(?:=|{_words('total')}) ?:? ?[0-9]+ ?(?:/ ?[0-9]+)? ?(?:mp|点)?\)?\.?$"
    return _trimmed(re.sub(total, "", line, flags=re.I), "opening courtesy", "courtesy")


def _after_verb(verb: str, line: str) -> str | None:
    """The line without its verb, which comes first, last, or straight after the name. None if it has none."""
    found = re.search(rf"^{_words(verb)}|{_words(f'{verb}_last')}(?=$|[:,、 ])", line, re.I)
    if found is None:
        return None
    before, after = line[: found.start()].strip(_EDGES), line[found.end() :].strip(_EDGES)
    return f"{before}: {after}" if before and after else before or after
