"""Exporting a pack or a table. A failed run leaves earlier output as it was."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tablepost.errors import Problem, Problems, TablepostError, hint, quoted
from tablepost.files import safe_name, write_file
from tablepost.jobs.printing import blaming_table, is_table, rows_left_out, supply_for, warnings_of
from tablepost.jobs.staging import staged
from tablepost.packs.pack import open_pack
from tablepost.press.box import boxed
from tablepost.press.changes import PrintRecord
from tablepost.press.export.contact import contact_files
from tablepost.press.export.job import ExportJob, File, Settings
from tablepost.press.export.pages import pdf_files
from tablepost.press.export.pictures import png_files
from tablepost.press.export.tts import tts_files
from tablepost.press.export.vendors import vendor_files
from tablepost.press.kit import Progress, Supply, no_progress
from tablepost.press.picking import CardPicker
from tablepost.press.press import Press
from tablepost.press.table_deck import open_table
from tablepost.referee.kit import KitRequest
from tablepost.text import folded

FORMATS: dict[str, Callable[[ExportJob], Iterator[File]]] = {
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
    request: KitRequest,
    *,
    languages: Sequence[str] = (),
    theme: str | None = None,
    progress: Progress = no_progress,
    only_changed: bool = False,
) -> Exported:
    """Writes `output/PACK/LANG/TO/` for a pack, in all its languages unless told, or `output/TABLE/TO/`.

    A few cards go to `TO-reprint`, and do not take the place of the whole deck.
    """
    bare = open_table(Path(target)) if is_table(target) else None
    pack = bare.pack if bare else open_pack(target)
    languages = languages or ([bare.lang] if bare else pack.languages)
    if settings.url and len(languages) > 1:
        raise TablepostError("--url is the address of one language's folder. Choose that language with --lang.")
    problems, warnings, draft = Problems(), Problems(), to == "contact"
    picker, record = CardPicker(request.cards), PrintRecord(output / safe_name(pack.name), only_changed=only_changed)
    notes: dict[str, None] = {}
    with staged(output) as stage:
        for lang in languages:
            known_as = Path(safe_name(pack.name), "" if bare else lang, to)
            folder = output / known_as.with_name(to + "-reprint" * bool(picker or only_changed))
            with problems.noting(), blaming_table(target):
                make_press = bare.press if bare else partial(Press, pack)
                press = make_press(lang, theme, draft=draft, least_dpi=settings.dpi if to == "png" else 0)
                supply = boxed(press, request, bare.supply if bare else supply_for(press, request))
                known = _names(press, supply, request.only)
                names = [name for name in press.names if known[name]]
                painted = [each for each in supply.pages if request.wants(each.file) and not picker]
                url = settings.url or f"file:///{folder.resolve().as_posix().lstrip('/')}"
                addressed = settings._replace(url=url.rstrip("/") + "/")
                job = ExportJob(
                    press, names, supply.rows, addressed, progress, theme, bool(request.only), painted, picker
                )
                job.record = None if picker else (record, f"export/{known_as.as_posix()}")
                for inner, data in FORMATS[to](job):
                    if len(problems):
                        break  # The faces of this language have been checked, and nothing will be kept.
                    stage.add(folder, inner, data)
                notes |= dict.fromkeys([*job.notes, *rows_left_out(press)])
                warnings.update(warnings_of(press, target))
        problems.raise_any()
        picker.check()
        if not stage.folders and not only_changed:
            raise TablepostError("\n".join([*notes, "There is nothing to export: no component has any cards."]))
        # With --only, the files of the pack's other components stay.
        others = {safe_name(name) for name, is_wanted in known.items() if not is_wanted}
        stage.move_in(lambda inner: (inner.partition("/")[0] if "/" in inner else Path(inner).stem) in others)
        if not picker and (stage.folders or record.path.exists()):
            write_file(record.path, record.to_bytes())
    notes |= dict.fromkeys(record.notes or ["Nothing has changed since the last export."] * only_changed)
    return Exported({folder: list(files) for folder, files in stage.folders.items()}, list(notes), list(warnings))


def _names(press: Press, supply: Supply, only: Collection[str]) -> dict[str, bool]:
    """All that can be exported, and whether it is asked for: by its own name, or by that of its PDF."""
    components = press.pack.manifest["components"]
    known = {each.file: {folded(each.file)} for each in supply.pages}
    known |= {name: {folded(name), folded(components[name]["file"].text(name))} for name in press.names}
    for name in only:
        if not any(folded(name) in names for names in known.values()):
            raise TablepostError(f"There is no component {quoted(name)} to export.{hint(name, known)}")
    return {name: not only or not names.isdisjoint(map(folded, only)) for name, names in known.items()}
