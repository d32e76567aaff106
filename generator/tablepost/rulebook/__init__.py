"""Rule sheets: one Markdown and Jinja2 source a language becomes PDF, HTML, Markdown and BBCode.

`source` finds the file and fills it in, `parsing` turns it into blocks, and `book` holds the result, which `pdf`,
`webpage` and `posts` write out. Importing this module costs nothing: all of that is loaded on demand.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tablepost.errors import Problems
    from tablepost.packs.pack import Pack
    from tablepost.referee.history import History
    from tablepost.rulebook.posts import Posting

FORMS = ("pdf", "html", "markdown", "bbcode")


def has_rules(pack: "Pack", *, in_play: bool = False) -> bool:
    """Whether the pack, or one that it extends, has a rules file. The open table has a page for any game in play."""
    from tablepost.rulebook.finding import find_source

    return (in_play and pack.game is None) or find_source(pack, pack.languages[0]) is not None


def rule_sheet(pack: "Pack", lang: str, form: str, *, history: "History | None" = None, paper: str = "a4") -> bytes:
    """The whole book as one file, "pdf" or "html", kept on disk for the next time.

    With `history` it shows that game's own options and data, and none of its secrets.
    """
    from tablepost.cache import cached
    from tablepost.rulebook.finding import edition

    def make() -> bytes:
        from tablepost.rulebook.publishing import whole_book

        return whole_book(pack if history is None else history.pack, lang, form, history, paper)

    return cached("rules", f"{edition(pack, history)} {lang} {form} {paper}", make)


def sheet_files(
    pack: "Pack",
    *,
    languages: Sequence[str] = (),
    forms: Sequence[str] = FORMS,
    papers: Sequence[str] = ("a4",),
    history: "History | None" = None,
    posting: "Posting | None" = None,
    warnings: "Problems | None" = None,
) -> dict[str, bytes]:
    """Every file of a pack's sheets, by a name such as `en/rules.pdf`. No `languages` means all that the pack has.

    The PDFs for each paper after the first carry its name: `en/rules-letter.pdf`.
    """
    from tablepost.rulebook.book import build_book
    from tablepost.rulebook.publishing import book_files

    pack = pack if history is None else history.pack
    files: dict[str, bytes] = {}
    for lang in languages or pack.languages:
        made = book_files(build_book(pack, lang, history, warnings), forms, papers, posting)
        files |= {f"{lang}/{name}": data for name, data in made.items()}
    return files
