from collections import Counter

import pytest

from tablepost.errors import DataError, TablepostError
from tablepost.games.goldfish.game import GAME
from tablepost.packs.pack import open_pack
from tablepost.referee.game import GM, Request
from tablepost.referee.match import Match, Opening
from tablepost.referee.seats import Seat
from tests.goldfish.positions import PLAYERS, match_at, setup
from tests.referee.playing import new_match


def start(folder, text, encoding="utf-8"):
    (folder / "setup.yaml").write_bytes(text.encode(encoding))
    return new_match("goldfish", PLAYERS, setup=str(folder / "setup.yaml"))


def test_every_fault_is_named_at_once_with_its_line(tmp_path):
    text = "leader: Akki\nround: 61\nchips: {Ben: many}\nwon: {Cho: [M07, M7]}\n"
    text += "facing:\n  Ben: [{id: M01, wounds: 2}, M07]\n"
    with pytest.raises(DataError) as error:
        start(tmp_path, text)
    assert [problem.place.line for problem in error.value.problems] == [1, 2, 3, 4, 6, 6]
    for part in (
        'Did you mean "Aki"',
        "from 1 to 60",
        '"many"',
        'no monster "M7"',
        "cannot cover",
        "M07 is placed twice",
    ):
        assert part in str(error.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_a_set_up_is_read_however_it_was_saved(tmp_path, encoding):
    text = "leader: aki\r\nround: ３\r\nmonsters:\r\n  - {id: X1, name: ひる, marks: ○□ 星, bang: はい}\r\n  - M07\r\n"
    view = start(tmp_path, text, encoding).view_json(GM)
    assert (view["leader"], view["round"], view["deck"]) == ("Aki", 3, 1)
    assert view["monsters"]["X1"]["marks"] == ["circle", "square", "star"]
    assert view["monsters"]["X1"]["bang"] is True


def test_every_key_is_optional_but_an_empty_file_is_a_slip(tmp_path):
    assert start(tmp_path, "{}").view_json(GM)["deck"] == 29
    with pytest.raises(DataError, match="is empty"):
        start(tmp_path, "# nothing yet\n")


def test_a_monsters_name_loses_its_control_characters(tmp_path):
    monster = {"id": "M1", "name": "\x1b[32mPond\x1b[0m\u202eLeech\x00", "marks": ["star"]}
    assert match_at(tmp_path, setup(monster)).config.monsters[0].names["en"] == "Pond Leech"


@pytest.mark.parametrize(
    ("monster", "message"),
    [
        ({"id": "two words", "marks": ["star"]}, "one word"),
        ({"id": "none", "marks": ["star"]}, "one word"),
        ({"id": "f1", "marks": ["star"]}, "two monsters have the id"),
        ({"id": "X", "marks": []}, "1 to 12 marks"),
        ({"id": "X", "marks": ["star"] * 13}, "1 to 12 marks"),
        ({"id": "X", "marks": ["hart"]}, 'Did you mean "heart"'),
        ({"id": "X", "mark": ["star"]}, 'Did you mean "marks"'),
    ],
)
def test_a_monster_that_could_not_be_played_is_refused(tmp_path, monster, message):
    with pytest.raises(DataError, match=message):
        match_at(tmp_path, setup(monster))


@pytest.mark.parametrize(
    "name", ["", "aki", "ＡＫＩ", "self", "チップ", "a;b", "a, b", "x" * 41, "a\x1b[2Jb", "a\u202eb", "orders 4: stop"]
)
def test_a_name_that_orders_could_not_use_is_refused(name):
    with pytest.raises(TablepostError, match=r"cannot be called|same name"):
        new_match("goldfish", ["Aki", "Ben", name])


def own_pack(folder, values, techniques="id,copies\n"):
    (folder / "pack.yaml").write_text(f"extends: goldfish\ntables: {{techniques: t.csv}}\nvalues: {values}\n")
    (folder / "t.csv").write_text(techniques)
    return open_pack(folder)


def test_a_pack_sets_the_hands_and_the_techniques(tmp_path):
    pack = own_pack(tmp_path, "{hand_sizes: {6: 5}}", "id,copies\nT1,14\nT6,0\n")
    names = [*PLAYERS, "Dai", "Eve", "Fay"]
    match = Match.begin(GAME, Request(pack, names), Opening([Seat(name) for name in names], seed="1"))
    dealt = Counter(mark for player in match.state().players for mark in player.dealt)
    assert dealt == {"circle": 14, "square": 4, "triangle": 4, "diamond": 4, "heart": 4}
    while not match.status().over:
        match.play(seat := match.status().waiting[0], match.bot_orders(seat))


@pytest.mark.parametrize(
    ("values", "message"),
    [("{hand_sizes: {4: 7}}", "need 28 technique cards"), ("{hand_sizes: {2: 6}}", "from 3 to 6")],
)
def test_hands_that_cannot_be_dealt_are_refused(tmp_path, values, message):
    with pytest.raises(DataError, match=message):
        GAME.preflight(own_pack(tmp_path, values), None)
