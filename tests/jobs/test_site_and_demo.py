import re
from itertools import cycle
from urllib.parse import unquote

import pytest
from pypdf import PdfReader

from tablepost.errors import TablepostError
from tablepost.files import write_file
from tablepost.jobs import demo
from tablepost.reports.folder import ReportFolder


def linked(index):
    """The files that an index leads to or shows."""
    urls = re.findall(r'(?:href|src)="([^"#]+)"', index.read_text(encoding="utf-8"))
    return {index.parent / unquote(url) for url in urls if not url.startswith("data:")}


def files_in(folder):
    return {path for path in folder.rglob("*") if path.is_file() and not path.name.startswith(".")}


def test_a_site_has_both_papers_and_languages_and_nothing_else(club, tmp_path):
    club.new()
    club.cli("site", "goldfish")
    site = tmp_path / "output/goldfish-site"
    assert linked(site / "index.html") == files_in(site) - {site / "index.html"}
    assert {path.suffix for path in files_in(site)} == {".pdf", ".html"}
    for lang in ("en", "ja"):
        for kit, rules, width in (("a4/kit.pdf", "rules.pdf", 595), ("letter/kit.pdf", "rules-letter.pdf", 612)):
            for name in (kit, rules):
                assert round(PdfReader(site / lang / name).pages[0].mediabox.width) == width


def test_a_users_pack_gets_a_site(cli, tmp_path):
    cli("init", "my game #1")
    index = tmp_path / cli("site", "my game #1").stdout.strip()
    assert {"kit.pdf", "rules.html"} <= {path.name for path in linked(index) if path.is_file()}
    assert all(path.is_file() for path in linked(index))


def test_a_site_never_shares_a_folder_with_a_game(cli):
    cli("new", "goldfish", "goldfish-site.json", "--player=A", "--player=B", "--player=C")
    assert "private" in cli("site", "goldfish", status=1).stderr


def test_the_demo_links_to_all_that_it_made(cli, tmp_path, monkeypatch):
    # Each game once, in languages that take turns: other tests print and play them in the rest.
    games = dict.fromkeys(game for game, _ in demo.SECTIONS)
    monkeypatch.setattr(demo, "SECTIONS", list(zip(games, cycle(("ja", "en")))))
    assert "index.html" in cli("demo").stdout
    output = tmp_path / "output"
    pictures_of_rules = set(output.glob("*/*/images/*"))
    assert linked(output / "index.html") == files_in(output) - pictures_of_rules - {output / "index.html"}
    for game, lang in demo.SECTIONS:
        assert (output / game / lang / "kit.pdf").is_file()
        public = output / f"demo-{game}-{lang}/public"
        steps = int(re.search(r"all (\d+) steps", cli("verify", output / f"demo-{game}-{lang}.json").stdout)[1])
        assert len(list(public.glob("0*.png"))) == len(list(public.glob("0*.md"))) == steps
        assert max(png.stat().st_size for png in public.glob("*.png")) < 250_000


def test_the_demo_replaces_its_own_sample_and_never_a_real_game(cli, tmp_path):
    output = tmp_path / "output"
    game = demo._sample_game(output, "friends", "en")
    ReportFolder(game, output).claim(0)
    write_file(stale := output / "demo-friends-en/public/0999.png", b"")
    demo._sample_game(output, "friends", "en")
    assert not stale.exists()
    game.path.unlink()
    cli("new", "friends", game.path, "--player", "Aki", "-o", "elsewhere")
    mine = game.path.read_bytes()
    with pytest.raises(TablepostError, match="a game of yours"):
        demo._sample_game(output, "friends", "en")
    assert game.path.read_bytes() == mine
