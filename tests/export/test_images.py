"""PNGs, print-on-demand sizes, the print shop's PDF and the contact sheet."""

import csv
import re
from pathlib import Path

import pypdf
import pytest

from tests.export.looking import BACK, FRONT, black_box, colour_of, coloured, files, near, picture
from tests.press.making import write_pack

OUT = Path("output/pack/en")


def export(cli, to, *options, status=0):
    return cli("export", "pack", "--to", to, *options, status=status)


@pytest.mark.parametrize(
    ("options", "size", "corner"),
    [((), (744, 1039), 0), (("--bleed",), (815, 1110), 35), (("--dpi", 127), (315, 440), 0)],
)
def test_a_png_for_each_face(cli, options, size, corner):
    write_pack(FRONT, coloured(2), back=BACK)
    export(cli, "png", *options)
    for side in ("fronts", "backs"):
        for number in range(2):
            image = picture(OUT / f"png/deck/{side}/00{number + 1}-C{number}.png")
            assert image.size == size and round(image.info["dpi"][0]) == (127 if "--dpi" in options else 300)
            assert near(image.getpixel((size[0] - 1, size[1] - 1)), colour_of(number, side == "backs"))
            assert black_box(image)[:2] == pytest.approx((corner, corner), abs=1)


@pytest.mark.parametrize(("component", "options"), [("shape: round\nsize: 20", ()), ("", ("--rounded",))])
def test_what_is_cut_away_is_transparent(cli, component, options):
    write_pack(FRONT, coloured(1), component=component)
    export(cli, "png", *options)
    image = picture(OUT / "png/deck/fronts/001-C0.png")
    assert image.getpixel((0, 0))[3] == 0 and image.getpixel((image.width // 2, 5))[3] == 255


def test_two_cards_with_one_title_are_two_files(cli):
    Path("deck.csv").write_text("title,body,copies\nOrc,a,3\nOrc,a,1\norc,b,1\n../CON,c,1\n=1+1,d,1\n")
    cli("export", "deck.csv", "--to", "png", "--dpi", 30)
    folder = Path("output/deck/png/deck")
    assert sorted(files(folder / "fronts")) == [
        "001-Orc.png", "002-Orc.png", "003-orc.png", "004-.._CON.png", "005-=1+1.png",
    ]  # fmt: skip
    listed = list(csv.DictReader((folder / "cards.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["card"], row["copies"]) for row in listed[::4]] == [("Orc", "3"), ("'=1+1", "1")]


@pytest.mark.parametrize(
    ("to", "component", "size", "cut"),
    [
        ("thegamecrafter", "size: poker", (825, 1125), (750, 1050)),
        ("thegamecrafter", "size: standard", (825, 1125), (744, 1039)),
        ("thegamecrafter", "size: bridge", (750, 1125), (675, 1050)),
        ("thegamecrafter", "size: tarot", (900, 1500), (825, 1425)),
        ("thegamecrafter", "size: mini", (600, 825), (525, 750)),
        ("thegamecrafter", "size: square", (1125, 1125), (1050, 1050)),
        ("thegamecrafter", "size: 0.5in\nshape: round", (225, 225), (150, 150)),
        ("thegamecrafter", "size: 0.75in\nshape: round", (300, 300), (225, 225)),
        ("thegamecrafter", "size: 1in\nshape: round\nbleed: 0", (375, 375), (300, 300)),
        ("mpc", "size: poker", (822, 1122), (750, 1050)),
        ("mpc", "size: standard", (816, 1110), (744, 1038)),
    ],
)
def test_a_vendor_s_size_is_exact_and_the_bleed_is_full(cli, to, component, size, cut):
    write_pack('[{shape: rect, box: bleed, fill: "#f80"}, {shape: rect, box: card, fill: black}]', component=component)
    assert "has no `back`" in export(cli, to).stderr
    image = picture(OUT / to / "deck/fronts/001-A.png")
    assert image.size == size and image.mode == "RGB"
    left, top, right, bottom = black_box(image)
    assert (right - left, bottom - top) == pytest.approx(cut, abs=2)
    assert (left + right, top + bottom) == pytest.approx(size, abs=1)
    assert image.getpixel((0, 0)) == image.getpixel((size[0] - 1, size[1] - 1)) == (255, 136, 0)


def test_a_landscape_card_is_turned_upright_with_both_tops_on_one_edge(cli):
    write_pack(FRONT, coloured(1, copies=2), back=BACK, component="landscape: yes")
    export(cli, "mpc")
    assert set(files(OUT / "mpc/deck")) == {"fronts/001-C0.png", "fronts/002-C0.png", "back.png", "cards.csv"}
    front, back = (picture(OUT / "mpc/deck" / name) for name in ("fronts/001-C0.png", "back.png"))
    assert front.size == back.size == (816, 1110)
    assert black_box(front)[0] > 600 and black_box(front)[3] < 200
    assert black_box(back)[2] < 200 and black_box(back)[1] > 900


def test_a_size_that_the_vendor_lacks_is_refused_or_scaled(cli):
    write_pack(FRONT, coloured(1), component="size: a6")
    assert "--product scales it to one of: poker, standard" in export(cli, "mpc", status=1).stderr
    assert 'Did you mean "poker"' in export(cli, "mpc", "--product", "pokr", status=1).stderr
    assert "60% of its size" in export(cli, "mpc", "--product", "poker").stderr
    assert picture(OUT / "mpc/deck/fronts/001-C0.png").size == (822, 1122)
    write_pack(FRONT, coloured(1), manifest="  counters: {size: 16, front: []}")
    assert "It is left out" in export(cli, "mpc", "--product", "poker").stderr


@pytest.mark.parametrize(("options", "bleed"), [((), 3), (("--no-bleed",), 0), (("--cmyk",), 3)])
def test_a_pdf_has_one_face_to_a_page_with_its_boxes(cli, options, bleed):
    write_pack(FRONT, coloured(2, copies=2), back=BACK)
    export(cli, "pdf", *options)
    pages = pypdf.PdfReader(OUT / "pdf/deck.pdf").pages
    assert len(pages) == 8
    for page in pages:
        trim, whole = ([side * 25.4 / 72 for side in box] for box in (page.trimbox, page.bleedbox))
        assert trim == pytest.approx([bleed, bleed, 63 + bleed, 88 + bleed], abs=0.01)
        assert whole == pytest.approx([0, 0, 63 + 2 * bleed, 88 + 2 * bleed], abs=0.01)
        assert page.mediabox == page.bleedbox
    [face] = pages[0]["/Resources"]["/XObject"].values()
    operators = set(re.findall(rb" (rg|k)\b", face.get_object().get_data()))
    assert operators == {b"k" if "--cmyk" in options else b"rg"}


def test_a_contact_sheet_shows_every_front_and_back(cli):
    write_pack(FRONT, coloured(30), back=BACK, component="size: mini")
    export(cli, "contact")
    sheet = picture(OUT / "contact/contact.png")
    large = [colour for count, colour in sheet.getcolors(1 << 20) if count > 40_000]
    for wanted in (colour_of(number, back) for number in range(30) for back in (False, True)):
        assert any(near(colour, wanted) for colour in large)


def test_a_failed_export_leaves_the_last_one_as_it_was(cli):
    write_pack(FRONT, coloured(3), manifest="languages: [en, ja]")
    export(cli, "png", "--dpi", 20)
    before = files("output")
    write_pack('[{text: {en: fine, ja: "{{ missing }}"}}]', coloured(2), manifest="languages: [en, ja]")
    assert "missing" in export(cli, "png", "--dpi", 20, status=1).stderr
    assert files("output") == before and [path.name for path in Path("output").iterdir()] == ["pack"]


def test_stale_files_go_and_a_user_s_own_stay(cli):
    other = "  other: {front: []}"
    write_pack(FRONT, coloured(3), back=BACK, manifest=other)
    export(cli, "png", "--dpi", 20)
    (OUT / "png/deck/mine.png").write_bytes(b"mine")
    Path("precious.txt").write_text("mine")
    with (OUT / "png/.tablepost-files").open("a") as ledger:
        ledger.write(f"../../../../precious.txt\n{Path('precious.txt').resolve()}\n")
    write_pack(FRONT, coloured(1), manifest=other)
    export(cli, "png", "--dpi", 20, "--only", "deck")
    assert set(files(OUT / "png/deck")) == {"fronts/001-C0.png", "cards.csv", "mine.png"}
    assert not (OUT / "png/deck/backs").exists() and files(OUT / "png/other") and Path("precious.txt").exists()
    write_pack(FRONT, coloured(1))
    export(cli, "png", "--dpi", 20)
    assert not (OUT / "png/other").exists()


@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (("mpc", "--dpi", 600), 2, "--dpi goes with --to png"),
        (("png", "--rounded", "--bleed"), 2, "cannot go with"),
        (("png", "--dpi", 4800), 1, "Lower --dpi"),
        (("png", "--only", "dek"), 1, 'Did you mean "deck"'),
        (("png", "-o", "pack/pack.yaml"), 1, "Cannot write in"),
    ],
)
def test_a_wrong_call_is_explained(cli, options, status, message):
    write_pack(FRONT, coloured(1))
    assert message in export(cli, *options, status=status).stderr
    assert not Path("output").exists()
