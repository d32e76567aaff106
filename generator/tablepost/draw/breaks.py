"""Where a line may end: at spaces, and in Japanese between phrases and by the kinsoku rules."""

from functools import cache, lru_cache

ICON = "\ufffc"
SPACES = " \u3000"
NEVER_FIRST = frozenset(
    "、。，．・：；？！‼⁇⁈⁉゛゜ヽヾゝゞ々〻ー〜～‐゠…‥）］｝〕〉》」』】〙〗〟｠»’”％‰℃°"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ｡｣､･ｰｧｨｩｪｫｬｭｮｯﾞﾟ"
    ",.:;?!)]}%\u00a0\u202f\u2060"
)
NEVER_LAST = frozenset("（［｛〔〈《「『【〘〖〝｟«‘“｢￥＄＃([{\u00a0\u202f\u2060")
_DASHES = "-‐–—/\u200b"
# BudouX's features look at each run of one, two and three of the six characters round a boundary, in this order.
_FEATURES = ("UW1", "UW2", "UW3", "UW4", "UW5", "UW6", "BW1", "BW2", "BW3", "TW1", "TW2", "TW3", "TW4")


def is_japanese(char: str) -> bool:
    """Whether this is of a script that is written without spaces and may break between any two characters."""
    return (
        "\u2e80" <= char <= "\u9fff"
        or "\uf900" <= char <= "\ufaff"
        or "\uff00" <= char <= "\uff9f"
        or ("\U00020000" <= char <= "\U0003ffff")
    )


def _is_picture(char: str) -> bool:
    return char == ICON or "\U0001f300" <= char <= "\U0001faff" or "\u25a0" <= char <= "\u27bf"


def may_break(text: str, index: int, phrases: bool) -> bool:
    """Whether a line may start with `text[index]`. With `phrases`, Japanese breaks only between phrases."""
    before, after = text[index - 1], text[index]
    if "ぁ" <= before <= "\u9fff" and "ぁ" <= after <= "\u9fff":
        return after not in NEVER_FIRST and (not phrases or starts_phrase(text, index))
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
    return not phrases and _is_picture(before) and _is_picture(after)


def starts_phrase(text: str, index: int) -> bool:
    """BudouX's verdict on one boundary. Only those near a line's end matter, so the rest are never scored."""
    if 3 <= index <= len(text) - 3:
        return _is_boundary(text[index - 3 : index + 3])
    return _is_boundary(text[max(0, index - 3) : index].rjust(3, "\0") + text[index : index + 3].ljust(3, "\0"))


@lru_cache(maxsize=1 << 15)
def _is_boundary(six: str) -> bool:
    weights, threshold = _model()
    runs = (*six, six[1:3], six[2:4], six[3:5], six[:3], six[1:4], six[2:5], six[3:])
    return sum(filter(None, map(dict.get, weights, runs))) > threshold


@cache
def _model() -> tuple[list[dict[str, int]], float]:
    import budoux

    model = budoux.load_default_japanese_parser().model
    return [model.get(name, {}) for name in _FEATURES], sum(sum(each.values()) for each in model.values()) / 2
