"""Finding a unit's picture: a file beside its roster, a file of the pack, or one of the pack's emblems."""

import io
import re
from pathlib import Path

from tablepost.errors import hint, quoted
from tablepost.games.friends.data.model import FRIENDS, Kind
from tablepost.packs.nodes import Node
from tablepost.packs.pack import Pack
from tablepost.packs.sources import Source, inner_path
from tablepost.text import folded

MOST_SVG_BYTES = 300_000
PORTRAIT_PIXELS = 400
_EMBLEM = re.compile(r"art/emblems/(\w+)\.svg")


def has_emblem(pack: Pack, name: str, node: Node) -> bool:
    emblem = f"art/emblems/{folded(name)}.svg"
    return bool(_EMBLEM.fullmatch(emblem)) and pack.has(emblem, node.place)


def find_portrait(node: Node, unit: str, kind: Kind, pack: Pack, folder: Path | None) -> tuple[str, bytes]:
    """A path in the pack, or else the picture itself. With no portrait given, an emblem of the unit's name serves."""
    word = folded(node.text("") or unit)
    emblem = f"art/emblems/{word}.svg"
    if (node or kind.side == FRIENDS) and has_emblem(pack, word, node):
        return emblem, _users_picture(emblem, node, pack)
    if not node:
        return "", b""
    inner = inner_path(node.text(), node.place)
    if folder is not None:
        source = Source(folder.as_posix(), folder)
        if (data := source.read(inner, node.place)) is not None:
            return "", _kept(data, node)
    if pack.has(inner, node.place):
        return inner, _users_picture(inner, node, pack)
    if folder is not None and (respelled := source.respelled(inner)):
        return "", _kept(source.read(respelled, node.place) or b"", node)
    if "." in inner:
        near = [name for name in source.names() if Path(name).suffix == Path(inner).suffix] if folder else []
        node.fail(f"there is no picture {quoted(inner, 200)} beside this file.{hint(inner, near)}")
    emblems = [found[1] for each in pack.sources for name in each.names() if (found := _EMBLEM.fullmatch(name))]
    return node.fail(f"there is no emblem {quoted(inner)}.{hint(inner, emblems)}")


def _users_picture(path: str, node: Node, pack: Pack) -> bytes:
    """A game's file keeps only those files of a user's pack that the pack itself names, so these travel apart."""
    is_users = any(not source.builtin and source.read(path, node.place) is not None for source in pack.sources)
    return _kept(pack.read(path, node.place), node) if is_users else b""


def _kept(data: bytes, node: Node) -> bytes:
    """The picture as a game keeps it: small, the right way up, and with none of a camera's notes."""
    from tablepost.draw import DrawError, Drawing, load_picture, to_image

    try:
        picture = load_picture(data)
        if isinstance(picture, Drawing) and len(data) <= MOST_SVG_BYTES:
            return data
        square = Drawing(PORTRAIT_PIXELS, PORTRAIT_PIXELS)
        square.place(picture, 0, 0, PORTRAIT_PIXELS, PORTRAIT_PIXELS, fit="cover", anchor=(0.5, 0.3))
        buffer = io.BytesIO()
        to_image(square).save(buffer, "JPEG", quality=85)
    except DrawError as error:
        node.fail(f"{quoted(node.text(''), 200)} cannot be used as a portrait. {error}")
    return buffer.getvalue()
