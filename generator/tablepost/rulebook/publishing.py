"""The files that a book is written as."""

from collections.abc import Sequence

from tablepost.errors import TablepostError, hint, quoted
from tablepost.files import safe_name
from tablepost.markup.document import plain
from tablepost.markup.formats import WRITERS
from tablepost.packs.pack import Pack
from tablepost.referee.history import History
from tablepost.rulebook.book import Book, build_book
from tablepost.rulebook.images import image_files
from tablepost.rulebook.pdf.pages import book_pdf, booklet_pdf, sheet_pdf
from tablepost.rulebook.posts import IMAGE_FOLDER, POST_LIMITS, Flattened, Posting, split_into_posts
from tablepost.rulebook.webpage import webpage

POST_FOLDER = "posts"


def whole_book(pack: Pack, lang: str, form: str, history: History | None, paper: str) -> bytes:
    if form not in ("pdf", "html"):
        raise TablepostError(f"A rule sheet in one file cannot be {quoted(form)}.{hint(form, ('pdf', 'html'))}")
    book = build_book(pack, lang, history).with_furigana()
    return book_pdf(book, paper) if form == "pdf" else webpage(book)


def book_files(book: Book, forms: Sequence[str], papers: Sequence[str], posting: Posting | None) -> dict[str, bytes]:
    files, annotated = {}, book.with_furigana()
    for paper in papers if "pdf" in forms else ():
        ending = ".pdf" if paper == papers[0] else f"-{paper}.pdf"
        files[f"rules{ending}"] = book_pdf(annotated, paper)
        files[f"rules-booklet{ending}"] = booklet_pdf(annotated, paper)
        files |= {_stem(anchor) + ending: sheet_pdf(annotated, each, paper) for anchor, each in annotated.sheets()}
    if "html" in forms:
        files["rules.html"] = webpage(annotated)
        files |= {f"{_stem(anchor)}.html": webpage(annotated, chapter) for anchor, chapter in annotated.sheets()}
    return files | _forum_files(book, forms, posting or Posting())


def _stem(anchor: str) -> str:
    is_taken = anchor in ("booklet", "letter", "a4", "booklet-letter", "booklet-a4")
    return f"rules-{safe_name(anchor)}{'-sheet' * is_taken}"


def _forum_files(book: Book, forms: Sequence[str], posting: Posting) -> dict[str, bytes]:
    endings = {"markdown": "md"} if "markdown" in forms else {}
    for dialect in posting.dialects if "bbcode" in forms else ():
        endings[dialect] = "bbcode" if dialect == posting.dialects[0] else f"{dialect}.bbcode"
    flattened, texts = Flattened(book, posting.image_url), {}
    for markup, ending in endings.items():
        writer = WRITERS[markup]
        texts[f"rules.{ending}"] = writer.write(flattened.whole(with_links=markup == "markdown"))
        for anchor, chapter in book.sheets():
            texts[f"{_stem(anchor)}.{ending}"] = writer.write(flattened.chapter(chapter))
        limit = posting.limit or POST_LIMITS[markup]
        posts = split_into_posts(flattened.whole(with_links=False), writer, limit, plain(book.title))
        texts |= {f"{POST_FOLDER}/{markup}-{at:02}.{writer.suffix}": post for at, post in enumerate(posts, 1)}
    images = image_files(book.pictures, flattened.images, "PNG")
    files = {name: text.encode() for name, text in texts.items()}
    return files | {f"{IMAGE_FOLDER}/{name}.png": data for name, data in images.items()}
