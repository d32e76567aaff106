"""A user's own Markdown."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tablepost.errors import DataError, Problems
from tablepost.markup.formats import WRITERS
from tablepost.packs.pack import table_pack
from tablepost.rulebook import has_rules, sheet_files
from tablepost.rulebook.book import build_book
from tests.rulebook.books import MANIFEST, as_markdown, page_texts, png, write_pack

RULES = """\
# Harbour

Build the busiest harbour.

- 2–3 players

## Setting up

Deal {{ values.hand }} of the {{ components.cards.count }} cards:

![The ferry](card:cards/Ferry "30%")
![A map](<art/the map.png>)

| Card | Cost |
|---|--:|
{% for card in tables.cards %}
| {{ card.title }} | {{ card.cost * 2 }} |
{% endfor %}

## Summary {: #quick .sheet}

See [the start](#setting-up).
"""
WITH_CARDS = MANIFEST + "tables: {cards: cards.csv}\ncomponents: {cards: {size: poker}}\n"
FILES = {"rules.md": RULES, "cards.csv": "title,cost,copies\nFerry,2,3\nTug,1,1\n", "art/the map.png": png()}


def html_of(tmp_path, text, manifest=MANIFEST, **files):
    book = build_book(write_pack(tmp_path, {"rules.md": text, **files}, manifest), "en").with_furigana()
    return WRITERS["html"].write([block for chapter in book.chapters for block in chapter.whole]).replace("\n", "")


def test_one_file_gives_every_format(cli):
    write_pack("harbour", FILES, WITH_CARDS)
    cli("rules", "harbour", "--format", "all", "-o", "out")
    folder = Path("out/harbour/en")
    endings = ("pdf", "html", "md", "bbcode", "xenforo.bbcode", "bgg.bbcode")
    assert {path.name for path in folder.iterdir()} == {
        *(f"rules{part}.{ending}" for part in ("", "-quick") for ending in endings),
        *("rules-booklet.pdf", "images", "posts"),
    }
    assert "Deal 5 of the 4 cards" in page_texts((folder / "rules.pdf").read_bytes())[0]
    markdown = (folder / "rules.md").read_text(encoding="utf-8")
    assert "| Ferry | 4 |" in markdown
    assert "[Summary](#summary)" in markdown
    images = re.findall(r"\]\((images/.*?)\)", markdown)
    assert len(images) == 2
    assert all((folder / image).read_bytes().startswith(b"\x89PNG") for image in images)
    assert "[tr][td]Tug[/td][td]2[/td][/tr]" in (folder / "rules.xenforo.bbcode").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("Do:\n- a\n  - b", "<p>Do:</p><ul><li>a<ul><li>b</li></ul></li></ul>"),
        ("次は**「攻撃」**です", "<p>次は<strong>「攻撃」</strong>です</p>"),
        ("山札を\n引く and\ngo", "<p>山札を引く and go</p>"),
        ("|a|\n|-|\n|{山|やま}|", "<ruby>山<rp>（</rp><rt>やま</rt>"),
        ("`{山|やま} ![a](b)`", "<code>{山|やま} ![a](b)</code>"),
        ("##\u3000準備\n-\u00a0a", '<h2 id="準備">準備</h2><ul><li>a</li></ul>'),
        ("## Turn {#go}", '<h2 id="go">Turn</h2>'),
        ("# A\n# A", '<h2 id="a">A</h2><h2 id="a-1">A</h2>'),
        ("a <!-- {{ note }}\n to self --> b", "<p>a  b</p>"),
        ("a\n\n<!-- note -->\n\nb", "<p>a</p><p>b</p>"),
        ("a<br>b \\*c\\* 2*3", "<p>a<br>b *c* 2*3</p>"),
        ("<script>alert(1)</script>", "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>"),
        ("<img src=x onerror=y>", "<p>&lt;img src=x onerror=y&gt;</p>"),
        ("[a](javascript:alert(1))", "<p>a</p>"),
        ("3. c\n4. d", '<ol start="3"><li>c</li><li>d</li></ol>'),
        ("> [!TIP]\n> Wait.", "<blockquote><p><strong>Tip</strong></p><p>Wait.</p></blockquote>"),
        ('{{ markdown("- a") }}', "<ul><li>a</li></ul>"),
        ('{{ furigana("{出|で} {出|だ}す") }}\n## a {: .furigana}\n出す', "<rt>だ</rt><rp>）</rp></ruby>す"),
    ],
)
def test_markdown_is_read_as_people_write_it(tmp_path, text, html):
    assert html in html_of(tmp_path, text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_a_file_is_read_however_it_was_saved(tmp_path, encoding):
    saved = "## 準備\r\n\r\nカードを{{ values.hand }}枚ずつ配ります。\r\n".encode(encoding)
    assert html_of(tmp_path, saved) == '<h2 id="準備">準備</h2><p>カードを5枚ずつ配ります。</p>'


@pytest.mark.parametrize("cell", ["a | b", "# [x](http://y) <b>", "![a](missing.png)", "{{ 1 + 1 }}", "`a` _b_ &amp;"])
def test_a_tables_cell_is_never_read_as_markdown(tmp_path, cell):
    source = "{{ tables.cards[0].title }}\n\n| A | B |\n|---|---|\n| {{ tables.cards[0].title }} | z |"
    pack = write_pack(tmp_path, {"rules.md": source, "cards.csv": f'title,cost\n"{cell}",1\n'}, WITH_CARDS)
    html = MarkdownIt().enable("table").render(as_markdown(build_book(pack, "en"))).replace("\u200b", "")
    escaped = cell.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    assert f"<p>{escaped}</p>" in html
    assert f"<td>{escaped}</td>\n<td>z</td>" in html


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{{ valeus.hand }}", 'there is no value called "valeus". Did you mean "values"?'),
        ("{{ values.hands }}", 'there is no value called "hands" here.'),
        ("{{ tables.ships }}", 'there is no value called "ships" here.'),
        ("{{ values }}", "a group of values"),
        ("{% if %}", "this template cannot be read"),
        ("![a](art/map.png)", 'there is no file "art/map.png" in the pack. Did you mean "art/the map.png"?'),
        ('| a |\n|-|\n| ![a]({{ "no" ~ ".png" }}) |', 'there is no file "no.png"'),
        ('{{ icon("gone.svg") }}', 'there is no file "gone.svg"'),
        ("![a](../secret.png)", "is outside the pack"),
        ("![a](%2e%2e/secret.png)", "is outside the pack"),
        ("![a](link.png)", "is a link to a file outside the pack"),
        ("![a](https://example.org/a.png)", "is not in the pack"),
        ("![a](cards.csv)", "cannot be used"),
        ("![a](card:cards/Fery)", 'has no card "Fery". Did you mean "Ferry"?'),
        ("![a](figure:setup)", 'there is no figure "setup"'),
        ('![a](card:cards "900%")', "from 5% to 100%"),
        ("## A {: .shet}", 'Did you mean "sheet"?'),
        ("|" + "a|" * 17 + "\n|" + "-|" * 17, "at most 16 columns"),
        ("> " * 12 + "deep", "nested at most 8 deep"),
    ],
)
def test_a_fault_is_told_with_its_file_and_line_and_nothing_is_written(cli, line, cause):
    Path("secret.png").write_bytes(png())
    before = "# Hhh\n\n{% for n in range(9) %}\nLine {{ n }}.\n\n{% endfor %}\n"
    write_pack("harbour", FILES | {"rules.md": before + line}, WITH_CARDS)
    Path("harbour/link.png").symlink_to(Path("secret.png").resolve())
    error = cli("rules", "harbour", status=1).stderr
    assert f"harbour/rules.md, line {9 if 'no.png' in cause else 7}: " in error
    assert cause in error
    assert not Path("output").exists()


def test_a_dead_link_and_a_missing_glyph_are_warnings(cli):
    write_pack("harbour", {"rules.md": "## Turn\n\n[x](#trun)\n\n\U00013000"})
    warnings = cli("rules", "harbour").stderr
    assert 'line 3: no heading has the anchor "#trun". Did you mean "turn"?' in warnings
    assert "line 5: No font has U+13000" in warnings


def test_a_pack_with_no_rules_or_too_many_is_told_so(cli):
    assert not has_rules(write_pack("harbour", {}))
    assert "Write them in rules.md" in cli("rules", "harbour", status=1).stderr
    write_pack("harbour", {"rules.md": "word " * 50_000})
    assert "at most 200,000 characters" in cli("rules", "harbour", status=1).stderr
    write_pack("harbour", {"rules.md": "\n"})
    assert "has no text" in cli("rules", "harbour", status=1).stderr


def test_a_packs_own_file_comes_before_those_that_it_inherits(tmp_path):
    english = write_pack(tmp_path / "a", {"rules.en.md": "Ours, with {{ monsters|length }}."}, "extends: goldfish")
    assert "Ours, with 30." in as_markdown(build_book(english, "en"))
    assert "ゲームの準備" in as_markdown(build_book(english, "ja"))
    both = write_pack(tmp_path / "b", {"Rules.md": "In {{ lang }}."}, "extends: goldfish")
    assert "In ja." in as_markdown(build_book(both, "ja"))


def test_the_other_language_stands_in_with_a_warning(tmp_path):
    book = build_book(write_pack(tmp_path, {"rules.en.md": "Hello."}), "ja", warnings=(warnings := Problems()))
    assert "Hello." in as_markdown(book)
    assert "there is no rules.ja.md" in next(iter(warnings)).cause


def test_a_second_paper_is_named_in_its_files(tmp_path):
    files = sheet_files(write_pack(tmp_path, {"rules.md": "Hello."}), forms=["pdf"], papers=["a4", "letter"])
    assert set(files) == {f"en/rules{part}{paper}.pdf" for part in ("", "-booklet") for paper in ("", "-letter")}


PIECES = [
    *"#*_`|>-[]()!{}\\ a山\n\n\n",
    *("1. ", "- ", "> ", "## ", "|a|b|\n|-|-|\n", "```", "{山|やま}", "![a](a.png)", '![](a.png "40%")', "[a](#a)"),
    *("> [!EXAMPLE]", "{: .sheet}", "{{ values.hand }}", "<!--", "-->", "\ufdd0", "&#xfdd0;7&#xfdd1;", "\0", "---"),
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_sheets_or_a_clear_error(text):
    pack = table_pack(Path("no such folder"), "harbour", MANIFEST.encode())
    pack.sources[0].held |= {"rules.md": text.encode(), "a.png": png()}
    try:
        files = sheet_files(pack)
    except DataError as error:
        assert all(problem.place.file.endswith("rules.md") for problem in error.problems)
    else:
        assert files["en/rules.pdf"].startswith(b"%PDF")
        assert not re.search("[\ufdd0-\ufdef]", files["en/rules.html"].decode())
