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
    tags, last, following = token.word.tags, _nearest(before), _nearest(after)
    if "causing" in tags:
        return _have(token, before, after)
    if "letting" in tags and any("struck" in each.word.tags for each in after[:4]):  # `lets me1 have it`
        return token.taken_as(VERB, "attack") if _nearest(after, "filler") in ("unit", "kind") else token
    if "afterwards" in tags and last == VERB:
        # 後 is `late` at an order's end, but `then` in `E6に移動後`.
        is_joined = _nearest(before[1:]) == "postposition" and before[0].end == token.start
        return token.taken_as("then") if is_joined or _nearest(after[:2], *JOINTS) else token
    if "remaining" in tags and following in ("kind", "unit", "entry"):  # `that last little one`
        return token.taken_as("filler")
    if "remaining" in tags and following == "filler":
        may_end = "please" in after[0].word.tags or after[0].word.value in ("end", "pause")
        return token if may_end else token.taken_as("state")
    if "kiss" in tags and before and not after:  # `Mia x`
        return token.preferring("filler")
    if "along" in tags and last == "comma":  # `, with Ranger moving to E3`
        said = [each for each in after if each.role not in ("filler", "speaker")][:2]
        is_apart = [each.role for each in said] == ["unit", VERB] and "ongoing" in said[1].word.tags
        return token.taken_as("and") if is_apart else token
    if "unmoved" in tags and last == "hex":  # `E4のまま`
        return token.taken_as(VERB, "pass")
    if "prior" in tags and following == VERB and after[0].word.value in ("move", "fly"):  # `after flying to H4`
        return token.taken_as("and") if "ongoing" in after[0].word.tags else token
    if "staying" in tags:  # そのまま
        last, following = (_nearest(side, "filler", "postposition") for side in (before, after))
        if last in ("unit", "comma") and (following in ("", STOP) or (last, following) == ("unit", "comma")):
            return token.taken_as(VERB, "pass")
    return token


def _have(token: Token, before: Sequence[Token], after: Sequence[Token]) -> Token:
    if [each.role for each in after[:2]] == ["unit", "entry"]:  # `Have Ibis kick`
        return token.taken_as("filler")
    if _nearest(after, "filler", "pronoun", "preposition") != "entry":
        return token
    if before and before[0].word.typed in ("will", ":"):  # `Lion: have a bun`, `she should have a bun`
        return token.taken_as(VERB, "use")
    is_let = any("letting" in each.word.tags for each in before)  # `let medium1 have a flurry`
    return token.taken_as("filler") if is_let and _nearest(before, "filler") in ("unit", "kind") else token


def _nearest(side: Sequence[Token], *skipped: str) -> str:
    """The role of its first word, if it has one."""
    return next((token.role for token in side if token.role not in skipped), "")
