"""The built-in pack, and packs that extend it."""

from pathlib import Path

import pytest

from tablepost.errors import DataError, Problems
from tablepost.games.friends.data.effects import EFFECTS
from tablepost.games.friends.data.loading import load_data
from tablepost.games.friends.data.roster import ready_made
from tablepost.games.friends.show.texts import Texts
from tablepost.markup.words import Words, catalogue
from tablepost.packs.pack import open_pack
from tests.friends.battles import Table

PACK = open_pack("friends")
DATA = load_data(PACK)
DOCS = Path(__file__).parents[2] / "docs"


def pack_with(folder, **tables):
    """A pack laid over the built-in one, with these CSV tables."""
    listed = ", ".join(f"{name}: {name}.csv" for name in tables)
    (folder / "pack.yaml").write_text(f"extends: friends\ntables: {{{listed}}}\n")
    for name, text in tables.items():
        (folder / f"{name}.csv").write_text(text, encoding="utf-8")
    return folder


def test_the_pack_has_every_published_row_in_both_languages():
    assert sum(entry.who == ("friend",) for entry in DATA.entries) == 17
    assert sum("human" in entry.who and not entry.innate for entry in DATA.entries) == 5
    assert sum(entry.who == ("cerulean",) for entry in DATA.entries) == 5
    for entry in DATA.entries:
        assert entry.name["en"] != entry.name["ja"]
        assert set(entry.text) == {"en", "ja"}
        assert not any("{" in Texts(DATA, Words(lang)).effect(entry) for lang in entry.text)


def test_the_ready_made_units_are_legal_and_use_every_entry():
    problems = Problems()
    units = [each.unit for each in ready_made(PACK, DATA, problems)]
    assert not list(problems)
    assert {entry for unit in units for entry in unit.has} == {entry.id for entry in DATA.entries if entry.mp}
    assert len({unit.art for unit in units}) == len(units) >= 8


def test_both_languages_have_the_same_messages_and_one_for_each_effect():
    keys = [
        {key.removesuffix(".one").removesuffix(".other") for key in catalogue("friends", lang)} for lang in ("en", "ja")
    ]
    assert keys[0] == keys[1]
    assert {f"friends.effect.{effect}" for effect in EFFECTS} <= keys[0]


def test_the_docs_name_every_effect():
    page = (DOCS / "friends-packs.md").read_text(encoding="utf-8")
    assert [effect for effect in EFFECTS if f"`{effect}`" not in page and f"`{effect} N`" not in page] == []


def test_the_example_in_the_docs_plays(tmp_path):
    page = (DOCS / "friends-packs.md").read_text(encoding="utf-8")
    for block in page.split("```yaml\n")[1:]:
        name, _, text = block.partition("```")[0].partition("\n")
        (tmp_path / name.removeprefix("# my-pack/")).write_text(text, encoding="utf-8")
    units = "Ranger human Aki D4 spear shield", "Guide human Aki A4 bow", "spiky1 F4"
    table = Table(*units, pack=tmp_path)
    assert (table["Ranger"]["armour"], table["Guide"]["left"]) == (1, {"bow": 3})
    assert "has a move of 3" in table.reasons("Aki", "Ranger move D8")[0]
    table.send("Aki", "Guide shoot spiky1; Ranger attack トゲ1", 3, 3, 2)
    assert (table["spiky1"]["hp"], table["Guide"]["left"], table["Ranger"]["hp"]) == (2, {"bow": 2}, 5)
    assert table["Ranger"]["status"] == ["prone"]
    with pytest.raises(DataError, match="is a friend, and spear is only for a human"):
        Table("Fox friend Aki D4 spear", pack=tmp_path)


def test_a_changed_figure_reaches_the_referee_and_the_text(tmp_path):
    pack = pack_with(tmp_path, entries="id,effects\nbun,heals 5\nflurry,dice 2\n")
    table = Table("Fox friend Aki D4 bun hp=1", pack=pack).send("Aki", "Fox eat bun")
    assert table["Fox"]["hp"] == 6
    data = load_data(open_pack(pack))
    assert Texts(data, Words("en")).effect(data.entry("bun")) == "Restores 5 HP."


def test_flight_goes_with_no_equipment_that_lowers_move(tmp_path):
    pack = pack_with(tmp_path, entries="id,class,who,mp,effects\nshell,equipment,friend,5,move -1\n")
    with pytest.raises(DataError, match="cannot have both shell and flight"):
        Table("Ibis friend Aki D4 shell flight", pack=pack)


def test_a_dearer_entry_spoils_only_the_ready_made_units_that_have_it(tmp_path):
    pack = pack_with(tmp_path, entries="id,mp\nhorn,60\n")
    assert Table("Serval B2 player=Aki", pack=pack)["Serval"]["hp"] == 6
    with pytest.raises(DataError, match='"Moose" spends 150 MP'):
        Table("Moose B2 player=Aki", pack=pack)


def test_every_fault_of_a_table_is_named_with_its_place(tmp_path):
    rows = "id,class,check,effects\naxe,weapon,9,no_ware\nhat,equipment,,dice 2\nrod,weapon,3,pierces_on\n"
    with pytest.raises(DataError) as error:
        load_data(open_pack(pack_with(tmp_path, entries=rows)))
    found = [(problem.place.line, problem.place.field) for problem in error.value.problems]
    assert found == [(2, "check"), (2, "effects"), (3, "effects"), (4, "effects")]
    assert 'Did you mean "no_wear"?' in str(error.value)


def test_a_ceruleans_text_tells_what_its_weapon_does(tmp_path):
    data = load_data(open_pack(pack_with(tmp_path, entries="id,effects,text_en,text_ja\ntentacle,knocks_prone,-,-\n")))
    assert Texts(data, Words("en")).traits(data.kind("medium")) == "Tentacle: A hit knocks the target prone."
