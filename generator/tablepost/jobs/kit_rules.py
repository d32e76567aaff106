"""The rules that go into a kit."""

from tablepost.draw import Page
from tablepost.errors import DataError, Problems, hint, quoted
from tablepost.packs.pack import MANIFEST
from tablepost.press.press import Press
from tablepost.rulebook import has_rules

KIT_KEYS = ("rules",)


def rule_pages(press: Press, size: tuple[float, float]) -> tuple[list[Page], Problems]:
    """With the warnings on them."""
    warnings = Problems()
    return _pages(press, size, warnings), warnings


def _pages(press: Press, size: tuple[float, float], warnings: Problems) -> list[Page]:
    """The chapters that `kit.rules` names, without their examples, or else all. Faulty rules do not stop the cards."""
    pack = press.pack
    node = pack.manifest["kit"].only(KIT_KEYS)["rules"]
    if not has_rules(pack) or node.value in ("no", "false"):
        return []
    from tablepost.rulebook.book import build_book
    from tablepost.rulebook.pdf.compact import compact_pages

    names = [] if node.value in ("yes", "true") else [name.text().lstrip("#") for name in node.words()]
    try:
        book = build_book(pack, press.lang, warnings=warnings, with_appendix=False).with_furigana()
        known = {chapter.heading.anchor or "": chapter for chapter in book.chapters if chapter.heading}
        if unknown := [name for name in names if name not in known]:
            # An extension with rules of its own need not have its base's chapters.
            if node.place.file == pack.sources[0].shown(MANIFEST):
                cause = f"there is no chapter {quoted(unknown[0])}, so the kit has them all.{hint(unknown[0], known)}"
                warnings.add(node.place, cause)
            names = []
        return compact_pages(book, [known[name] for name in names] or book.chapters, size, examples=not names)
    except DataError as error:
        for place, cause in error.problems:
            warnings.add(place, f"the kit has no rules in it, because {cause}")
        return []
