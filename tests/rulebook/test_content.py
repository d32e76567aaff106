"""The built-in rulebooks say what the data and the referee say."""

import re
from pathlib import Path

import pytest

import tablepost
from tablepost.errors import Problems
from tablepost.games import find_game
from tablepost.markup.document import Code, Grid, Preformatted, Quote, plain, reworded
from tablepost.messages.commands import KEYWORDS
from tablepost.packs.pack import open_pack
from tablepost.resources import resource_folder
from tablepost.rulebook import rule_sheet
from tablepost.rulebook.book import build_book
from tablepost.store.hosted_game import open_game
from tests.rulebook.books import BUILT_IN, as_markdown, built_in, page_texts, write_pack

RULES = {"goldfish": ("G", 28), "friends": ("F", 57)}
STANDINGS = {"en": "Published|Base|Ruling|House", "ja": "原作|基本|裁定|独自"}
PLAYERS = ("--player", "Aki", "--player", "Ben", "--player", "Cho")


def chapter(book, anchor):
    return next(each for each in book.chapters if each.heading and each.heading.anchor == anchor)


def appendix(book):
    numbered = next(block for block in chapter(book, "appendix").blocks if isinstance(block, Grid))
    return {plain(row[0]): [plain(cell) for cell in row[1:]] for row in numbered.rows}


def inline_parts(blocks):
    found = []
    for block in blocks:
        reworded(block, lambda part: found.append(part) or [part])
    return found


def examples(book):
    blocks = (block for each in book.chapters for block in each.blocks)
    return [block for block in blocks if isinstance(block, Quote) and block.kind == "example"]


@pytest.mark.parametrize(("game", "lang"), BUILT_IN)
def test_the_appendix_gives_every_rule_its_standing_and_every_option_its_rule(game, lang):
    rows, (letter, count) = appendix(built_in(game, lang)), RULES[game]
    assert list(rows) == [f"{letter}{number}" for number in range(1, count + 1)]
    assert all(rule and re.match(STANDINGS[lang], standing) for rule, standing, _ in rows.values())
    assert {option for *_, option in rows.values()} - {""} == {option.name for option in find_game(game).options}


def test_the_battles_appendix_credits_the_supplement_with_its_own_rules_and_no_others():
    whose = {number: row[1] for number, row in appendix(built_in("friends", "en")).items()}
    assert whose["F34"] == "Published"
    assert whose["F10"].startswith("Published: the huge's two attacks")
    ours = {"F3": "one unit", "F4": "corners", "F16": "over nobody", "F18": "walking through", "F20": "standing up"}
    ours |= {"F33": "the line", "F36": "usual wear", "F42": "one decoy"}
    assert all(words in re.split("Ruling|House", whose[number], maxsplit=1)[1] for number, words in ours.items())


@pytest.mark.parametrize("game", RULES)
def test_every_rule_number_that_the_referee_cites_is_in_the_appendix(game):
    files = [*(Path(tablepost.__file__).parent / "games" / game).rglob("*.py")]
    files += (resource_folder("templates") / "messages").glob(f"{game}.*")
    letter = RULES[game][0]
    pattern = rf'"({letter}\d+)"|(?:[Rr]ule |ルール)({letter}\d+)'
    cited = {"".join(found) for file in files for found in re.findall(pattern, file.read_text(encoding="utf-8"))}
    assert len(cited) > 10
    assert cited <= set(appendix(built_in(game, "en")))


@pytest.mark.parametrize("game", RULES)
def test_both_languages_have_the_same_sections_and_standings(game):
    english, japanese = built_in(game, "en"), built_in(game, "ja")
    assert [each.heading.anchor for each in english.chapters] == [each.heading.anchor for each in japanese.chapters]
    translated = dict(zip(STANDINGS["ja"].split("|"), STANDINGS["en"].split("|"), strict=True))
    for number, (_, standing, option) in appendix(japanese).items():
        found = [translated[word] for word in re.findall(f"({STANDINGS['ja']})(?:[。：]|$)", standing)]
        assert found == re.findall(STANDINGS["en"], appendix(english)[number][1]), number
        assert option == appendix(english)[number][2]


@pytest.mark.parametrize(("game", "lang"), BUILT_IN)
def test_every_example_is_played_and_nothing_is_amiss(game, lang):
    book = built_in(game, lang)
    assert len(examples(book)) == {"goldfish": 4, "friends": 6}[game]
    assert not list(book.warnings)
    assert not re.search(r"[{}\ufdd0-\ufdef]|\\\*", as_markdown(book))


def test_a_child_gets_furigana_over_every_kanji():
    book = built_in("goldfish", "ja").with_furigana()
    blocks = [block for each in book.chapters if "furigana" in each.classes for block in each.whole]
    texts = "".join(part for part in inline_parts(blocks) if isinstance(part, str))
    assert len(texts) > 1500
    assert re.findall("[一-鿿]+", texts) == []


@pytest.mark.parametrize(("game", "lang"), BUILT_IN)
def test_the_guide_names_the_requests_that_the_referee_reads(game, lang):
    blocks = chapter(built_in(game, lang), "post").blocks
    named = tuple(part.text for part in inline_parts(blocks) if isinstance(part, Code))
    requests = [words for name, words in KEYWORDS.items() if name != "auto" or find_game(game).routines]
    assert all(any(text.startswith(words) for text in named) for words in requests)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_guides_own_sample_is_accepted_by_the_referee(cli, lang):
    sample = next(each for each in chapter(built_in("friends", lang), "post").blocks if isinstance(each, Preformatted))
    cli("new", "friends", "game.json", "--player", "Aki")
    cli("move", "game.json", "--as", "Aki", "--dry-run", sample.text.replace(" 4\n", " 1\n"))


def test_a_changed_cost_or_check_reaches_the_tables_and_the_examples(tmp_path):
    manifest = "extends: friends\ntables: {entries: entries.csv}\nvalues: {spring_heal: 4}\n"
    pack = write_pack(tmp_path, {"entries.csv": "id,mp,check\nclaw,5,1\n"}, manifest)
    usual, changed = as_markdown(built_in("friends", "en")), as_markdown(build_book(pack, "en"))
    assert "**Claws** | Friend | 10 |" in usual
    assert "**Claws** | Friend | 5 |" in changed
    assert "with Claws: check 3, rolled 2: hit" in usual
    assert "with Claws: check 1, rolled 2: miss" in changed
    assert "regains 4 HP" in changed


def test_a_unit_that_is_now_over_budget_is_left_out_with_a_warning(tmp_path):
    pack = write_pack(tmp_path, {"more.csv": "id,mp\nclaw,90\n"}, "extends: friends\ntables: {entries: more.csv}\n")
    text = as_markdown(build_book(pack, "en", warnings=(warnings := Problems())))
    assert "**Claws** | Friend | 90 |" in text
    assert "| **Serval** |" not in text
    assert any("Serval" in warning.cause for warning in warnings)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_an_example_that_the_deck_cannot_show_is_left_out(tmp_path, lang):
    rows = "".join(f"X{number},circle square,Blob {number}\n" for number in range(8))
    manifest = "extends: goldfish\ntables: {challenges: {file: blobs.csv, replace: yes}}\n"
    book = build_book(write_pack(tmp_path, {"blobs.csv": f"id,marks,name\n{rows}"}, manifest), lang)
    assert len(examples(book)) == 1
    assert "Blob 0" in as_markdown(book)
    assert "M09" not in as_markdown(book)


def test_a_games_sheet_follows_its_options_and_keeps_its_secrets(cli):
    monsters = "".join(f"  - {{id: Z{number}, name: Hidden{number}, marks: [star, heart]}}\n" for number in range(9))
    Path("setup.yaml").write_text(f"monsters:\n{monsters}")
    options = ("--option", "leader_strikes=round", "--option", "glimpse=2")
    cli("new", "goldfish", "game.json", *PLAYERS, "--setup", "setup.yaml", "--seed", "swordfish", *options)
    cli("rules", "goldfish", "--game", "game.json", "--lang", "en", "--format", "markdown")
    text = Path("output/goldfish/en/rules.md").read_text(encoding="utf-8")
    assert "Once for each round." in text
    assert "sees only 2 of each member's cards" in text
    assert "The host chose this game's monsters" in text
    assert not re.search(r"Hidden|Z\d|swordfish", text)
    assert "is not a pack for that" in cli("rules", "friends", "--game", "game.json", status=1).stderr


def test_a_games_sheet_keeps_the_data_that_the_game_began_with(cli):
    manifest = "extends: friends\ntables: {entries: more.csv}\n"
    write_pack("club", {"more.csv": "id,mp\nclaw,5\n"}, manifest)
    cli("new", "friends", "game.json", "--player", "Aki", "--pack", "club", "--setup", "lesson")
    write_pack("club", {"more.csv": "id,mp\nclaw,7\n"}, manifest)
    match = open_game(Path("game.json")).match
    text = as_markdown(build_book(match.pack, "en", match))
    assert "**Claws** | Friend | 5 |" in text
    assert "First steps" in text
    assert "Savanna patrol" not in text


def test_the_sheet_for_mail_is_small_and_is_made_once_for_games_alike(cli, monkeypatch):
    for name, options in ("a", ()), ("b", ()), ("c", ("--option", "wipeout=score")):
        cli("new", "goldfish", f"{name}.json", *PLAYERS, *options)
    first, alike, other = (open_game(Path(f"{name}.json")).match for name in "abc")
    pdf = rule_sheet(open_pack("goldfish"), "en", "pdf", history=first)
    assert len(pdf) < 600_000
    assert "wipeout=lose" in "".join(page_texts(pdf))
    monkeypatch.setattr("tablepost.rulebook.publishing.whole_book", lambda *_: b"made again")
    assert rule_sheet(alike.pack, "en", "pdf", history=alike) == pdf
    assert rule_sheet(other.pack, "en", "pdf", history=other) == b"made again"
