import io
import re
from functools import cache

import pypdf
import pypdfium2
import pytest

from tablepost.draw import MM
from tablepost.errors import Problems
from tablepost.markup.document import plain
from tablepost.rulebook import sheet_files
from tablepost.rulebook.book import build_book
from tablepost.rulebook.pdf.pages import book_pdf, booklet_pdf, sheet_pdf
from tests.rulebook.books import BUILT_IN, MANIFEST, bookmarks, built_in, page_texts, png, write_pack

SIZES = {"a4": (210 * MM, 297 * MM), "letter": (612, 792)}


@cache
def built_in_pdf(game, lang, paper):
    return book_pdf(built_in(game, lang).with_furigana(), paper)


def own_pdf(tmp_path, text, make=book_pdf, **files):
    return make(build_book(write_pack(tmp_path, {"rules.md": text, **files}), "en"), "a4")


def assert_within_margins(pdf):
    for number, page in enumerate(pypdfium2.PdfDocument(pdf), 1):
        (width, height), text = page.get_size(), page.get_textpage()
        for left, bottom, right, top in map(text.get_rect, range(text.count_rects())):
            assert min(left, bottom, width - right, height - top) > 8 * MM, number


@pytest.mark.parametrize(("game", "lang"), BUILT_IN)
def test_the_contents_and_bookmarks_lead_to_their_pages(game, lang):
    paper = "a4" if lang == "ja" else "letter"
    pdf, book = built_in_pdf(game, lang, paper), built_in(game, lang)
    texts, marks = page_texts(pdf), dict(bookmarks(pdf))
    assert pypdfium2.PdfDocument(pdf)[0].get_size() == pytest.approx(SIZES[paper], abs=0.1)
    contents = pypdfium2.PdfDocument(pdf)[1].get_textpage()
    reader = pypdf.PdfReader(io.BytesIO(pdf))
    page_numbers = {page.indirect_reference.idnum: number for number, page in enumerate(reader.pages, 1)}
    for heading, link in zip(book.contents(), reader.pages[1]["/Annots"], strict=False):
        line = "".join(contents.get_text_bounded(*link.get_object()["/Rect"]).split())
        number = page_numbers[link.get_object()["/Dest"][0].idnum]
        title = "".join(plain(heading.content).split())
        assert line == f"{title}{number}"
        assert (plain(heading.content), number) in bookmarks(pdf)
    assert len(marks) > len(book.contents())
    assert all(str(number) in text[-40:] for number, text in enumerate(texts[1:], 2))
    assert_within_margins(pdf)


@pytest.mark.parametrize(("game", "lang"), BUILT_IN)
@pytest.mark.parametrize("paper", SIZES)
def test_each_sheet_is_one_page_in_type_that_can_be_read(game, lang, paper):
    book = built_in(game, lang).with_furigana()
    assert [anchor for anchor, _ in book.sheets()] == ["quick", "post"]
    for _, chapter in book.sheets():
        [page] = pypdf.PdfReader(io.BytesIO(sheet_pdf(book, chapter, paper))).pages
        sizes = [float(size) for size in re.findall(rb"Tf (\S+) 0 ", page.get_contents().get_data())]
        assert sorted(sizes)[len(sizes) * 2 // 3] >= 8


def test_a_long_table_carries_its_header_on_and_loses_no_row(tmp_path):
    rows = "".join(f"| row{number}x | {number} |\n" for number in range(120))
    texts = page_texts(own_pdf(tmp_path, f"| Cargo | Price |\n|---|--:|\n{rows}"))
    assert len(texts) == 4
    assert all(text.count("Cargo Price") == 1 for text in texts)
    assert re.findall(r"row(\d+)x", "".join(texts)) == [str(number) for number in range(120)]


def test_a_narrow_table_that_fits_a_page_is_set_in_two_halves(tmp_path):
    rows = "".join(f"| row{number}x |\n" for number in range(41))
    [text] = page_texts(own_pdf(tmp_path, f"| Cargo |\n|---|\n{rows}"))
    assert text.count("Cargo") == 2
    assert re.findall(r"row(\d+)x", text) == [str(number) for number in range(41)]


@pytest.mark.parametrize("following", ["Body one.", "| Body |\n|---|\n| a |\n| b |", "![Body](a.png)", "- Body\n- b"])
def test_no_heading_is_left_at_the_foot_of_a_page(tmp_path, following):
    sections = (f"## Head{n}x\n\n### Sub{n}x\n\n{following}\n\n" + "Filler.\n\n" * (n % 7) for n in range(45))
    for text in page_texts(own_pdf(tmp_path, "".join(sections), **{"a.png": png()}))[2:]:
        assert re.fullmatch(r"(HSB)*", "".join(word[0] for word in re.findall(r"Head\d|Sub\d|Body", text)))


@pytest.mark.parametrize(
    "text",
    [
        "x" * 3000,
        "# " + "Title " * 300,
        "## " + "word " * 3000,
        "| a | b |\n|---|---|\n| " + "word " * 4000 + "| b |",
        "|" + " unbreakable_heading |" * 16 + "\n|" + "---|" * 16,
        "> [!TIP] Long\n" + ">\n> Paragraph.\n" * 150,
        "".join(f"{'  ' * depth}- level\n" for depth in range(8)),
        "```\n" + "line of code\n" * 200 + "```",
        "![a](tall.png) " * 20,
        "-\n-\n\n>\n\n##\n\n| |\n|-|",
    ],
    ids=range(10),
)
def test_odd_text_stays_inside_the_margins(tmp_path, text):
    for make in book_pdf, booklet_pdf:
        assert_within_margins(own_pdf(tmp_path, text, make, **{"tall.png": png(size=(10, 900))}))


def test_the_booklet_reads_straight_through_once_it_is_folded(tmp_path):
    pdf = own_pdf(tmp_path, "".join(f"Line{number}x\n\n" for number in range(170)), booklet_pdf)
    sides = pypdfium2.PdfDocument(pdf)
    width, height = sides[0].get_size()
    assert (len(sides), width, height) == pytest.approx((4, 297 * MM, 210 * MM), abs=0.1)
    left, right = (
        [side.get_textpage().get_text_bounded(edge, 0, edge + width / 2, height) for side in sides]
        for edge in (0, width / 2)
    )
    folded = [right[0], left[1], right[2], left[3], right[3], left[2], right[1], left[0]]
    assert re.findall(r"Line(\d+)x", "".join(folded)) == [str(number) for number in range(170)]


def test_icons_are_drawn_in_the_line_and_furigana_above_it(tmp_path):
    files = {"rules.md": "Take {gem} from the {山|やま}.", "gem.png": png("#ff00ff", (20, 20))}
    pack = write_pack(tmp_path, files, MANIFEST + "icons: {gem: gem.png}\n")
    [page] = pypdfium2.PdfDocument(sheet_files(pack, forms=["pdf"])["en/rules.pdf"])
    text = page.get_textpage()
    word, reading, take = (text.get_charbox(text.get_text_range().index(char)) for char in "山やT")
    assert reading[1] > word[3] - 1
    assert reading[3] - reading[1] < 0.7 * (word[3] - word[1])
    picture = page.render(scale=2).to_pil().convert("RGB")
    y = round(2 * (page.get_height() - (take[1] + take[3]) / 2))
    assert (255, 0, 255) in [picture.getpixel((x, y)) for x in range(picture.width)]


def test_a_sheet_that_cannot_fit_one_page_runs_on_with_a_warning(tmp_path):
    pack = write_pack(tmp_path, {"rules.md": "Hello.\n\n## Summary {: .sheet}\n\n" + "A line.\n\n" * 300})
    pdf = sheet_files(pack, forms=["pdf"], warnings=(warnings := Problems()))["en/rules-summary.pdf"]
    assert "".join(page_texts(pdf)).count("A line.") == 300
    [warning] = warnings
    assert str(warning).endswith('rules.md, line 3: "Summary" does not fit on one page, and runs on.')


def test_the_same_source_gives_the_same_bytes(tmp_path):
    assert own_pdf(tmp_path, "# A\n\n## B\n\nC") == own_pdf(tmp_path, "# A\n\n## B\n\nC")
