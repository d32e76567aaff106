from pathlib import Path

import pytest

from tests.draw.reading import sheets
from tests.press.making import on_card, printed, refusal, write_pack

ICONS = "icons: {coin: red.svg}"


def red_on_card(cli, index=0):
    return on_card(printed(cli)[0].coloured("red", 100), index)


def near(*edges):
    return pytest.approx(edges, abs=0.3)


@pytest.mark.parametrize(
    ("keys", "edges"),
    [
        ("box: [10, 20, 30, 5]", (10, 20, 40, 25)),
        ("box: [0.5in, 2cm, 72pt, ５mm]", (12.7, 20, 38.1, 25)),
        ("box: [50% - 5, 100% - 10 - 1cm, 10, 25%]", (26.5, 68, 36.5, 88)),
        ("box: safe", (3, 3, 60, 85)),
        ("inset: 10", (10, 10, 53, 78)),
        ("box: [10, 20, 30, 10], rotate: 90", (20, 10, 30, 40)),
        ('box: [10, 10, "{{ power * 2 }}", "{{ power }}"]', (10, 10, 24, 17)),
        ("style: wide", (5, 5, 55, 15)),
    ],
)
def test_boxes(cli, keys, edges):
    styles = "styles: {base: {box: [5, 5, 50, 10], fill: blue}, wide: {extends: base, radius: 1}}"
    write_pack(f"- {{shape: rect, fill: red, {keys}}}", "id,power\nA,7\n", manifest=styles)
    assert red_on_card(cli)[:3] == near(*edges[:3])


@pytest.mark.parametrize(
    ("element", "edges"),
    [
        ("{icons: coin, count: 3, box: [5, 5, 50, 10], gap: 2}", (5, 5, 39, 15)),
        ("{icons: [coin, Coin], box: [5, 5, 50, 10], align: right}", (35, 5, 55, 15)),
        ("{icons: coin, count: 10, per_line: 10, box: [5, 5, 50, 10], valign: middle}", (5, 7.5, 55, 12.5)),
        ("{icons: coin, count: 7, cell: 10, box: [5, 5, 50, 40]}", (5, 5, 55, 25)),
        (
            "{repeat: 3, direction: column, box: [5, 5, 10, 60], draw: [{image: coin, when: loop.last}]}",
            (5, 50, 15, 60),
        ),
        ("{repeat: parts, as: p, box: [0, 5, 60, 9], draw: [{shape: rect, fill: '{{ p }}'}]}", (20, 5, 40, 14)),
        (
            "{group: [{shape: rect, fill: red, box: [5, 5, 50, 50%]}], box: [10, 10, 20, 20], clip: rect}",
            (15, 15, 30, 25),
        ),
        ("{include: part.yaml, let: {ink: red}, box: [10, 10, 20, 20]}", (10, 10, 30, 30)),
        ("{path: M0 0 h10 v10 h-10 z, fill: red, box: [7, 8, 1, 1]}", (7, 8, 17, 18)),
        ("{line: [10, 10, 50%, 10], stroke: red, stroke_width: 2}", (10, 9, 31.5, 11)),
        ("{image: red.svg, box: [10, 10, 40, 20], align: left}", (10, 10, 30, 30)),
        ("{image: red.svg, box: [10, 10, 40, 20], fit: cover}", (10, 10, 50, 30)),
    ],
)
def test_elements(cli, element, edges):
    files = {"part.yaml": "- {shape: rect, fill: '{{ ink }}'}"}
    write_pack(f"- {element}", "id,parts\nA,blue red green\n", manifest=ICONS, files=files)
    assert red_on_card(cli) == near(*edges)


@pytest.mark.parametrize(
    ("condition", "shown"),
    [
        ("rare", "AD"),
        ("not rare", "BC"),
        ("rare and cost < 10", "A"),
        ("cost > 2", "BD"),
        ('cost == "010"', "B"),
        ('"{{ Cost == 2 }}"', "A"),
        ("lang == 'ja'", ""),
        ("yes", "ABCD"),
    ],
)
def test_conditions(cli, condition, shown):
    table = "id,rare,cost\nA,yes,2\nB,No,010\nC,,0\nD,あり,１２.5\n"
    write_pack(f"- text: '<{{{{ id }}}}>'\n  inset: 5\n  when: {condition}", table)
    text = printed(cli)[0].text
    assert "".join(name for name in "ABCD" if f"<{name}>" in text) == shown


def test_languages_and_missing_translations(cli):
    layout = '- {text: "{{ name }}/{{ values.unit }}", inset: 5}\n- {text: {en: Cost, ja: コスト}, inset: 20}'
    manifest = "languages: [en, ja]\nvalues: {unit: {en: yen, ja: 円}}"
    write_pack(layout, "id,Name (EN),name_ja\nA,Cat,ねこ\nB,Dog,\n", manifest=manifest)
    [warning] = cli("print", "pack").stderr.splitlines()
    assert warning.startswith('Warning: pack/deck.csv, line 3, name_ja: card "B": there is no ja text')
    for lang, words in (("en", {"Cat/yen", "Dog/yen", "Cost"}), ("ja", {"ねこ/円", "Dog/円", "コスト"})):
        assert words <= set(sheets(Path(f"output/pack/{lang}/deck.pdf"))[0].text.split())


def test_themes_inherit_from_the_first(cli):
    layout = '- {shape: rect, inset: 9, fill: "{{ theme.fill }}"}\n- {text: "{{ theme.word }}", inset: 4}'
    write_pack(layout, manifest="themes: {day: {fill: red, word: Hello}, night: {fill: blue}}")
    assert printed(cli)[0].coloured("red")
    [night] = printed(cli, "--theme", "night")
    assert night.coloured("blue") and "Hello" in night.text
    assert 'Did you mean "night"?' in refusal(cli, "--theme", "nigth")


def test_a_column_may_have_a_built_in_name(cli):
    write_pack(
        '- {text: "{{ theme }} {{ words }} {{ total }} {{ range + 1 }}", inset: 5}',
        "theme,words,total,range\nsea,few,9,2\n",
    )
    assert "sea few 9 3" in printed(cli)[0].text


@pytest.mark.parametrize(
    ("component", "size"),
    [
        ("size: poker", (63.5, 88.9)),
        ("size: 2 x 3in", (50.8, 76.2)),
        ("size: 25\nshape: round", (25, 25)),
        ("size: 20\nshape: square", (20, 20)),
        ("size: 26\nshape: hex", (26, 30)),
        ("size: page", (190, 260)),
        ("size: page\nlandscape: yes", (190, 260)),
    ],
)
def test_sizes(cli, component, size):
    write_pack("- {shape: rect, fill: red}", component=component + "\nbleed: 0")
    found = printed(cli, "--no-marks", "--paper", "letter")[0].coloured("red", 128).size
    assert sorted(found) == pytest.approx(sorted(size), abs=0.5)


def test_a_round_token_has_a_line_to_cut_along(cli):
    write_pack("- {shape: rect, box: bleed, fill: red}", component="size: 20\nshape: round")
    [sheet] = printed(cli)
    token = sheet.coloured("red", 100)
    assert token.size == pytest.approx((23, 23), abs=0.5)
    assert sheet.colour_at(token.left + 1, token.top + 1) == (255, 255, 255)
    assert sheet.image(20).getpixel((round(token.centre[0] * 20), round(token.centre[1] * 20)))[0] == 255
    ray = sheet.image(20).crop(
        (token.centre[0] * 20 + 195, token.centre[1] * 20, token.centre[0] * 20 + 210, token.centre[1] * 20 + 1)
    )
    assert ray.getchannel("R").getextrema()[0] < 60


@pytest.mark.parametrize(
    ("keys", "warns"),
    [("box: [1, 10, 30, 9]", True), ("align: center, valign: middle", False), ("box: [4, 4, 55, 6], rotate: 90", True)],
)
def test_text_outside_the_safe_area_is_a_warning(cli, keys, warns):
    write_pack(f'- {{text: "{{{{ id }}}} and more", {keys}}}')
    assert ('card "A": the text reaches outside the safe area' in cli("print", "pack").stderr) == warns


def test_a_layouts_faults_come_all_at_once(cli):
    write_pack(
        "- {text: Hi, colur: red}\n"
        "- {shape: rect, fill: tomatoe, box: [1, 2, 3 furlongs, 4]}\n"
        "- {txet: Hi}\n"
        "- {text: Hi, style: titel, align: middle}\n"
        "- shape: rect\n  fill: #f00\n"
        "- {text: '{{ id | }}'}\n",
        manifest="styles: {title: {size: 20}}",
    )
    errors = refusal(cli)
    for expected in (
        'front.yaml, line 1, colur: unknown key "colur". Did you mean "colour"?',
        'line 2, fill: "tomatoe" is not a colour. Did you mean "tomato"?',
        'line 2, box: "3 furlongs" is not a length',
        "line 3, txet: an element needs one of the keys",
        'line 4, style: unknown style "titel". Did you mean "title"?',
        'line 4, align: unknown value "middle"',
        "line 6, fill: a colour is needed here. One that starts with # needs quotes",
        "line 7, text: this template cannot be read",
    ):
        assert expected in errors


def test_the_cards_faults_come_all_at_once(cli):
    layout = (
        "- {text: '{{ titel }}'}\n- {shape: rect, fill: '{{ tint }}'}\n"
        "- {icons: '{{ cost }}'}\n- {text: x, when: tint > 1}"
    )
    write_pack(layout, "id,title,tint,cost,copies\nA,a,rde,coin,1\nB,b,red,coni,1\nC,c,red,,lots\n", manifest=ICONS)
    errors = refusal(cli)
    assert errors.count('front.yaml, line 1, text: there is no value called "titel". Did you mean "title"?') == 1
    assert 'deck.csv, line 2, tint: card "A": "rde" is not a colour. Did you mean "red"?' in errors
    assert 'deck.csv, line 3, cost: card "B": there is no icon "coni". Did you mean "coin"?' in errors
    assert "deck.csv, line 4, copies: a whole number" in errors
    assert 'card "B": this template reckons with text' in errors


BUSY = "- {repeat: 90, draw: [{repeat: 90, direction: over, draw: [{shape: rect, when: not n}]}]}"
NESTED = "- " + "{repeat: 100, direction: over, draw: [" * 4 + "{shape: rect}" + "]}" * 4


@pytest.mark.parametrize(
    ("front", "others", "cause"),
    [
        ("- {include: front.yaml}\n- {include: front.yaml}", {}, "includes itself"),
        ("- {shape: rect}\n" * 2001, {}, "at most 2,000 elements"),
        (NESTED, {}, "at most 20,000 elements"),
        ("- {repeat: 501, draw: [{shape: rect}]}", {}, "from 0 to 500"),
        ("- {repeat: range(9999), draw: [{shape: rect}]}", {}, "the limit is 500"),
        ("- {text: '{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}'}", {}, "the limit"),
        ("- {text: '{{ id * 20000 }}'}", {}, "the limit is 10,000"),
        ("- {text: '{{ id.__class__ }}'}", {}, "no value called"),
        ("- {text: '{{ mix }}'}", {}, "function cannot be printed"),
        (BUSY, {"table": "copies\n" + "1000\n" * 9}, "4,000,000 elements in all"),
        ("", {}, "this layout has no elements"),
        ("- {image: ../outside.svg}", {}, "outside the pack"),
        ("- {text: a, font: ../outside.ttf}", {}, "outside the pack"),
        ("- {text: a, font: Comic Sans}", {}, 'no font "Comic Sans"'),
        ("- {text: a}", {"manifest": "styles: {a: {extends: b}, b: {extends: a}}"}, "in a circle"),
        ("- {text: a}", {"table": "id,copies\nA,1001\n"}, "from 0 to 1,000"),
        ("- {text: a}", {"table": "copies\n" + "1000\n" * 21}, "the limit is 20,000"),
        ("- {text: a}", {"table": "id,copies\nA,0\n"}, "nothing to print"),
        ("- {text: a}", {"component": "size: 2000\ncopies: 30"}, "tiles, and the limit is 2,000"),
        ("- {text: a}", {"component": "size: pokre"}, 'Did you mean "poker"?'),
        ("- {text: a}", {"component": "file: Kit"}, "would overwrite kit.pdf"),
    ],
    ids=range(21),
)
def test_refusals(cli, front, others, cause):
    write_pack(front, **others)
    assert cause in refusal(cli)
    assert not Path("output").exists()
