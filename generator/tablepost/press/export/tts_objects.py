"""The objects of a Tabletop Simulator save, as JSON data."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from tablepost.draw import MM
from tablepost.press.measures import Cut

GameObject = dict[str, Any]

# At scale 1 a card is about 3.1 of the game's units long, and a tile is 2 deep. Ours keep their real proportions.
_CARD_LENGTH = 88 * MM
_UNIT = _CARD_LENGTH / 3.1
_TILE_TYPES = {"rect": 0, "hex": 1, "round": 2}
_TAG = re.compile(r"\[(/?(?:[bius]|su[bp]|url[^\]]*|[0-9a-f]{2,8}|-))\]", re.IGNORECASE)


class CardSheet(NamedTuple):
    number: int  # from 1, through the whole save
    face: str
    back: str
    columns: int
    rows: int
    unique_backs: bool


def _object(kind: str, name: str, scale: float = 1, **more: Any) -> GameObject:
    transform = {"posX": 0.0, "posY": 1.0, "posZ": 0.0, "rotX": 0.0, "rotY": 180.0, "rotZ": 0.0}
    return {
        "GUID": "",
        "Name": kind,
        "Transform": transform | {"scaleX": round(scale, 4), "scaleY": 1.0, "scaleZ": round(scale, 4)},
        "Nickname": _TAG.sub(r"(\1)", name),  # the game would read these as formatting
        "Description": "",
        "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        "Locked": False,
        "Grid": True,
        "Snap": True,
        "Autoraise": True,
        "Sticky": True,
        "Tooltip": True,
        "HideWhenFaceDown": False,
        "Hands": False,
        "LuaScript": "",
        "LuaScriptState": "",
        "XmlUI": "",
        **more,
    }


def card(name: str, sheet: CardSheet, index: int, cut: Cut) -> GameObject:
    custom = {
        "FaceURL": sheet.face,
        "BackURL": sheet.back,
        "NumWidth": sheet.columns,
        "NumHeight": sheet.rows,
        "BackIsHidden": not sheet.unique_backs,  # or else the sheet's last cell stands for a card in a hand
        "UniqueBack": sheet.unique_backs,
        "Type": 0 if cut.corner else 1,
    }
    thing = _object(
        "Card",
        name,
        max(cut[:2]) / _CARD_LENGTH,
        HideWhenFaceDown=True,
        Hands=True,
        CardID=100 * sheet.number + index,
        SidewaysCard=cut.width > cut.height,
        CustomDeck={str(sheet.number): custom},
    )
    if cut.width > cut.height:
        thing["Transform"]["rotY"] = 90.0
    return thing


def deck(name: str, cards: Sequence[GameObject]) -> GameObject:
    """Face down. The game has no deck of one card."""
    if len(cards) == 1:
        return cards[0]
    return _object(
        "DeckCustom",
        name,
        Transform=cards[0]["Transform"] | {"rotZ": 180.0},
        HideWhenFaceDown=True,
        SidewaysCard=cards[0]["SidewaysCard"],
        DeckIDs=[each["CardID"] for each in cards],
        CustomDeck={number: sheet for each in cards for number, sheet in each["CustomDeck"].items()},
        ContainedObjects=list(cards),
    )


def _image(front: str, back: str, **kind: Any) -> dict[str, Any]:
    return {"ImageURL": front, "ImageSecondaryURL": back, "ImageScalar": 1.0, "WidthScale": 0.0, **kind}


def tile(name: str, front: str, back: str, cut: Cut) -> GameObject:
    shape = {"Type": _TILE_TYPES[cut.shape], "Thickness": 0.1, "Stackable": False, "Stretch": True}
    depth = cut.height if cut.shape == "rect" else max(cut[:2])
    return _object("Custom_Tile", name, depth / _UNIT / 2, CustomImage=_image(front, back, CustomTile=shape))


def token(name: str, front: str, cut: Cut) -> GameObject:
    shape = {"Thickness": 0.1, "MergeDistancePixels": 5.0, "StandUp": False, "Stackable": False}
    return _object("Custom_Token", name, max(cut[:2]) / _UNIT / 4, CustomImage=_image(front, "", CustomToken=shape))


def figurine(name: str, front: str, back: str, cut: Cut) -> GameObject:
    return _object("Figurine_Custom", name, cut.width / _UNIT, CustomImage=_image(front, back))


def bag(name: str, pieces: Sequence[GameObject]) -> GameObject:
    if len(pieces) == 1:
        return pieces[0]
    # The last thing in a bag is drawn first.
    return _object("Bag", name, ColorDiffuse={"r": 0.7, "g": 0.37, "b": 0.1}, ContainedObjects=pieces[::-1])


def saved_object(title: str, piles: Sequence[tuple[GameObject, float]]) -> dict[str, Any]:
    """`piles` come with their widths in points, and are set out in a row."""
    widths = [max(3, width / _UNIT + 0.8) for _, width in piles]
    for index, (pile, _) in enumerate(piles):
        pile["Transform"]["posX"] = round(sum(widths[:index]) + (widths[index] - sum(widths)) / 2, 3)
    things = [pile for pile, _ in piles]
    for number, thing in enumerate(_all(things), 0x100000):
        thing["GUID"] = f"{number:06x}"
    blank = ("Date", "VersionNumber", "GameMode", "Table", "Sky", "Note", "LuaScript", "LuaScriptState", "XmlUI")
    settings = {"Gravity": 0.5, "PlayArea": 0.5, "TabStates": {}}
    return {"SaveName": title, **dict.fromkeys(blank, ""), **settings, "ObjectStates": things}


def _all(things: Sequence[GameObject]) -> Iterator[GameObject]:
    for thing in things:
        yield thing
        yield from _all(thing.get("ContainedObjects", ()))
