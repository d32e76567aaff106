"""The HTML page, in headless Chromium."""

import html
import json
import re

import pytest

from tablepost.rulebook.book import build_book
from tablepost.rulebook.webpage import webpage
from tests.browser import chromium, needs_chromium
from tests.rulebook.books import BUILT_IN, built_in, page_texts, write_pack

PHONE = 360
HOSTILE = f"""\
# <script>document.title = "run"</script>

## <img src=x onerror="document.title = 'run'">

{"unbroken" * 60}

|{" A_wide_column |" * 12}
|{"---|" * 12}
|{" cell |" * 12}

```
{"code " * 80}
```
"""
# A window cannot be as narrow as a phone, but a frame can.
MEASURE = """
<script>
onload = () => {
  const found = {};
  for (const frame of document.querySelectorAll("iframe")) {
    const page = frame.contentDocument, all = query => [...page.querySelectorAll(query)];
    const last = all("nav a").pop();
    const target = last && page.getElementById(decodeURIComponent(last.hash.slice(1)));
    found[frame.name] = {
      title: page.title,
      width: page.documentElement.scrollWidth,
      scrolling_tables: all(".table").filter(table => table.scrollWidth > table.clientWidth + 1)
        .map(table => table.innerText.slice(0, 40)),
      pictures: all("img").length,
      broken: all("img").filter(image => !image.naturalWidth).length,
      dead_links: all("a[href^='#'], use").map(link => decodeURIComponent(link.getAttribute("href").slice(1)))
        .filter(anchor => !page.getElementById(anchor)),
      last_chapter: target && target.tagName,
      fetched: frame.contentWindow.performance.getEntriesByType("resource").map(entry => entry.name),
      scripts: all("script").length,
      fonts: [...page.fonts].map(font => font.status),
      ruby_above: all("ruby").slice(0, 20).every(ruby =>
        ruby.querySelector("rt").getBoundingClientRect().top < ruby.getBoundingClientRect().top),
      type_size: parseFloat(frame.contentWindow.getComputedStyle(page.body).fontSize),
    };
  }
  document.body.innerHTML = "<pre></pre>";
  document.querySelector("pre").textContent = JSON.stringify(found);
};
</script>
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    for game, lang in BUILT_IN:
        (folder / f"{game}-{lang}.html").write_bytes(webpage(built_in(game, lang).with_furigana()))
    (folder / "hostile.html").write_bytes(webpage(build_book(write_pack(folder / "own", {"rules.md": HOSTILE}), "en")))
    return folder


@needs_chromium
def test_the_pages_work_on_a_phone_with_nothing_else(folder):
    style = f"width:{PHONE}px;height:640px;border:0"
    frames = [
        f'<iframe name="{page.stem}" src="{page.name}" style="{style}"></iframe>' for page in folder.glob("*.html")
    ]
    (folder / "phone.htm").write_text("".join([MEASURE, *frames]))
    flags = ("--allow-file-access-from-files", "--hide-scrollbars", "--dump-dom")
    dom = chromium(folder, *flags, (folder / "phone.htm").as_uri())
    pages = json.loads(html.unescape(re.search("<pre>({.*)</pre>", dom, re.DOTALL)[1]))
    assert len(pages) == 5
    for name, page in pages.items():
        assert page["width"] <= PHONE, name
        assert (page["broken"], page["dead_links"], page["fetched"], page["scripts"]) == (0, [], [], 0), name
        assert page["ruby_above"], name
        assert page["type_size"] >= 16
        assert "error" not in page["fonts"]
        assert page["fonts"] or not name.endswith("ja")
        if name != "hostile":
            assert (page["scrolling_tables"], page["last_chapter"]) == ([], "H2"), name
            assert page["pictures"] > 15
    assert pages["hostile"]["title"] == '<script>document.title = "run"</script>'


@needs_chromium
def test_printing_gives_each_sheet_its_own_page_and_repeats_table_headers(folder):
    pdf = folder / "printed.pdf"
    chromium(folder, "--no-pdf-header-footer", f"--print-to-pdf={pdf}", (folder / "friends-en.html").as_uri())
    texts = page_texts(pdf.read_bytes())
    [quick] = [number for number, text in enumerate(texts) if text.startswith("Quick reference")]
    assert texts[quick + 1].startswith("Playing by post")
    assert texts[quick + 2].startswith("Appendix")
    assert "No. Rule Whose Option" in texts[quick + 3]
    assert sum("Contents" in text for text in texts) == 1


def test_a_cited_rule_can_be_linked_to(folder):
    assert '<tr id="G11">' in (folder / "goldfish-ja.html").read_text(encoding="utf-8")
