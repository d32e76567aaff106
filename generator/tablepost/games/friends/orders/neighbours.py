"""Words of a sheet that mean one thing or another by what stands beside them. The word tables tag each kind."""

from collections.abc import Sequence

from tablepost.referee.lexicon import Token
from tablepost.referee.roles import JOINTS, STOP, VERB

_NEAR = 8  # words


def settled(tokens: Sequence[Token]) -> list[Token]:
    return [
        _settled(token, tokens[max(0, place - _NEAR) : place][::-1], tokens[place + 1 : place + _NEAR])
        if token.word.tags
        else token
        for place, token in enumerate(tokens)
    ]


def _settled(token: Token, before: Sequence[Token], after: Sequence[Token]) -> Token:
    """Both sides have the nearest word first."""
    tags = token.word.tags
    if "causing" in tags and _roles(after)[:2] == ["unit", "entry"]:  # `Have Ibis kick`
        return token.taken_as("filler")
    if (
        "causing" in tags and before and before[0].word.typed in ("will", ":")
    ):  # `Lion: have a bun`, `she should have a bun`
        return token.taken_as(VERB, "use") if _roles(after, "filler", "pronoun")[:1] == ["entry"] else token
    if "causing" in tags and any("letting" in each.word.tags for each in before):  # `let medium1 have a flurry`
        is_dealt = _roles(before, "filler")[:1] in (["unit"], ["kind"]) and _roles(after, "filler", "pronoun")[:1] == [
            "entry"
        ]
        return token.taken_as("filler") if is_dealt else token
    if "afterwards" in tags and _roles(before)[:1] == [
        VERB
    ]:  # 後 is `late` at an order's end, but `then` in `E6に移動後`
        is_joined = _roles(before)[1:2] == ["postposition"] and before[0].end == token.start
        return token.taken_as("then") if is_joined or _roles(after[:2], *JOINTS) else token
    if "remaining" in tags and after:  # `that last little one`
        following = after[0].word
        if following.role in ("kind", "unit", "entry"):
            return token.taken_as("filler")
        if following.role == "filler" and "please" not in following.tags and following.value not in ("end", "pause"):
            return token.taken_as("state")
    if "kiss" in tags and before and not after:  # `Mia x`
        return token.preferring("filler")
    if "along" in tags and _roles(said := [each for each in after if each.role not in ("filler", "speaker")])[:2] == [
        "unit",
        VERB,
    ]:
        is_apart = _roles(before)[:1] == ["comma"] and "ongoing" in said[1].word.tags  # `, with Ranger moving to E3`
        return token.taken_as("and") if is_apart else token
    if "unmoved" in tags and _roles(before)[:1] == ["hex"]:  # `E4のまま`
        return token.taken_as(VERB, "pass")
    if "prior" in tags and after and (after[0].role, after[0].word.value) in ((VERB, "move"), (VERB, "fly")):
        return token.taken_as("and") if "ongoing" in after[0].word.tags else token  # `after flying to H4`
    if "staying" in tags:  # そのまま
        last, then = ("".join(_roles(side, "filler", "postposition")[:1]) for side in (before, after))
        if last in ("unit", "comma") and (then in ("", STOP) or (last, then) == ("unit", "comma")):
            return token.taken_as(VERB, "pass")
    return token


def _roles(tokens: Sequence[Token], *skipped: str) -> list[str]:
    return [token.role for token in tokens if token.role not in skipped]
