"""Styles inside a text, stacks, grids and pixels, measured on the printed page."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablepost.draw import parse_runs
from tablepost.press.board_grid import BoardGrid
from tests.draw.fonts import block_font
from tests.press.making import RED_SQUARE, on_card, printed, refusal, write_pack

BODY = '[{text: "{{ body }}", box: safe, size: 12%s}]'
LONG = "The tide turns twice a day, and every boat that lies on the sand then floats off and goes home again. "


def card(cli, body, keys="", **pack):
    write_pack(BODY % keys, f'id,body\nA,"{body}"\n', **pack)
    return printed(cli, "--no-marks")[0]


def test_spans_set_colour_size_and_underline_and_nest(cli):
    sheet = card(cli, "H {red: M {200% blue: N} **W**} {underline lime: o o}")
    assert sheet.text.split()[:6] == ["H", "M", "N", "W", "o", "o"]
    red, blue = sheet.coloured("red", 60), sheet.coloured("blue", 60)
    assert (red.left, red.right) == pytest.approx((sheet.find("M").left, sheet.find("W").right), abs=0.4)
    assert blue.size[1] == pytest.approx(2 * sheet.find("H").size[1], abs=0.4)
    assert blue.bottom == pytest.approx(sheet.find("H").bottom, abs=0.3)
    assert sheet.coloured("lime", 90).bottom > blue.bottom + 0.4


def test_a_large_word_makes_room_for_itself_and_shrinks_with_the_rest(cli):
    sheet = card(cli, "H\\n{40pt: N}\\nK")
    assert sheet.find("H").bottom < sheet.find("N").top < sheet.find("N").bottom < sheet.find("K").top
    sheet = card(cli, "H\\n{200pt: N}\\nK")
    assert on_card(sheet.find("K"))[3] < 85
    assert sheet.find("N").size[1] / sheet.find("H").size[1] == pytest.approx(200 / 12, rel=0.05)


def test_named_styles_and_fonts(cli):
    manifest = 'fonts: {blocks: b.ttf}\nvalues: {ink: red}\nstyles: {odd: {font: blocks, colour: "{{ values.ink }}"}}'
    sheet = card(cli, "x {odd: A} y", manifest=manifest, files={"b.ttf": block_font()})
    assert sheet.colour_at(*sheet.find("A").centre) == (255, 0, 0)
    assert sheet.coloured("red").size == pytest.approx((3.4, 3.4), abs=0.4)


@pytest.mark.parametrize(
    ("body", "warning"),
    [("{trem: Fly}", 'Did you mean "term"'), ("{red: Fly", "never closed"), ("{gem:3}", '"{gem 3}"')],
)
def test_a_slip_prints_as_typed_with_a_warning(cli, body, warning):
    assert body in card(cli, body, manifest="styles: {term: {bold: yes}}\nicons: {gem: red.svg}").text
    assert warning in cli("print", "pack").stderr


def test_a_style_that_depends_on_the_card_is_refused_inside_a_text(cli):
    write_pack(BODY % "", "body\n{own: x}\n", manifest='styles: {own: {colour: "{{ body }}"}}')
    assert "cannot be used inside a text" in refusal(cli)


@given(st.lists(st.sampled_from(["{s: ", "{x: ", "}", "{", "*", "**", "a", " ", "{金|", "き}", "\ufde1"]), max_size=14))
def test_no_letter_is_lost_among_any_braces(parts):
    runs = parse_runs(text := "".join(parts), None, {"s": {"colour": "red"}}.get)
    shown = "".join(run.text + run.ruby for run in runs)
    assert [shown.count(char) for char in "ax金"] == [text.count(char) for char in "ax金"]


def test_keywords_are_whole_words_in_either_language(cli):
    manifest = "keywords: {fly: red, Ward: blue, 飛行: lime}"
    sheet = card(cli, "butterfly FLY flying\\nward Ward\\n低空飛行する", manifest=manifest)
    for colour, word in ("red", "FLY"), ("blue", "Ward"), ("lime", "飛行"):
        assert sheet.coloured(colour, 90) == pytest.approx(sheet.find(word), abs=0.6)
    assert card(cli, "fly", ", keywords: no", manifest=manifest).coloured("red", 90) is None
    write_pack(BODY % "", "body\nfly\n", manifest="keywords: {fly: rde}")
    assert "pack.yaml, line 5, fly" in refusal(cli)


@pytest.mark.parametrize(("fill", "ink"), [("navy", "white"), ("gold", "black")])
def test_a_number_stands_out_inside_its_icon(cli, fill, ink):
    files = {"gem.svg": RED_SQUARE.replace("#f00", fill)}
    sheet = card(cli, "{400%: {gem 1}}", manifest="icons: {gem: gem.svg}", files=files)
    icon, number = sheet.coloured(fill), sheet.find("1")
    assert icon.left < number.left < number.right < icon.right and icon.top < number.top < number.bottom < icon.bottom
    assert sheet.colour_at(number.right - 0.8, number.centre[1]) == ((255,) * 3 if ink == "white" else (0,) * 3)


@pytest.mark.parametrize(("name", "body"), [("💡", "💡"), ("❤️", "❤"), ("❤", "❤️"), ("💡", "{💡}")])
def test_a_bare_emoji_is_its_icon(cli, name, body):
    sheet = card(cli, f"Gain {body}.", manifest=f"icons: {{{name}: red.svg}}")
    assert sheet.coloured("red") and name[0] not in sheet.text


@pytest.mark.parametrize("body", [LONG * 2, "**潮**は一日に二度、Tideと{満|み}ちて引く。" * 4])
def test_justified_lines_reach_both_edges_but_for_the_last(cli, body):
    sheet = card(cli, f"{{red: {body}}}\\n{{blue: So it ends}}", ", align: justify")
    image, (left, top, right, _) = sheet.image(), sheet.coloured("red", 90)
    assert (left, right) == pytest.approx((13.5, 70.5), abs=0.8)
    for line in range(3):
        edge = image.crop((67 * 5, int(top + 6 * line) * 5, 71 * 5, int(top + 6 * line + 6) * 5))
        assert edge.getchannel("G").getextrema()[0] < 128
    assert sheet.coloured("blue", 90).size[0] < 22


def test_letter_spacing_widens_a_word_and_keeps_it_centred(cli):
    assert card(cli, "HHHHH", ", letter_spacing: 5%").find("HHHHH")
    first = card(cli, "{red: HHHHH}", ", align: center").coloured("red", 90)
    second = card(cli, "{red: HHHHH}", ", align: center, letter_spacing: 2mm").coloured("red", 90)
    assert (second.left, second.right) == pytest.approx((first.left - 4, first.right + 4), abs=0.3)


STACK = """
- box: [5, 5, 53, 50]
  gap: 2
  stack:
    - group: [{shape: rect, fill: yellow}, {text: "{{ body }}", size: 12, inset: 1}]
    - {line: [0, 0, 100%, 0], stroke: red, stroke_width: 0.6, when: flavour}
    - {text: "{{ flavour }}", size: 12}
    - {shape: rect, fill: blue, height: 4}
"""


def stacked(cli, body, flavour="Kept"):
    write_pack(STACK, f'id,body,flavour\nA,"{body}",{flavour}\n')
    return printed(cli, "--no-marks")[0]


def test_a_stack_follows_its_text(cli):
    line = 12 * 1.3 * 25.4 / 72
    for lines in 1, 3:
        sheet = stacked(cli, "\\n".join("H" * lines))
        bottom = 7 + lines * line
        assert on_card(sheet.coloured("yellow")) == pytest.approx((5, 5, 58, bottom), abs=0.3)
        assert on_card(sheet.coloured("red"))[1] == pytest.approx(bottom + 1.7, abs=0.3)
        assert on_card(sheet.coloured("blue"))[1] == pytest.approx(bottom + 6 + line, abs=0.3)
    assert on_card(stacked(cli, "", "").coloured("blue"))[1] == pytest.approx(5, abs=0.3)


def test_a_stack_shrinks_together_and_then_names_the_cell(cli):
    sheet = stacked(cli, "H " + LONG * 3)
    assert sheet.find("K").size[1] == pytest.approx(sheet.find("H").size[1], abs=0.02)
    assert sheet.find("H").size[1] < 2.6 and 48 < on_card(sheet.coloured("blue"))[3] <= 55.2
    write_pack(STACK, f'id,body,flavour\nA,"{LONG * 12}",Kept\n')
    assert 'deck.csv, line 2, body: card "A": the stack does not fit' in refusal(cli)


@pytest.mark.parametrize(
    ("front", "cause"),
    [
        ("[{stack: [{image: red.svg}]}]", "needs `height`"),
        ("[{image: red.svg, height: 3}]", "for the elements of a stack"),
        ("[{grid: hex, rows: 3}]", "needs `columns` and `rows`"),
        ("[{grid: square, rows: 3, columns: 3, cell_size: 30}]", "room for cells of 21.0 mm"),
    ],
)
def test_refusals(cli, front, cause):
    write_pack(front)
    assert cause in refusal(cli)


@pytest.mark.parametrize(("shape", "centre"), [("square", (31.5, 49)), ("hex", (31.5, 51.5))])
def test_a_grid_names_its_cells_as_games_do(cli, shape, centre):
    mark = "{shape: rect, inset: 3, fill: red, when: cell.name == 'B2' and cell.column == 2}"
    write_pack(f"[{{grid: {shape}, columns: 3, rows: 2, cell_size: 10, labels: middle, draw: [{mark}]}}]")
    [sheet] = printed(cli, "--no-marks")
    assert all(name in sheet.text for name in BoardGrid(shape, 3, 2).names())
    for found in sheet.find("B2"), sheet.coloured("red"):
        assert found.centre == pytest.approx((10.5 + centre[0], 16.5 + centre[1]), abs=0.3)


def test_pixels_count_at_the_components_dpi(cli):
    write_pack("[{shape: rect, box: [100px, 50px, 120px, 120px], inset: 10px, fill: red}]", component="dpi: 100")
    assert on_card(printed(cli)[0].coloured("red")) == pytest.approx((27.9, 15.2, 53.3, 40.6), abs=0.3)


def test_a_layouts_own_words_in_any_language(cli):
    write_pack("[{text: {de: Selten, fr: Rare}, box: safe}]", manifest="languages: [de-AT, fr]")
    assert "Selten" in printed(cli, lang="de-AT")[0].text and "Rare" in printed(cli, lang="fr")[0].text
