"""Rules that were written for another Markdown program, or in another language."""

from pathlib import Path

import pytest

from tablepost.packs.pack import open_pack
from tablepost.rulebook.book import build_book
from tests.press.making import RED_SQUARE
from tests.rulebook.books import BUILT_IN, MANIFEST, as_markdown, built_in, page_texts, write_pack


def book(folder, text):
    return build_book(write_pack(folder, {"rules.md": f"# Ferry\n\n## Play\n\n{text}\n"}), "en")


def test_footnotes_are_numbered_and_kept(tmp_path):
    made = book(tmp_path, "Ties[^tie] and `[^a]`[^1].\n\n[^1]: [errata](https://example.org/e)\n[^tie]: Oldest wins.")
    text = as_markdown(made).replace("\\", "")
    assert "Ties[1] and `[^a]`[2]." in text and "[2] [errata](https://example.org/e)\n\n[1] Oldest wins." in text
    assert not list(made.warnings)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Deal five.\n{:.aside}", 6, '"{:.aside}" prints as typed'),
        ('<div class="break" id=a></div>', 5, "it is HTML"),
        ("Deal ~~six~~ five.", 5, "struck-out"),
        ("::: tip\nDeal.\n:::", 5, "[!NOTE]"),
        ("Deal.\n\n\\newpage", 7, "TeX"),
        ("Deal[^x].", 5, "has no text"),
        ("Deal.\n\n[Optional]: jokers", 7, "is left out"),
        ("| a | b |\n|---|---|\n| 1 | 2 | 3 |", 7, "3 cells and its table has 2"),
    ],
)
def test_what_is_not_read_is_told_with_its_line(tmp_path, text, line, cause):
    [(place, told)] = book(tmp_path, text).warnings
    assert place.line == line and cause in told


def test_ordinary_text_and_code_get_no_warning(tmp_path):
    text = "If HP <b and ATK > 2,<br>`<div>` [see][x].\n\n```\n<div>\n```\n\n[x]: https://example.org\n\n### A {: #a}"
    assert not list(book(tmp_path, text).warnings)
    assert not [warning for each in BUILT_IN for warning in built_in(*each).warnings]


def test_front_matter_is_left_out_with_a_warning(tmp_path):
    made = build_book(write_pack(tmp_path, {"rules.md": "---\nlayout: page\n---\n# Ferry\n\nDeal.\n"}), "en")
    assert made.title == ["Ferry"] and [place.line for place, _ in made.warnings] == [1]


def test_card_text_keeps_its_words_in_a_book(cli):
    files = {"rules.md": "## Play\n\n{{ values.text }} {gem 2}", "gem.svg": RED_SQUARE}
    write_pack("p", files, 'values: {text: "{red bold: Fly} home"}\nicons: {gem: gem.svg}')
    cli("rules", "p", "--format", "all")
    assert "**Fly** home" in Path("output/p/en/rules.md").read_text()
    assert "Fly home 2" in " ".join(" ".join(page_texts(Path("output/p/en/rules.pdf").read_bytes())).split())


def test_any_language_with_our_words_in_english(cli):
    rules = "# Fähre\n\n## Spiel\n\n{{ tables.c[0].title }}\n\n> [!TIP]\n> Los\n\n{{ by_post('x') }}"
    manifest = MANIFEST.replace("[en]", "[de, pt-BR, fr]") + "tables: {c: c.csv}"
    files = {"rules.de.md": rules, "rules.pt.md": "Regras", "c.csv": "title_de,title_pt\nHund,Cão\n"}
    write_pack("p", files, manifest)
    assert "there is no rules.fr.md" in cli("rules", "p", "--format", "all").stderr
    text = " ".join(page_texts(Path("output/p/de/rules.pdf").read_bytes()))
    assert "Hund" in text and "Tip" in text
    assert '<html lang="pt-BR">' in (page := Path("output/p/pt-BR/rules.html").read_text()) and "Regras" in page


@pytest.mark.parametrize("game", ["goldfish", "friends"])
def test_a_built_in_book_in_a_third_language_is_the_english_one(tmp_path, game):
    write_pack(tmp_path, {}, f"extends: {game}\nlanguages: [de]")
    made = build_book(open_pack(tmp_path), "de")
    assert as_markdown(made) == as_markdown(built_in(game, "en"))
