"""Users' text stays text. Markdown and HTML are judged by rendering them, and BBCode by reading its tags."""

import re
from html.parser import HTMLParser

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tablepost.markup.document import (
    Bullets,
    Code,
    Emphasis,
    Grid,
    Heading,
    Icon,
    Link,
    Paragraph,
    Picture,
    Preformatted,
    Quote,
    Ruby,
    Strong,
)
from tablepost.markup.formats import BBCODE_DIALECTS, WRITERS

PIECES = [
    *"*_`~|\\[]()<>&#!-+=:@$\"'.1 a攻「」\n\t\r",
    *("**", "```", "\n\n", "    ", "1. ", "---", "> ", "<b>", "</td>", "<script>", "&amp;", "&#60;", "![a](b)"),
    *("[b]", "[/b]", "[/code]", "[/c]", "[/icode]", "[url=http://x]", "[/quote]", "[*]", "http://x.example", ":A:"),
]
texts = st.lists(st.sampled_from(PIECES), max_size=7).map("".join)
MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        if tag not in ("br", "p"):
            self.tags.append(tag)
            self.attributes += attributes

    def handle_data(self, data):
        self.text += data


def rendered(form, blocks):
    written = WRITERS[form].write(blocks)
    return Page(MARKDOWN.render(written) if form == "markdown" else written)


def squeezed(text):
    return re.sub(r"[\s\u200b]", "", text)


def everywhere(text):
    """The text in every place that takes any, with the tags and the words that a reader should get."""
    blocks = [
        Heading(2, ["h", text]),
        Paragraph([text]),
        Paragraph([text, Strong(["s", text]), text, Emphasis([text, "e"]), text, Code(f"c{text}"), text]),
        Paragraph([text, Link(["l", text], "https://example.org/")]),
        Bullets.of([[text], ["i", text]]),
        Grid([["t", text]], [[[text, Code(f"c{text}")]]]),
        Quote([Paragraph([text])], "note", ["q", text]),
        Preformatted(text),
    ]
    tags = ["h2", "strong", "em", "code", "a", "ul", "li", "li", "table", "thead", "tr", "th", "tbody", "tr", "td"]
    said = "h0 0 0s00 0e0c00 0l0 0i0 t00c0 q00 0".replace("0", text)
    return blocks, [*tags, "code", "blockquote", "strong", "pre"], said


@pytest.mark.parametrize("form", ["markdown", "html"])
@given(texts)
@example("!")
@example("    a")
@example("a\n\n# b")
@example("\\|")
def test_text_adds_no_markup_and_loses_no_character(form, text):
    blocks, tags, said = everywhere(text)
    page = rendered(form, blocks)
    assert page.tags == tags + ["code"] * (form == "markdown")
    assert squeezed(page.text) == squeezed(said)


@pytest.mark.parametrize("form", ["markdown", "html"])
@given(texts, texts)
def test_two_texts_do_not_add_up_to_markup(form, first, second):
    page = rendered(form, [Paragraph([first, Icon("heart", ""), Strong([]), second])])
    assert set(page.tags) <= ({"img", "strong"} if form == "html" else set())
    assert squeezed(page.text) == squeezed(first + second)


def bbcode_tags(written):
    """As a forum reads them: inside a code tag, only its closing tag counts."""
    written = re.sub(r"\[(code|icode)\].*?\[/\1\]", r"[\1]", written, flags=re.DOTALL | re.IGNORECASE)
    return re.findall(r"\[(/?[a-z*]+)(?:=[^\]]*)?\]", written, re.IGNORECASE)


@pytest.mark.parametrize("dialect", BBCODE_DIALECTS)
@given(texts.map("x{}".format))
def test_text_adds_no_bbcode(dialect, text):
    writer = WRITERS[dialect]
    assert bbcode_tags(writer.write(everywhere(text)[0])) == bbcode_tags(writer.write(everywhere("x")[0]))


@pytest.mark.parametrize("form", ["markdown", *BBCODE_DIALECTS])
@pytest.mark.parametrize(
    "acting",
    [
        "@everyone",
        ":smile:",
        "https://example.org",
        "www.example.org",
        "aki.io",
        ":)",
        ";-)",
        ":D",
        "8)",
        "D:",
        "=)",
    ],
)
def test_a_forum_finds_no_mention_emoji_or_address_in_text(form, acting):
    written = WRITERS[form].write([Paragraph([f"see {acting} now"])])
    assert acting not in written
    assert acting in written.replace("\u200b", "")


def test_boardgamegeek_gets_no_angle_bracket_that_would_swallow_the_post():
    written = WRITERS["bgg"].write([Paragraph(["a<b, 1 < 2", Code("<c")]), Preformatted("<d")])
    assert re.findall("<.", written) == ["< "]


@pytest.mark.parametrize("form", WRITERS)
@pytest.mark.parametrize("url", ["javascript:alert(1)", " JavaScript:x", "data:text/html,x", "file:///etc/hosts"])
def test_a_link_that_could_run_something_is_only_its_words(form, url):
    written = WRITERS[form].write([Paragraph([Link(["here"], url)])])
    assert written.strip() in ("here", "<p>here</p>")


@pytest.mark.parametrize("form", ["markdown", "html"])
def test_an_address_or_description_cannot_leave_its_attribute(form):
    odd = 'x" onload="y) [z] <'
    page = rendered(form, [Paragraph([Link(["a"], f"https://example.org/{odd}")]), Picture(f"{odd}.png", odd)])
    assert page.tags == ["a", "img"]
    assert {name for name, _ in page.attributes} <= {"href", "src", "alt", "style"}


@pytest.mark.parametrize("form", WRITERS)
def test_control_characters_and_direction_overrides_become_spaces(form):
    written = WRITERS[form].write([Paragraph(["a\x1b[31m\x00b\u202ec"]), Preformatted("\x07")])
    assert not re.search("[\x00-\x09\x0b-\x1f\u202e]", written)


@pytest.mark.parametrize(
    ("content", "written"),
    [
        (["a ", Strong(["Round 2."]), " b"], "a **Round 2.** b"),
        (["は", Strong(["攻撃"]), "を"], "は**攻撃**を"),
        (["は", Strong(["「攻撃」"]), "を"], "は**\u200b「攻撃」\u200b**を"),
        (["a chip ", Icon("chip", ""), ", or ", Icon("heart", "♥")], "a chip, or ♥"),
        ([Icon("hp", ""), " HP ", Ruby("技", "わざ")], "HP 技（わざ）"),
    ],
)
def test_markdown_is_as_plain_as_it_can_be(content, written):
    assert WRITERS["markdown"].write([Paragraph(content)]) == f"{written}\n"


def test_lists_keep_their_shape_in_markdown():
    inner = Bullets.of([["b"]])
    outer = Bullets([[Paragraph(["a"]), inner, Paragraph(["c"])], [Paragraph(["d"]), inner]], numbered=True, start=99)
    html = MARKDOWN.render(WRITERS["markdown"].write([outer]))
    assert squeezed(html) == squeezed(
        '<ol start="99"><li><p>a</p><ul><li>b</li></ul><p>c</p></li><li><p>d</p><ul><li>b</li></ul></li></ol>'
    )


@pytest.mark.parametrize("dialect", ["phpbb", "bgg"])
def test_a_forum_without_tables_gets_rows_that_name_their_columns(dialect):
    grid = Grid([["Weapon"], ["MP"], ["Check"]], [[["Claws"], ["10"], ["3"]], [["Hands"], [], ["2"]]])
    assert WRITERS[dialect].write([grid]) == "[b]Claws[/b] — MP: 10 · Check: 3\n[b]Hands[/b] — Check: 2\n"
