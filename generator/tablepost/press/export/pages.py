"""A PDF for a print shop: one face to a page, with a TrimBox and a BleedBox."""

from collections.abc import Iterator

from tablepost.draw import Document, plain_text
from tablepost.press.export.work import File, Work


def pdf_files(work: Work) -> Iterator[File]:
    """A file for each component, in which each front is followed by its back."""
    press = work.press
    for deck in work.decks():
        title = f"{plain_text(press.pack.title(press.lang))}: {deck.component.title}"
        document = Document(title, press.lang, cmyk=work.settings.cmyk, actual_size=True)
        bleed = 0 if work.settings.bleed is False else deck.cut.bleed
        _, _, width, height = deck.cut.box.grown(bleed)
        for _card, front, back in deck.faces:
            for face in filter(None, (front, back)):
                page = document.add_page(width, height)
                page.place(face, bleed, bleed)
                page.bleed_box = (0, 0, width, height)
                page.trim_box = (bleed, bleed, deck.cut.width, deck.cut.height)
        yield File(f"{deck.folder}.pdf", document.to_bytes())
