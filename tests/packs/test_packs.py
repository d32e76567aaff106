"""A pack's files, the packs that it extends, and what a game's file keeps of them."""

import io
import shutil

import msgspec
import pytest
from PIL import Image

from tablepost.errors import DataError, Place, TablepostError
from tablepost.packs.frozen import FrozenPack, freeze, thaw
from tablepost.packs.pack import open_pack
from tests.packs.saving import picture, write, xlsx

HERE = Place("layout.yaml", 3)
FAN = "extends: goldfish\ntables: {challenges: more.csv}\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>'


@pytest.fixture
def pack(tmp_path):
    return lambda files: open_pack(write(tmp_path / "mine", files))


def rows(pack, table="challenges"):
    return {row["id"].text(): row.plain() for row in pack.table(table).rows}


def test_rows_are_added_and_changed(pack):
    base = rows(open_pack("goldfish"))
    table = "id,marks,name_en,art\nM31,star,New,\nm02,,Renamed,\nM03,heart,,-\n"
    found = rows(pack({"pack.yaml": FAN, "more.csv": table}))
    assert list(found) == [*base, "M31"]
    assert found["M02"] == base["M02"] | {"name_en": "Renamed"}
    assert found["M03"] == base["M03"] | {"marks": "heart", "art": ""}


def test_one_name_stands_for_both_languages(pack):
    row = rows(pack({"pack.yaml": FAN, "more.csv": "id,name\nM01,Bob\n"}))["M01"]
    assert row["name"] == "Bob" and "name_en" not in row


def test_a_table_can_be_replaced(pack):
    manifest = "extends: goldfish\ntables: {challenges: {file: more.csv, replace: yes}}"
    assert list(rows(pack({"pack.yaml": manifest, "more.csv": "id,marks\nX,star\n"}))) == ["X"]


def test_a_manifest_is_laid_over_its_base_s(pack):
    mine = pack({"pack.yaml": "extends: goldfish\ntitle: {en: Mine}\nicons:\ncomponents: {chips: {copies: 9}}"})
    assert (mine.title("en"), mine.title("ja"), mine.game) == ("Mine", "金魚勇者", "goldfish")
    assert mine.manifest["icons"]["star"] and mine.manifest["components"]["chips"]["shape"].text() == "round"


def test_a_pack_extends_one_inside_its_folder(pack):
    files = {"base/pack.yaml": FAN, "base/more.csv": "id,marks\nX,star\n", "more.csv": "id,marks\nY,star\n"}
    mine = pack(files | {"pack.yaml": FAN.replace("goldfish", "base")})
    assert list(rows(mine))[-2:] == ["X", "Y"]
    assert rows(thaw(freeze(mine))) == rows(mine)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"pack.yml": ""}, "Rename pack.yml"),
        ({"pack.yaml": "extends: goldfsh"}, 'line 1, extends: .* Did you mean "goldfish"'),
        ({"pack.yaml": "extends: .."}, "outside the pack"),
        ({"pack.yaml": "titel: A\ntabels: B"}, '(?s)line 1.*"title".*line 2.*"tables"'),
        ({"pack.yaml": FAN, "More.xlsx": ""}, 'no file "more.csv" in the pack. Did you mean "More.xlsx"'),
        ({"pack.yaml": FAN, "more.csv": "id\nA\nB\na\n"}, 'line 4, id: "a" is also the id of line 2'),
    ],
)
def test_a_faulty_pack_is_named(pack, files, message):
    with pytest.raises(TablepostError, match=message):
        rows(pack(files))


def test_files_are_found_as_on_windows_and_macos(pack):
    mine = pack({"pack.yaml": "", "Art/カ\u3099メ.PNG": "found"})
    assert mine.read(".\\art\\ガメ.png", HERE) == b"found"


@pytest.mark.parametrize(
    "path", ["../secret.png", "art/../../secret.png", "..\\secret.png", "C:\\secret.png", "~/x", None]
)
def test_no_path_leads_out_of_a_pack(pack, tmp_path, path):
    write(tmp_path, {"secret.png": "secret"})
    with pytest.raises(DataError, match="outside the pack"):
        pack({"pack.yaml": ""}).read(path or str(tmp_path / "secret.png"), HERE)


def test_a_web_address_is_never_fetched(pack):
    with pytest.raises(DataError, match="never fetches"):
        pack({"pack.yaml": ""}).read("https://pictures.invalid/a.png", HERE)


def test_no_link_leads_out_of_a_pack(pack, tmp_path):
    write(tmp_path, {"private/secret.png": "secret", "private/pack.yaml": ""})
    mine = pack({"pack.yaml": "values: {a: art/secret.png}"})
    (tmp_path / "mine/art").symlink_to(tmp_path / "private")
    with pytest.raises(DataError, match="link to a file outside"):
        mine.read("art/secret.png", HERE)
    with pytest.raises(DataError, match=r"no file .* in the pack\.$"):
        mine.read("ART/SECRET.png", HERE)
    assert kept(mine) == {"pack.yaml"}
    with pytest.raises(DataError, match="outside"):
        pack({"pack.yaml": "extends: art"})


def kept(pack):
    frozen = freeze(pack).sources[0]
    return {*frozen.texts, *frozen.binaries}


def test_a_game_keeps_what_the_pack_uses_and_nothing_else(pack):
    layout = """
    - {image: "faces/{{ name_en | lower | replace(' ', '_') }}.svg"}
    - {image: "{{ 'a.svg' if bang else 'b.svg' }}"}
    - {image: "{{ 'ids/' ~ id ~ '.svg' }}"}
    - {include: part.yaml}
    """
    used = {
        "pack.yaml": f"{FAN}# The prices are in costs.csv\ncomponents: {{aids: {{front: mine.yaml}}}}",
        "more.csv": "id,marks,name_en,art,notes\nX,star,Moon Carp,My Art\\x.svg,costs.csv\nY,star,,,like holiday.svg\n",
        "mine.yaml": layout,
        "part.yaml": "- image: part.svg",
        "layouts/goldfish/chip.yaml": "[]",
        "rules.md": '![Set-up](table.svg "From above") and no holiday.svg',
        "table.svg": SVG,
        **dict.fromkeys(["my art/X.svg", "faces/moon_carp.svg", "a.svg", "b.svg", "ids/Y.svg", "part.svg"], SVG),
        "art/monsters/M01.svg": SVG,
    }
    private = dict.fromkeys(["costs.csv", "holiday.svg", "faces/family.svg", "ids/passport.svg", "game.json"], "a\n1")
    assert kept(pack(used | private)) == set(used)


def test_a_game_keeps_only_the_sheets_in_use(pack, tmp_path):
    book = xlsx(("Addresses", [["Aki", "12 Private Road"]]), ("Cards", [["id", "marks"], ["X", "star, heart"]]))
    mine = pack({"pack.yaml": FAN.replace("more.csv", "more.xlsx"), "more.xlsx": book})
    expected, stored = rows(mine), msgspec.json.encode(freeze(mine))
    shutil.rmtree(tmp_path / "mine")
    frozen = msgspec.json.decode(stored, type=FrozenPack)
    assert b"Private" not in stored and not frozen.sources[0].binaries
    assert rows(thaw(frozen)) == expected


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_game_keeps_a_photo_small_upright_and_without_its_notes(pack, kind):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "12 Private Road"
    photo = picture((2000, 1000), kind=kind, exif=exif)
    mine = pack({"pack.yaml": FAN, "more.csv": "id,marks,art\nX,star,a.jpg\n", "a.jpg": photo})
    data = thaw(freeze(mine)).read("a.jpg", HERE)
    assert b"Private" in photo and b"Private" not in data
    assert Image.open(io.BytesIO(data)).size == (400, 800)
