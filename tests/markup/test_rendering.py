"""Real reports and rule sheets, as forums render them: by CommonMark and by the older Markdown, with raw HTML off."""

import re

import markdown
import pytest

from tablepost.markup.document import Icon, Paragraph, Ruby, reworded
from tablepost.markup.formats import WRITERS
from tablepost.markup.plaintext import TextWriter
from tablepost.packs.pack import open_pack
from tablepost.referee.game import PUBLIC
from tablepost.reports.report import Report
from tablepost.rulebook.book import build_book
from tablepost.rulebook.posts import Flattened, split_into_posts
from tablepost.transports.forum.posting import without_pictures
from tablepost.transports.forum.site import Mark, Site
from tests.markup.test_escaping import MARKDOWN, Page, squeezed
from tests.post.office import Office

NAMES = ["<b>*A*", "~~$5~~ :) a.io", "=（金魚）_x_"]


def older_markdown(text):
    renderer = markdown.Markdown(extensions=["tables", "fenced_code"])
    renderer.preprocessors.deregister("html_block")
    renderer.inlinePatterns.deregister("html")
    return renderer.convert(text)


def assert_renders(blocks):
    """A reader gets the words and the structure that the HTML writer gives, and nothing else."""
    wanted = Page(WRITERS["html"].write(blocks))
    (post,) = split_into_posts(blocks, WRITERS["markdown"], 10**6, "")
    post = Site.marked(None, post, Mark("0123456789", "0a0b0c0d", 0, 1))
    assert not re.search(r"\|\n\n\|", post), "NodeBB would run these two tables together"
    for render in (MARKDOWN.render, older_markdown):
        page = Page(render(post))
        assert squeezed(page.text) == squeezed(wanted.text)
        for tag in ("strong", "em", "table", "tr", "li", "ol", "pre", "a", "h2"):
            assert page.tags.count(tag) == wanted.tags.count(tag), tag


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize(
    ("game", "chosen"), [("goldfish", {"setup": None}), ("friends", {"setup": "lesson"}), ("playing-cards", {})]
)
def test_reports(tmp_path, game, chosen, lang):
    names = NAMES if game == "goldfish" else NAMES[:2]
    match = Office(tmp_path).new(game, names, **chosen).game.match
    while match.step < 8 and not match.status().over:
        seat = match.status().waiting[0]
        match.play(seat, match.bot_orders(seat))
    for viewer in (PUBLIC, 1):
        assert_renders(Report(match, "club", viewer, lang).document(since=0))


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("pack", ["goldfish", "friends"])
def test_rule_sheets(pack, lang):
    blocks = Flattened(build_book(open_pack(pack), lang, None), None).whole(with_links=False)
    assert_renders([reworded(block, as_words) for block in without_pictures(blocks)])


def as_words(part):
    return [TextWriter().inline(part) if isinstance(part, Ruby | Icon) else part]


def test_nodebb_finds_no_key_of_its_own_translations():
    assert "[[" not in MARKDOWN.render(WRITERS["markdown"].write([Paragraph(["[[global:home]]"])]))


def test_a_post_that_the_host_pastes_links_to_no_file(cli, tmp_path):
    cli("new", "goldfish", "club.json", *(f"--player={name}" for name in "ABC"))
    posts = list(tmp_path.glob("output/club/**/*.md"))
    assert len(posts) == 4 and not any("![" in post.read_text(encoding="utf-8") for post in posts)
