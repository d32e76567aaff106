"""Where `publish` and `show --png` write."""

import pytest

from tests.referee.club import SEATS


@pytest.mark.parametrize("call", [("publish", "g.json"), ("show", "g.json", "--png")])
def test_a_slip_in_a_name_costs_no_file(club, call):
    club.finish()
    (club.folder / "damaged.json").write_bytes(club.file.read_bytes()[:-20])
    (club.folder / "game.png").write_bytes(club.file.read_bytes())
    for name in ("g.json", "damaged.json", "game.png", "setup.json"):
        before = (club.folder / name).read_bytes()
        assert "would be lost" in club.cli(*call, name, status=1).stderr
        assert (club.folder / name).read_bytes() == before
    for _ in range(2):
        club.cli(*call, "copy")
    assert (club.folder / "copy").stat().st_size


def test_a_folder_takes_a_record_and_is_no_name_for_a_picture(club):
    club.finish()
    assert club.cli("publish", "g.json", ".").stdout == "record.json\n"
    for name in (".", "", "output"):
        assert "is a folder" in club.cli("show", "g.json", "--png", name, status=1).stderr


def test_a_record_is_published_into_its_own_games_folder_alone(club):
    club.finish()
    club.cli("new", "goldfish", "other/g.json", *SEATS, "-o", "theirs")
    assert "another game" in club.cli("publish", "g.json", "-o", "theirs", status=1).stderr
    club.file.rename(club.folder / "con.json")
    club.cli("publish", "con.json")
    club.cli("replay", "con.json")
    assert sorted(path.name for path in club.folder.glob("output/_con/public/*")) == ["record.json", "replay.html"]
