import io

import budoux
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from hypothesis import given
from hypothesis import strategies as st

from tablepost.draw import (
    MM,
    Document,
    DrawError,
    Drawing,
    Family,
    MeasuredText,
    MissingGlyphs,
    Overflow,
    Run,
    Style,
    parse_runs,
    text_width,
    to_image,
)
from tablepost.draw.breaks import NEVER_FIRST, NEVER_LAST, starts_phrase
from tests.draw.reading import fonts_in, sheets, structure

JAPANESE = "「金魚勇者」は、忘れっぽい隊員たちと（ちょっと不安な）冒険に出るゲームです。さあ、キズのチップを置こう！"
ICON = Drawing(10, 10)
ICON.rect(0, 0, 10, 10, fill="#f00")


def page_with(text, style=Style(20)):  # noqa: B008
    document = Document()
    MeasuredText(parse_runs(text, {"red": ICON}), style).fit(560, 200).draw(document.add_page(600, 240), 20, 20)
    return document.to_bytes()


@pytest.mark.parametrize(
    "text", ["Abúhukü Łódź office", "髙﨑", "김민준", "张伟", "🐟", "𠮷野家", "Ελληνικά кот", "○♥★"]
)
def test_text_is_drawn_embedded_and_copied_as_typed(text):
    pdf = page_with(text)
    assert structure(pdf).pages[0].extract_text().strip() == text
    assert sheets(pdf)[0].inked().size[0] == pytest.approx(text_width(text, Style(20)) / MM, abs=1.6)
    assert set(fonts_in(pdf).values()) == {True}


def test_bold_and_italic_have_fonts_of_their_own():
    names = set(fonts_in(page_with("a **b** *c* あ**い**")))
    assert names == {
        "NotoSans-Regular",
        "NotoSans-Bold",
        "NotoSans-Italic-Regular",
        "NotoSansJP-Regular",
        "NotoSansJP-Bold",
    }


def test_pairs_are_kerned():
    assert text_width("AV", Style(100)) < text_width("A", Style(100)) + text_width("V", Style(100)) - 2


@pytest.mark.parametrize(
    "text",
    [
        "2*3*4",
        "a * b * c",
        "*",
        "** **",
        "{{ 7*7 }}",
        "{{red}}",
        "{blue}",
        "{a|b}",
        "<b>x</b> &amp;",
        "2**3 + 4**2",
        "* a\n* b",
    ],
)
def test_ordinary_text_is_not_markup(text):
    assert parse_runs(text, {"red": ICON}) == [Run(text)]


def test_markup():
    assert parse_runs(r"**{金|きん}魚** *so*\n{red} ***both***", {"red": ICON}) == [
        Run("金", bold=True, ruby="きん"),
        Run("魚", bold=True),
        Run(" "),
        Run("so", italic=True),
        Run("\n"),
        Run("red", icon=ICON),
        Run(" "),
        Run("both", bold=True, italic=True),
    ]


def test_furigana_stand_over_their_word():
    [sheet] = sheets(page_with("あの{金魚|きんぎょ}だ"))
    word, reading = sheet.find("金魚"), sheet.find("きんぎょ")
    assert reading.centre[0] == pytest.approx(word.centre[0], abs=0.5)
    assert word.top - 2 < reading.bottom <= word.top
    assert reading.top >= 20 / MM


@pytest.mark.parametrize("phrases", [True, False])
@pytest.mark.parametrize("width", range(50, 200, 10))
def test_japanese_lines_keep_the_kinsoku_rules(width, phrases):
    lines = MeasuredText(JAPANESE, Style(10), phrases=phrases).lines(width)
    assert "".join(line.text for line in lines) == JAPANESE
    assert all(line.text[0] not in NEVER_FIRST and line.text[-1] not in NEVER_LAST for line in lines)
    assert max(line.width for line in lines) <= width


def test_phrases_are_those_of_budoux():
    phrases = budoux.load_default_japanese_parser().parse(JAPANESE)
    starts = [len("".join(phrases[:count])) for count in range(1, len(phrases))]
    assert [index for index in range(1, len(JAPANESE)) if starts_phrase(JAPANESE, index)] == starts
    assert [line.text for line in MeasuredText("今日は天気です。", Style(10)).lines(60)] == ["今日は", "天気です。"]


@given(
    st.text(st.sampled_from("ab -\n、。「金あ🐟é\u0301\u200d\ufe0fก้ب"), max_size=60) | st.text(max_size=30),
    st.integers(40, 200),
)
def test_no_text_is_lost_in_breaking(text, width):
    paragraph = MeasuredText(text, Style(10))
    lines = paragraph.lines(width)
    assert "".join("".join(line.text for line in lines).split()) == "".join(paragraph.text.split())
    assert all(line.width <= width + 0.01 for line in lines if "ب" not in line.text)


def test_text_shrinks_no_more_than_it_must():
    paragraph = MeasuredText("word " * 40, Style(12))
    block = paragraph.fit(100, 80, 4)
    assert 4 < block.size < 12
    assert block.height <= 80
    with pytest.raises(Overflow, match="least size"):
        paragraph.fit(100, 80, block.size + 0.25)


def test_a_short_text_keeps_its_phrases_and_a_long_one_fills_its_lines():
    short, long = (MeasuredText("今日は天気です。" * count, Style(10)).fit(60, 500).lines[0].text for count in (1, 6))
    assert (short, long) == ("今日は", "今日は天気で")


def test_a_heading_is_balanced():
    lines = MeasuredText("The Very Long Name Of It", Style(10)).fit(115, 40, balance=True).lines
    assert [line.text for line in lines] == ["The Very Long", "Name Of It"]


def test_a_label_is_plain_and_shrinks_and_is_cut():
    document = Document()
    page = document.add_page(400, 200)
    page.label("**Aki** {red}", 10, 30, Style(20))
    assert page.label("Bartholomew", 10, 60, Style(20), width=100, min_size=10) == pytest.approx(100)
    assert page.label("Maximiliana\nthe Magnificent", 10, 90, Style(20), width=100, min_size=16) <= 100
    assert sheets(document.to_bytes())[0].text.split("\n") == ["**Aki** {red}", "Bartholomew", "Maximilian…"]


def test_a_character_that_no_font_has():
    assert MeasuredText("a\ue000b\ue000", Style()).missing == "\ue000"
    assert sheets(page_with("a\ue000b"))[0].text == "a\ufffdb"
    with pytest.raises(MissingGlyphs, match=r"U\+E000"):
        Drawing(9, 9).label("\ue000", 0, 0, Style(), lenient=False)


def test_a_halo_is_drawn_but_not_copied():
    [sheet] = sheets(page_with("AVA\n金{魚|さかな}", Style(40, outline="#00f", outline_width=0.1)))
    assert sheet.text.split() == ["AVA", "金", "魚", "さかな"]
    left, top, right, bottom = sheet.coloured("#000")
    assert sheet.coloured("#00f") == pytest.approx((left - 1.4, top - 1.4, right + 1.4, bottom + 1.4), abs=0.5)


def square_font():
    """An OpenType font with PostScript outlines, whose only letter, A, is a black square."""
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "unused", "A"])
    builder.setupCharacterMap({ord("A"): "A"})
    pen = T2CharStringPen(1000, None)
    pen.moveTo((0, 0))
    for point in ((800, 0), (800, 800), (0, 800)):
        pen.lineTo(point)
    pen.closePath()
    blank = {name: T2CharStringPen(1000, None).getCharString() for name in (".notdef", "unused")}
    builder.setupCFF("Square", {}, {**blank, "A": pen.getCharString()}, {})
    builder.setupHorizontalMetrics(dict.fromkeys((".notdef", "unused", "A"), (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Square", "styleName": "Regular", "psName": "Square"})
    builder.save(file := io.BytesIO())
    return file.getvalue()


def test_a_font_of_ones_own_with_fallback_and_a_made_up_bold():
    family = Family(square_font())

    def ink(text, **style):
        drawing = Drawing(200, 120)
        drawing.label(text, 10, 100, Style(100, font=family, **style))
        return to_image(drawing).convert("L").histogram()[0]

    assert ink("A") == pytest.approx(80 * 80, rel=0.03)
    assert ink("A", bold=True) > ink("A") * 1.05
    pdf = page_with("AB金", Style(20, font=family))
    assert sheets(pdf)[0].text == "AB金"
    assert sorted(name.partition("-")[0] for name in fonts_in(pdf)) == ["NotoSans", "NotoSansJP", "Square"]


@pytest.mark.parametrize(("data", "cause"), [(b"", "not a TrueType"), (b"hello" * 99, "not a"), (b"wOF2" * 9, "WOFF")])
def test_what_is_no_font_is_refused(data, cause):
    with pytest.raises(DrawError, match=cause):
        Family(data)
