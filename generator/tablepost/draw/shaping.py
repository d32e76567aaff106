"""From characters to glyphs: choosing a font for each, kerning, and joining."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import groupby

from tablepost.draw.fonts import FALLBACKS, JAPANESE, LATIN, Family, Font, installed
from tablepost.patterns import on_demand

REPLACEMENT = "\ufffd"
_MOST_WORDS_KEPT = 50_000
# Kana, kanji and their punctuation: each is one glyph whatever stands beside it, unless a mark or a selector follows.
_SQUARE = "\u3000-\u3029\u3030-\u3096\u309b-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uff01-\uff9f"
_MODIFIER = "\u0300-\u036f\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef"
_RIGHT_TO_LEFT = "\u0590-\u06ff\u0750-\u077f\ufb1d-\ufdff\ufe70-\ufefc"
_PLAIN_WORDS = re.compile(r"[^ \n]+ *| +|\n")
_MAY_BE_SPECIAL = on_demand("[^\0-\u058f\u2000-\u27ff]")  # `_TOKENS` is slow to compile
_TOKENS = on_demand(
    f"([{_SQUARE}][{_SQUARE}…‥―]*(?![{_MODIFIER}]))"
    f"|([{_RIGHT_TO_LEFT}]+(?: +[{_RIGHT_TO_LEFT}]+)*|[^ \\n][^ \\n{_SQUARE}{_RIGHT_TO_LEFT}]* *| +|\\n)"
)


class GlyphRun:
    """Characters in one font. For each there is an advance, and its glyphs as they are written in a PDF.

    A character that is drawn with the one before it has no code, and no line may break there.
    """

    __slots__ = ("advances", "codes", "font", "glyphs", "missing", "text")

    def __init__(self, font: Font, text: str, advances: Sequence[float], codes: Sequence[str]) -> None:
        self.font = font
        self.text = text
        self.advances = advances
        self.codes = codes
        self.glyphs: list[tuple[int, str]] | None = None  # each glyph and its text, unless they go one to one
        self.missing = ""


class Shaper:
    """Sets text in one cut of a family, and remembers the words that it has set."""

    def __init__(self, family: Family, bold: bool, italic: bool) -> None:
        self._own = family.font(bold, italic)
        self._cut = (bold, italic)
        self._words: dict[str, list[GlyphRun]] = {}

    def shape(self, text: str) -> list[GlyphRun]:
        pieces: list[GlyphRun] = []
        words = self._words
        if text.isascii() or not _MAY_BE_SPECIAL.search(text):
            for word in _PLAIN_WORDS.findall(text):
                pieces += words.get(word) or self._word(word)
        else:
            for square, word in _TOKENS.findall(text):
                pieces += self._square(square) if square else words.get(word) or self._word(word)
        return pieces

    @cached_property
    def _square_font(self) -> Font:
        return self._own if self._own and self._own.glyph("あ") else installed(JAPANESE, *self._cut)

    def _square(self, text: str) -> list[GlyphRun]:
        font, own = self._square_font, self._own
        try:
            advances = list(map(font.advances.__getitem__, text))
        except KeyError:
            for char in text:
                if char not in font.advances:
                    if not (glyph := font.glyph(char)) or (own and own is not font and own.glyph(char)):
                        return self._words.get(text) or self._word(text)
                    font.advances[char], font.codes[char] = font.advance(glyph), f"{glyph:04x}"
            advances = list(map(font.advances.__getitem__, text))
        return [GlyphRun(font, text, advances, list(map(font.codes.__getitem__, text)))]

    def _word(self, word: str) -> list[GlyphRun]:
        pieces = []
        is_simple = self._own is None and word.isascii()
        groups = [(installed(LATIN, *self._cut), word)] if is_simple else groupby(_clusters(word), self._font_for)
        for font, group in groups:
            text = "".join(group)
            if font is None:
                pieces.append(self._stand_in(text))
            elif text == "\n":
                pieces.append(GlyphRun(font, " ", [0], [f"{font.glyph(' '):04x}"]))
            else:
                pieces.append(_shaped(font, text))
        if len(self._words) >= _MOST_WORDS_KEPT:
            self._words.clear()
        self._words[word] = pieces
        return pieces

    def _fonts(self, cluster: str) -> Iterator[Font]:
        if self._own:
            yield self._own
        if "\u20e3" in cluster or ("\u200d" in cluster and cluster[0] > "\u2100"):
            yield installed("NotoEmoji", *self._cut)
        for name in FALLBACKS:
            yield installed(name, *self._cut)

    def _font_for(self, cluster: str) -> Font | None:
        needed = [char for char in unicodedata.normalize("NFC", cluster) if not _is_unseen(char)]
        return next((font for font in self._fonts(cluster) if all(map(font.glyph, needed))), None)

    def _stand_in(self, text: str) -> GlyphRun:
        font = installed(LATIN, *self._cut)
        glyph = font.glyph(REPLACEMENT)
        shown = [index == 0 for cluster in _clusters(text) for index in range(len(cluster))]
        advances = [font.advance(glyph) * first for first in shown]
        piece = GlyphRun(font, REPLACEMENT, advances, [f"{glyph:04x}" * first for first in shown])
        seen = [char for char in text if not _is_unseen(char)]
        piece.missing = "".join([char for char in seen if self._font_for(char) is None] or seen)
        return piece


@lru_cache(maxsize=64)
def shaper(family: Family, bold: bool, italic: bool) -> Shaper:
    return Shaper(family, bold, italic)


def _is_unseen(char: str) -> bool:
    selector = "\ufe00" <= char <= "\ufe0f" or "\U000e0100" <= char <= "\U000e01ef"
    return selector or char == "\n" or unicodedata.category(char) == "Cf"


def _clusters(word: str) -> Iterator[str]:
    """Each letter with its accents, and each emoji with all that is joined to it."""
    start = 0
    for index in range(1, len(word)):
        char = word[index]
        joined = char >= "\u0300" and (
            unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf")
            or "\U0001f3fb" <= char <= "\U0001f3ff"
            or (word[index - 1] == "\u200d" and unicodedata.category(char) == "So")
        )
        # The spaces inside a right-to-left phrase stay with it, so that its words come out in their order.
        if not joined and not (char == " " and unicodedata.bidirectional(word[0]) in ("R", "AL")):
            yield word[start:index]
            start = index
    yield word[start:]


def _shaped(font: Font, text: str) -> GlyphRun:
    import uharfbuzz

    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(char) for char in text])
    buffer.flags = uharfbuzz.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.language = "und"  # or the computer's locale would choose among a font's forms
    buffer.guess_segment_properties()
    uharfbuzz.shape(font.shaper, buffer, {"liga": False} if text.isascii() else None)
    advances, codes = [0] * len(text), [""] * len(text)
    clusters: dict[int, list[int]] = {}
    backwards = buffer.direction == "rtl"
    for info, position in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        glyph, index = info.codepoint, 0 if backwards else info.cluster
        code = f"{glyph:04x}"
        if position.y_offset:
            code = f">]TJ {position.y_offset / 1000:.3f} Ts[<{code}>]TJ 0 Ts[<"
        if position.x_offset:
            code = f">{-position.x_offset}<{code}"
        if kern := font.advance(glyph) + position.x_offset - position.x_advance:
            code += f">{kern}<"
        advances[index] += position.x_advance
        codes[index] += code
        clusters.setdefault(info.cluster, []).append(glyph)
    piece = GlyphRun(font, text, advances, codes)
    if len(clusters) == len(text) == len(buffer):
        piece.glyphs = [(glyphs[0], text[start]) for start, glyphs in clusters.items()]
        return piece
    starts = sorted(clusters)
    piece.glyphs = [
        meaning
        for start, end in zip(starts, [*starts[1:], len(text)], strict=False)
        for meaning in _meanings(font, clusters[start], text[start:end])
    ]
    return piece


def _meanings(font: Font, glyphs: list[int], text: str) -> Iterator[tuple[int, str]]:
    """What each glyph of a cluster gives when it is copied."""
    if len(glyphs) == 1:
        yield glyphs[0], text
        return
    own = {font.glyph(char): char for char in text}
    rest = "".join(char for char in text if font.glyph(char) not in glyphs)
    for glyph in glyphs:
        yield glyph, own.get(glyph, rest)
        if glyph not in own:
            rest = ""
