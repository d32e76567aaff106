"""Japanese in our web pages can be read on a system that has no Japanese font."""

import re

import pytest

from tablepost.jobs.pages import page
from tablepost.rulebook.book import build_book
from tablepost.rulebook.webpage import webpage
from tests.browser import chromium, needs_chromium
from tests.rulebook.books import write_pack

SAMPLE = "<p><b>Goldfish (金魚)</b></p><h2>勇者</h2><p>Aki, あき</p><p><code>わすれる 1</code></p>"
# A Japanese glyph is as wide as the type is high, and the box of a missing one is narrower.
MEASURE = """<script>
onload = () => {
  const widths = [], texts = document.createTreeWalker(document.getElementById("sample"), NodeFilter.SHOW_TEXT);
  for (let text; text = texts.nextNode();)
    for (const found of text.data.matchAll(/[ぁ-鿿]/g)) {
      const range = new Range();
      range.setStart(text, found.index); range.setEnd(text, found.index + 1);
      widths.push(range.getBoundingClientRect().width / parseFloat(getComputedStyle(text.parentNode).fontSize));
    }
  document.title = `${widths.filter(width => width > 0.8).length} of ${widths.length}`;
};
</script>"""


def rule_sheet(folder, lang):
    pack = write_pack(folder / "own", {"rules.md": f"# Rules\n\n{re.sub('<.*?>', '', SAMPLE)}\n"})
    return webpage(build_book(pack, lang))


def index(folder, lang):
    return page("base.html", lang, title=SAMPLE)


@needs_chromium
@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("make", [rule_sheet, index])
def test_every_japanese_character_is_drawn(tmp_path, make, lang):
    styles = re.search("<style>.*</style>", make(tmp_path, lang).decode(), re.DOTALL)[0]
    head = f'<!doctype html><html lang="{lang}"><meta charset="utf-8">{styles}'
    sample = tmp_path / "sample.html"
    sample.write_text(f'{head}<body><div id="sample">{SAMPLE}</div>{MEASURE}', encoding="utf-8")
    assert re.search("<title>(.*?)</title>", chromium(tmp_path, "--dump-dom", sample.as_uri()))[1] == "10 of 10"
