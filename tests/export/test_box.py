"""The tuck box: a net that folds up round its cards, on either paper."""

from pathlib import Path

import pypdf
import pypdfium2
import pytest
from PIL import ImageChops, ImageOps

from tablepost.draw import MM
from tablepost.packs.pack import open_pack
from tablepost.press.box.net import HALVES, WHOLE, Size, net
from tablepost.press.box.plan import plan
from tablepost.press.press import Press
from tests.press.making import write_pack


def text_of(path):
    return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(path).pages]


def margins(path):
    """For each page, the least distance in millimetres from any ink to the paper's edge."""
    with pypdfium2.PdfDocument(path) as pdf:
        for page in pdf:
            image = page.render(scale=1.5).to_pil()
            left, top, right, bottom = ImageOps.invert(image.convert("L")).getbbox()
            yield min(left, top, image.width - right, image.height - bottom) / 1.5 / MM


@pytest.mark.parametrize("pieces", [WHOLE, HALVES])
def test_the_net_closes(pieces):
    size = Size(65, 90, 20)
    nets = [net(size, walls) for walls in pieces]
    walls = [panel for each in nets for panel in each.panels if panel.kind != "end"]
    assert [(panel.kind, panel.box.width, panel.box.height) for panel in walls] == [
        ("back", 65, 90), ("side", 20, 90), ("front", 65, 90), ("side", 20, 90),
    ]  # fmt: skip
    ends = {}
    for each in nets:
        assert each.outline.bounds() == pytest.approx((0, 0, each.width, each.height), abs=0.01)
        row = [each.tab, *(panel.box for panel in each.panels if panel.kind != "end")]
        assert [box.x for box in row[1:]] == pytest.approx([box.x + box.width for box in row[:-1]])
        for wall, _, end in zip(*[iter(each.panels)] * 3, strict=True):
            assert (end.box.x, end.box.width, end.box.height) == (wall.box.x, 65, 20)
            ends[wall.kind] = end.box.y - wall.box.y
    assert ends == pytest.approx({"back": -20, "front": 90})


def test_the_tab_is_never_wider_than_the_side_that_it_is_glued_to():
    assert net(Size(65 * MM, 90 * MM, 8 * MM), WHOLE[0]).tab.width < 8 * MM


@pytest.mark.parametrize(("lang", "paper", "words"), [("en", "a4", "for 60 cards"), ("ja", "letter", "カード60枚用")])
def test_goldfish_hero_s_box_holds_all_its_cards(cli, lang, paper, words):
    cli("print", "goldfish", "--only", "box", "--lang", lang, "--paper", paper)
    path = Path("output/goldfish", lang, "box.pdf")
    [text] = text_of(path)
    assert words in text and "65 × 90 × 32 mm" in text and min(margins(path)) >= 5


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("size", "cards", "boxes", "pages"),
    [("mini", 1, 1, 1), ("poker", 54, 1, 1), ("tarot", 78, 1, 2), ("standard", 150, 1, 2), ("standard", 540, 2, 4)],
)
def test_a_box_is_sized_from_its_deck(cli, paper, size, cards, boxes, pages):
    write_pack("[]", f"id,copies\nA,{cards}\n", component=f"size: {size}", manifest="box: yes")
    press = Press(open_pack("pack"), "en")
    planned, cut = plan(press, press.pack.manifest["values"], {}), press.component("deck").cut
    assert planned.size[:2] == pytest.approx((cut.width + 2 * MM, cut.height + 2 * MM))
    assert planned.boxes >= boxes and planned.boxes * planned.size.depth > cards * 0.45 * MM
    cli("print", "pack", "--only", "box", "--paper", paper)
    found = list(margins("output/pack/en/box.pdf"))
    assert len(found) == planned.boxes * len(planned.sheets) >= pages and min(found) >= 4.9


def test_the_front_is_printed_at_true_size(cli):
    box = "box: {colour: white, front: [{shape: rect, inset: 6, fill: red}], thickness: 1}"
    write_pack("[]", "id,copies\nA,10\n", manifest=box)
    cli("print", "pack", "--only", "box")
    with pypdfium2.PdfDocument("output/pack/en/box.pdf") as pdf:
        red, green, _ = pdf[0].render(scale=5 / MM).to_pil().split()
    left, top, right, bottom = ImageChops.subtract(red, green).point(lambda value: 255 * (value > 200)).getbbox()
    assert ((right - left) / 5, (bottom - top) / 5) == pytest.approx((65 - 12, 90 - 12), abs=0.3)


def test_a_bare_table_gets_a_box_when_asked(cli):
    Path("deck.csv").write_text("title,copies\nOrc,20\n")
    cli("print", "deck.csv")
    assert not Path("output/deck-box.pdf").exists()
    cli("print", "deck.csv", "--only", "box")
    assert "for 20 cards" in text_of("output/deck-box.pdf")[0]


@pytest.mark.parametrize(
    ("component", "box", "message"),
    [
        ("", "{holds: dek}", 'Did you mean "deck"'),
        ("", "{color: red}", 'Did you mean "colour"'),
        ("", "{colour: rde}", "line 5, colour"),
        ("size: page", "{holds: deck}", "no box for"),
        ("size: 10", "yes", "no cards for the box"),
    ],
)
def test_a_faulty_box_is_named(cli, component, box, message):
    write_pack("[]", component=component, manifest=f"box: {box}")
    assert message in cli("print", "pack", status=1).stderr
