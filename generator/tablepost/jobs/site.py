"""A folder that a club can upload as it is, so that a parent needs no Python."""

import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from tablepost.errors import TablepostError
from tablepost.files import safe_name, write_files
from tablepost.jobs.printing import print_all
from tablepost.jobs.site_index import FileLink, Section, index_page, kit_offer, rules_offer
from tablepost.markup.words import Words
from tablepost.packs.pack import open_pack
from tablepost.parallel import in_parallel
from tablepost.press.imposition.sheeting import Sheeting
from tablepost.press.kit import KIT
from tablepost.press.press import LOW_INK
from tablepost.referee.kit import KitRequest
from tablepost.reports.folder import MARKER
from tablepost.rulebook import has_rules, sheet_files

PAPERS = ("a4", "letter")


class _Edition(NamedTuple):
    files: dict[str, bytes]
    section: Section


def write_site(target: str, output: Path, tick: Callable[[int], object] = int) -> Path:
    """Returns the index. The site has a folder to itself, since `output` may hold players' secrets."""
    pack = open_pack(target)
    folder = output / f"{safe_name(pack.name)}-site"
    if (folder / MARKER).exists():
        raise TablepostError(f"{folder} holds a game's private reports, so it cannot be a site. Choose another -o.")
    files: dict[str, bytes] = {}
    sections = []
    for edition in in_parallel(partial(_edition, target), pack.languages):
        files |= edition.files
        sections.append(edition.section)
        tick(1)
    files["index.html"] = index_page(" · ".join(dict.fromkeys(section.title for section in sections)), sections)
    write_files({folder / name: data for name, data in files.items()})
    return folder / "index.html"


def _edition(target: str, lang: str) -> _Edition:
    pack, words = open_pack(target), Words(lang)
    files: dict[str, bytes] = {}
    kits = []
    for theme in (None, LOW_INK) if pack.manifest["themes"][LOW_INK] else (None,):
        for paper in PAPERS:
            printed = _printed(target, lang, paper, theme)
            kit = f"{lang}/{paper}/kit{'-low-ink' if theme else ''}.pdf"
            files[kit] = printed.pop("kit.pdf")
            kits.append(FileLink(words.text(f"pages.kit.{paper}{'_low_ink' if theme else ''}"), kit))
            if theme is None:
                files |= {f"{lang}/{paper}/{name}": data for name, data in printed.items()}
    parts = [name for name in files if name not in {kit.path for kit in kits}]
    offers = [kit_offer(words, files[kits[0].path], kits, parts)]
    if has_rules(pack):
        rules = sheet_files(pack, languages=[lang], forms=("pdf", "html"), papers=PAPERS)
        offers.append(rules_offer(words, rules))
        files |= rules
    return _Edition(files, Section(pack.title(lang), lang, offers, pack.manifest["credit"].local(lang, "")))


def _printed(target: str, lang: str, paper: str, theme: str | None) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as scratch:
        request = KitRequest(Sheeting(paper), only=[KIT] if theme else ())
        printed = print_all([target], Path(scratch), request, languages=[lang], theme=theme)
        return {path.name: path.read_bytes() for path in printed.files}
