"""Where a line may end: at spaces, and in Japanese between phrases and by the kinsoku rules."""

from functools import cache

ICON = "\ufffc"
SPACES = " \u3000"
NEVER_FIRST = frozenset(
    "、。，．・：；？！‼⁇⁈⁉゛゜ヽヾゝゞ々〻ー〜～‐゠…‥）］｝〕〉》」』】〙〗〟｠»’”％‰℃°"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ｡｣､･ｰｧｨｩｪｫｬｭｮｯﾞﾟ"
    ",.:;?!)]}%\u00a0\u202f\u2060"
)
NEVER_LAST = frozenset("（［｛〔〈《「『【〘〖〝｟«‘“｢￥＄＃([{\u00a0\u202f\u2060")
_DASHES = "-‐–—/\u200b"
# Each of BudouX's features, and the characters round a boundary that it looks at.
_FEATURES = {
    **{f"UW{number}": (number - 4, number - 3) for number in range(1, 7)},
    **{f"BW{number}": (number - 3, number - 1) for number in range(1, 4)},
    **{f"TW{number}": (number - 4, number - 1) for number in range(1, 5)},
}


def is_japanese(char: str) -> bool:
    """Whether this is of a script that is written without spaces and may break between any two characters."""
    return (
        "\u2e80" <= char <= "\u9fff"
        or "\uf900" <= char <= "\ufaff"
        or "\uff00" <= char <= "\uff9f"
        or ("\U00020000" <= char <= "\U0003ffff")
    )


def may_break(text: str, index: int, phrases: bool) -> bool:
    """Whether a line may start with `text[index]`. With `phrases`, Japanese breaks only between phrases."""
    before, after = text[index - 1], text[index]
    if after in SPACES:
        return False
    if before in SPACES:
        return after not in NEVER_FIRST or (after == "." and text[index + 1 : index + 2].isalnum())
    if after in NEVER_FIRST or before in NEVER_LAST:
        return False
    if (before >= "\u2e80" and is_japanese(before)) or (after >= "\u2e80" and is_japanese(after)):
        if before == after == "―" or (before.isdigit() and after.isdigit()):
            return False
        return not phrases or before in "、。" or starts_phrase(text, index)
    if before in _DASHES:
        return index > 1 and text[index - 2].isalpha() and after.isalpha()
    return before == after == ICON and not phrases


def starts_phrase(text: str, index: int) -> bool:
    """BudouX's verdict on one boundary. Only those near a line's end matter, so the rest are never scored."""
    features, score = _model()
    for weights, start, end in features:
        if index + start >= 0:
            score += weights.get(text[index + start : index + end], 0)
    return score > 0


@cache
def _model() -> tuple[list[tuple[dict[str, int], int, int]], float]:
    import budoux

    model = budoux.load_default_japanese_parser().model
    threshold = sum(sum(weights.values()) for weights in model.values()) / 2
    return [(model.get(name, {}), start, end) for name, (start, end) in _FEATURES.items()], -threshold
