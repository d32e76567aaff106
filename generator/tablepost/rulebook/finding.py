"""Which file a sheet is made from, and what else it depends on."""

import hashlib
from typing import TYPE_CHECKING, NamedTuple

from tablepost.errors import Place
from tablepost.languages import LANGUAGES
from tablepost.packs.pack import Pack
from tablepost.press.face_images import FaceImages, code_edition

if TYPE_CHECKING:
    from tablepost.referee.history import History


class SourceFile(NamedTuple):
    name: str  # as errors show it
    data: bytes
    in_other_language: bool


def find_source(pack: Pack, lang: str) -> SourceFile | None:
    """`rules.LANG.md` or `rules.md`, from the pack before those that it extends; failing that, another language's."""
    others = [f"rules.{other}.md" for other in (*LANGUAGES, *pack.languages) if other != lang]
    for names in ([f"rules.{lang}.md", f"rules.{lang.partition('-')[0]}.md", "rules.md"], others):
        for source in pack.sources:
            for name in names:
                spelled = name if source.builtin else source.respelled(name) or name
                if (data := source.read(spelled, Place(source.shown(spelled)))) is not None:
                    return SourceFile(source.shown(spelled), data, names is others)
    return None


def edition(pack: Pack, history: "History | None") -> str:
    """A digest of all that a sheet is made from. Games that differ only in their seeds and moves share one."""
    code = code_edition("rulebook", "games", "referee", "markup")
    digest = hashlib.sha256((code + FaceImages(history.pack if history else pack, "").edition).encode())
    if history is not None:
        from tablepost.referee.record import canonical

        header = history.header
        digest.update(canonical([header.game, header.options, header.setup_given, header.config]))
    return digest.hexdigest()
