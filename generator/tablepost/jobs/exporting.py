"""Exporting a pack or a table. A failed run leaves earlier output as it was."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tablepost.errors import Problem, Problems, TablepostError, hint, quoted
from tablepost.files import safe_name
from tablepost.jobs.printing import is_table, supply_for, warnings_of
from tablepost.jobs.staging import staged
from tablepost.packs.pack import open_pack
from tablepost.press.export.contact import contact_files
from tablepost.press.export.pages import pdf_files
from tablepost.press.export.pictures import png_files
from tablepost.press.export.tts import tts_files
from tablepost.press.export.vendors import vendor_files
from tablepost.press.export.work import File, Settings, Work
from tablepost.press.kit import Progress, no_progress
from tablepost.press.press import Press
from tablepost.press.table_deck import open_table
from tablepost.referee.kit import KitRequest
from tablepost.text import folded

FORMATS: dict[str, Callable[[Work], Iterator[File]]] = {
    "png": png_files,
    "tts": tts_files,
    "thegamecrafter": partial(vendor_files, "thegamecrafter"),
    "mpc": partial(vendor_files, "mpc"),
    "pdf": pdf_files,
    "contact": contact_files,
}


class Exported(NamedTuple):
    folders: dict[Path, list[str]]  # with the files in each
    notes: list[str]
    warnings: list[Problem]


def export(
    target: str,
    to: str,
    output: Path,
    settings: Settings,
    order: KitRequest,
    *,
    languages: Sequence[str] = (),
    theme: str | None = None,
    progress: Progress = no_progress,
) -> Exported:
    """Writes `output/PACK/LANG/TO/` for a pack, in all its languages unless told, or `output/TABLE/TO/`."""
    bare = open_table(Path(target)) if is_table(target) else None
    pack = bare.pack if bare else open_pack(target)
    languages = languages or ([bare.lang] if bare else pack.languages)
    if settings.url and len(languages) > 1:
        raise TablepostError("--url is the address of one language's folder. Choose that language with --lang.")
    problems, warnings = Problems(), Problems()
    notes: dict[str, None] = {}
    with staged(output) as stage:
        for lang in languages:
            folder = output / safe_name(pack.name) / ("" if bare else lang) / to
            with problems.noting():
                press = bare.press(lang, theme) if bare else Press(pack, lang, theme)
                names = _components(press, order.only)
                supply = bare.supply if bare else supply_for(press, order)
                url = settings.url or f"file:///{folder.resolve().as_posix().lstrip('/')}"
                addressed = settings._replace(url=url.rstrip("/") + "/")
                work = Work(press, names, supply.rows, addressed, progress, theme, bool(order.only))
                for inner, data in FORMATS[to](work):
                    if len(problems):
                        break  # The faces of this language have been checked, and nothing will be kept.
                    stage.add(folder, inner, data)
                notes |= dict.fromkeys(work.notes)
                warnings.update(warnings_of(press, target))
        problems.raise_any()
        if not stage.folders:
            raise TablepostError("There is nothing to export: no component has any cards.")
        # With --only, the files of the pack's other components stay.
        others = {safe_name(name) for name in press.names if name not in names}
        stage.move_in(lambda inner: (inner.partition("/")[0] if "/" in inner else Path(inner).stem) in others)
    return Exported({folder: list(files) for folder, files in stage.folders.items()}, list(notes), list(warnings))


def _components(press: Press, only: Collection[str]) -> list[str]:
    """A component is asked for by its own name, or by that of the file that it is printed in."""
    components = press.pack.manifest["components"]
    known = {name: {folded(name), folded(components[name]["file"].text(name))} for name in press.names}
    for name in only:
        if not any(folded(name) in names for names in known.values()):
            raise TablepostError(f"There is no component {quoted(name)} to export.{hint(name, known)}")
    return [name for name, names in known.items() if not only or names & set(map(folded, only))]
