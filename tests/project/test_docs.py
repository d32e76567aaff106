"""The manual says what the product does."""

import re
import shlex
from pathlib import Path

import click
import pytest

from docs import walkthroughs
from tablepost.cli import tablepost
from tests.referee.playing import new_match

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


@pytest.mark.parametrize("readme", ["README.md", "README.ja.md"])
def test_the_readmes_commands_run(cli, readme):
    commands = re.findall(r"^\$ tablepost (.*)", text_of(readme), re.MULTILINE)
    assert len(commands) > 5
    for command in commands:
        cli(*shlex.split(command, comments=True))


def test_the_reference_lists_exactly_the_commands_and_their_flags():
    context = click.Context(tablepost)
    accepted = {
        name: {flag for param in tablepost.get_command(context, name).params for flag in param.opts if flag[:2] == "--"}
        for name in tablepost.list_commands(context)
    }
    rows = re.findall(r"^\| \[`(\w+)(.*)", text_of("docs/commands.md"), re.MULTILINE)
    assert {name: set(re.findall(r"--[\w-]+", row.replace("`-o`", "--output"))) for name, row in rows} == accepted


def anchors(page):
    headings = re.findall(r"^#+ (.*)", re.sub(r"```.*?```", "", text_of(page), flags=re.DOTALL), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", text_of(page), flags=re.DOTALL)
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', prose):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.is_file(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    listed = text_of("README.md")
    assert [page for page in ROOT.glob("docs/**/*.md") if f"({page.relative_to(ROOT).as_posix()})" not in listed] == []


@pytest.mark.parametrize("page", sorted(walkthroughs.PAGES.glob("*.md")), ids=lambda page: page.name)
def test_a_walkthrough_shows_what_happens(tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    walkthroughs.follow(page)
    assert (tmp_path / "output").is_dir()


def test_the_manual_names_only_files_that_exist():
    roots = ROOT, ROOT / "generator/tablepost", ROOT / "generator/tablepost/games/goldfish"
    named = re.findall(r"`((?:\w+/)+(?:\w+\.py)?)`", text_of("docs/architecture.md"))
    assert [name for name in named if not any((root / name).exists() for root in roots)] == []


def test_the_sample_set_up_file_starts_a_game(tmp_path):
    sample = re.search(r"```yaml\n(.*?)```", text_of("docs/goldfish.md"), re.DOTALL)[1]
    (tmp_path / "setup.yaml").write_text(sample, encoding="utf-8")
    view = new_match("goldfish", ["Aki", "Ben", "Cho"], setup=str(tmp_path / "setup.yaml")).view_json("gm")
    assert (view["round"], list(view["monsters"]), view["players"]["Aki"]["won"]) == (2, ["M07", "M20"], ["M12"])
