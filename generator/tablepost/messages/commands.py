"""What a player may ask of the referee besides orders: each stands on a line of its own."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tablepost.messages.quoting import narrow, unstyled
from tablepost.patterns import on_demand

KEYWORDS = {
    "status": ("status", "状況"),
    "help": ("help", "ヘルプ"),
    "rules": ("rules", "ルール"),
    "resign": ("resign", "投了"),
    "auto": ("auto", "おまかせ"),
    "holiday": ("holiday", "vacation", "休暇"),
    "notify": ("notify", "通知"),
    "say": ("say", "発言"),
    "ask host": ("ask host", "ask the host", "question for the host", "主催者へ", "主催者に質問", "質問"),
}
OFF_WORDS = ("off", "none", "解除", "なし")
ALL_WORDS = ("all", "すべて", "全て", "全部")
NOTIFY_WORDS = {"turn": "turn", "手番": "turn"} | dict.fromkeys(ALL_WORDS, "all")

_ARGUMENTS = {
    "auto": r"(?:[\s:]+(?P<rest>\S+(?:\s+\S+){0,11}))?",
    "holiday": r"(?:[\s:]*(?P<rest>(?:until\s+|for\s+)?\d.{0,20}|" + "|".join(OFF_WORDS) + "))?",
    "notify": rf"(?:[\s:]*(?P<rest>{'|'.join(NOTIFY_WORDS)}))?",
    "say": r"(?:(?:\s*:(?![)(DP](?!\w))|\s)\s*(?P<rest>.*))?",  # the colon of `:)` is kept
    "ask host": r"(?:[\s:,、]+(?P<rest>.*))?",
}
_PATTERNS = {
    name: on_demand(f"(?:{'|'.join(words)}){_ARGUMENTS.get(name, '')}", re.I) for name, words in KEYWORDS.items()
}
_ALLIES_EN = r"(?:team(?:[- ]?mates?|s)?|taem|tema|teem|tean|allies|ally|partners?|(?:my|our) side|friends(?= only))"
_ALLIES_JA = (
    r"(?:自|うちの|私の|自分の|味方|[a-z])?(?:チーム|ﾁｰﾑ|ちーむ|チ[-―‐−]ム|味方|みかた|仲間|なかま)(?:内(?!緒))?"
)
_TEAM = (
    r"(?:(?:only|just)\s+)?(?:(?:to|for|in)\s+)?(?:(?:my|the|our)\s+)?"
    rf"(?:(?:{_ALLIES_EN}|private(?:ly)?|secret(?:ly)?|whisper)(?:[- ]only)?(?![a-z0-9])"
    rf"|(?:{_ALLIES_JA}|内緒|ないしょ|ナイショ|秘密|ひみつ|こっそり)(?:だけ|のみ|限定)?(?:[へにで](?=[\W_]|$))?)"
)
_DECORATION = r"(?:\[/?[a-z]\]|</?[a-z]{1,6}>|[\W_])"
# Any likely way of writing it: talk that was meant for allies must never reach everybody.
_TO_TEAM = on_demand(
    rf"{_DECORATION}{{0,12}}?{_TEAM}(?:\[/[a-z]\]|</[a-z]+>|[*_`~|\"'”’」』)\]}}>】])*[\s:,、—–-]*", re.I
)
_TEAM_ANYWHERE = on_demand(
    rf"[(\[【]{_TEAM}[)\]】]|\b{_ALLIES_EN}[- ]only\b|{_ALLIES_JA}(?:[にへ]?(?:だけ|のみ)|限定)", re.I
)


class Command(NamedTuple):
    name: str  # a key of KEYWORDS; or "say team", or "say to one", which cannot be done
    rest: str = ""

    @property
    def is_talk(self) -> bool:
        return self.name.startswith(("say", "ask"))


def read_command(line: str, names: Sequence[str] = ()) -> Command | None:
    """`names` are the players'."""
    typed = line if _PATTERNS["say"].fullmatch(narrow(line)) else unstyled(line)
    if wrapped := re.fullmatch(r"([*_`]{1,3})(.+?)\1(.*)", typed):
        typed = wrapped[2] + wrapped[3]
    for name in ("say", "ask host"):
        if said := _PATTERNS[name].fullmatch(narrow(typed)):
            words = typed[said.start("rest") :] if said["rest"] else ""
            return talk(words, names) if name == "say" else Command(name, words)
    whole = narrow(typed)
    typed = whole.rstrip(".!?。 ")
    for name, pattern in _PATTERNS.items():
        if name not in ("say", "ask host") and (found := pattern.fullmatch(typed)):
            if "?" in whole[len(typed) :]:  # A question changes nothing: with no setting given, the answer is a guide.
                return Command(name, "?" * (name == "resign"))
            return Command(name, found.groupdict().get("rest") or "")
    return None


def talk(words: str, names: Sequence[str]) -> Command:
    """What follows `say`."""
    if team := _TO_TEAM.match(narrow(words)):
        return Command("say team", words[team.end() :])
    if _TEAM_ANYWHERE.search(narrow(words)):
        return Command("say team", words)
    if re.match(r"\W*(?:to\s+(?:the\s+)?host\b|主催者[へに])", narrow(words), re.I):
        return Command("ask host", words)
    anybody = "|".join(re.escape(narrow(name)) for name in names) or "(?!)"
    to_one = (
        rf"\W*(?:(?:(?:only\s+)?to|only\s+for|for(?=\s+\S+\s+only)|[pd]m)\s+@?(?:{anybody})(?![a-z])"
        rf"|(?:{anybody})(?:さん)?(?:だけ|[へに](?:\W|$)|\s+only\b))"
    )
    return Command("say to one" if re.match(to_one, narrow(words), re.I) else "say", words)
