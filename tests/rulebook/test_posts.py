"""Rule sheets split to fit a forum's posts."""

import re
from collections import Counter
from pathlib import Path

import pytest

from tablepost.markup.document import Bullets, Grid, Heading, Paragraph, Preformatted, Quote, Strong
from tablepost.markup.formats import WRITERS
from tablepost.rulebook.posts import POST_LIMITS, Flattened, split_into_posts
from tests.rulebook.books import BUILT_IN, built_in, png, write_pack


def assert_tags_are_whole(post):
    tags = Counter(re.findall(r"\[(/?)([a-z]+)(?:=[^\]]*)?\]", post))
    assert all(count == tags["" if closing else "/", name] for (closing, name), count in tags.copy().items())


@pytest.mark.parametrize("markup", POST_LIMITS)
@pytest.mark.parametrize(("game", "lang"), BUILT_IN)
def test_the_books_fit_their_forums_and_lose_no_line(game, lang, markup):
    blocks, writer = Flattened(built_in(game, lang), None).whole(with_links=False), WRITERS[markup]
    posts = split_into_posts(blocks, writer, POST_LIMITS[markup], "Rules")
    assert max(map(len, posts)) <= POST_LIMITS[markup]
    assert set(writer.write(blocks).splitlines()) <= set("\n".join(posts).splitlines())
    assert ("[table]" in "".join(posts)) == (markup == "xenforo")
    for post in posts if markup != "markdown" else ():
        assert_tags_are_whole(post)


@pytest.mark.parametrize("markup", POST_LIMITS)
def test_a_block_that_is_too_long_for_a_post_is_split_in_order(markup):
    words = iter(f"w{number}x" for number in range(10_000))

    def some(count):
        return " ".join(next(words) for _ in range(count))

    blocks = [
        Paragraph([Strong([some(500)])]),
        Heading(2, [some(1)]),
        Grid([["Name"], ["Note"], ["More"]], [[[some(1)], [some(5)], []] for _ in range(80)]),
        Quote([Bullets([[Paragraph([some(10)])] for _ in range(50)], numbered=True)]),
        Preformatted("\n".join(some(4) for _ in range(100))),
        Grid([["Name"], ["Note"]], [[[some(1)], [some(400)]]]),
    ]
    posts = split_into_posts(blocks, WRITERS[markup], 1000, "Rules")
    assert max(map(len, posts)) <= 1000
    assert re.findall(r"w(\d+)x", "".join(posts)) == [str(number) for number in range(int(next(words)[1:-1]))]
    assert all(f"({number}/{len(posts)})" in post.splitlines()[0] for number, post in enumerate(posts, 1))
    assert not any(re.search(r"w500x\W*(\[/\w+\])*\n$", post) for post in posts), "a heading ends a post"
    for post in posts if markup != "markdown" else ():
        assert_tags_are_whole(post)


def test_a_shorter_run_leaves_no_old_post_behind(cli):
    write_pack("harbour", {"rules.md": "![Map](a.png)\n\n" + "Some words here.\n\n" * 200, "a.png": png()})
    cli("rules", "harbour", "--markup", "xenforo", "--post-limit", "1000")
    folder = Path("output/harbour/en")
    assert len(list((folder / "posts").iterdir())) > 3
    cli("rules", "harbour", "--markup", "xenforo", "--image-url", "https://example.org/club/")
    assert [path.name for path in (folder / "posts").iterdir()] == ["xenforo-01.txt"]
    assert "[img]https://example.org/club/a.png[/img]" in (folder / "rules.bbcode").read_text(encoding="utf-8")
    assert (folder / "images/a.png").is_file()
