"""The saved object, read as Tabletop Simulator reads it: each card's id leads to a cell of a sheet."""

import json
from functools import lru_cache
from pathlib import Path

from tablepost.press.export.tts import grid_for
from tests.export.looking import BACK, FRONT, colour_of, coloured, files, near, picture
from tests.press.making import write_pack

FOLDER = Path("output/pack/en/tts")


def exported(cli, *options):
    cli("export", "pack", "--to", "tts", *options)
    return json.loads((FOLDER / "pack-en.json").read_text("utf-8"))["ObjectStates"]


@lru_cache(maxsize=4)
def opened(url):
    assert url.startswith("file:///")
    path = Path(url.removeprefix("file:///"))
    return picture(path if path.is_absolute() else "/" / path)


def cell(card, side):
    number, index = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(number)]
    image = opened(sheet[side])
    if side == "BackURL" and not sheet["UniqueBack"]:
        return image
    columns, rows = sheet["NumWidth"], sheet["NumHeight"]
    assert index < columns * rows - 1 and max(image.size) <= 4096
    assert image.width % columns == image.height % rows == 0
    width, height = image.width // columns, image.height // rows
    x, y = index % columns * width, index // columns * height
    return image.crop((x, y, x + width, y + height))


def test_seventy_cards_are_two_sheets_with_no_gaps(cli):
    write_pack('[{shape: rect, box: bleed, fill: "{{ colour }}"}]', coloured(70), back=BACK, component="size: [36, 40]")
    [deck] = exported(cli)
    assert [(sheet["NumWidth"], sheet["NumHeight"]) for sheet in deck["CustomDeck"].values()] == [(10, 7), (2, 2)]
    assert deck["HideWhenFaceDown"] is True
    assert deck["DeckIDs"] == [*range(100, 169), 200] == [card["CardID"] for card in deck["ContainedObjects"]]
    for number, card in enumerate(deck["ContainedObjects"]):
        [(_, colour)] = cell(card, "FaceURL").getcolors()
        assert near(colour, colour_of(number)) and card["Nickname"] == f"C{number}"
        assert near(cell(card, "BackURL").getpixel((300, 300)), colour_of(number, back=True))


def test_every_grid_is_one_that_the_game_takes():
    for cards in range(1, 70):
        columns, rows = grid_for(cards, 63, 88)
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and columns * rows > cards


def test_copies_share_a_cell_and_a_deck_with_no_back_gets_one(cli):
    write_pack(FRONT, coloured(2, copies=2, title="[b]Orc"))
    [deck] = exported(cli)
    assert deck["DeckIDs"] == [100, 100, 101, 101] and deck["ContainedObjects"][0]["Nickname"] == "(b)Orc"
    assert cell(deck["ContainedObjects"][0], "BackURL").size == (744, 1039)


def test_one_landscape_card_is_a_sideways_card(cli):
    write_pack(FRONT, coloured(1), component="landscape: yes")
    [card] = exported(cli)
    assert card["Name"] == "Card" and card["SidewaysCard"] and cell(card, "FaceURL").size == (744, 1039)


def test_tokens_are_tiles_in_a_bag(cli):
    write_pack(FRONT, coloured(1, copies=3), back=BACK, component="size: 20\nshape: round")
    [bag] = exported(cli)
    assert bag["Name"] == "Bag" and len({each["GUID"] for each in (bag, *bag["ContainedObjects"])}) == 4
    image = bag["ContainedObjects"][0]["CustomImage"]
    assert image["CustomTile"]["Type"] == 2
    for key, back in (("ImageURL", False), ("ImageSecondaryURL", True)):
        assert near(opened(image[key]).getpixel((400, 400)), colour_of(0, back))


def test_a_one_sided_hexagon_takes_its_shape_from_its_picture(cli):
    write_pack(FRONT, coloured(1), component="size: 20\nshape: hex")
    [token] = exported(cli)
    assert token["Name"] == "Custom_Token" and opened(token["CustomImage"]["ImageURL"]).getpixel((0, 0))[3] == 0


def test_a_changed_picture_gets_a_new_address_and_the_old_file_goes(cli):
    addresses = []
    for count in (2, 3):
        write_pack(FRONT, coloured(count), component="size: mini")
        [deck] = exported(cli, "--url", "https://games.invalid/mine")
        addresses.append(deck["CustomDeck"]["1"]["FaceURL"].removeprefix("https://games.invalid/mine/"))
    assert addresses[0] not in files(FOLDER) and addresses[1] in files(FOLDER)


def test_goldfish_hero_is_three_decks_and_a_bag_of_chips(cli):
    cli("export", "goldfish", "--to", "tts", "--lang", "ja")
    things = json.loads(Path("output/goldfish/ja/tts/goldfish-ja.json").read_text("utf-8"))["ObjectStates"]
    found = [(thing["Name"], len(thing["ContainedObjects"])) for thing in things]
    assert found == [("DeckCustom", 30), ("DeckCustom", 24), ("Bag", 30), ("DeckCustom", 6)]
    assert things[0]["ContainedObjects"][1]["Nickname"] == "お守りマリモ"
