"""A PDF for a print shop: one face to a page, with a TrimBox and a BleedBox."""

from collections.abc import Iterator

from tablepost.draw import Document, plain_text
from tablepost.press.export.job import ExportJob, File
from tablepost.press.imposition.sheeting import add_face


def pdf_files(job: ExportJob) -> Iterator[File]:
    """A file for each component, in which each front is followed by its back."""
    press = job.press
    for deck in job.decks():
        title = f"{plain_text(press.pack.title(press.lang))}: {deck.component.title}"
        document = Document(title, press.lang, cmyk=job.settings.cmyk, actual_size=True)
        bleed = 0 if job.settings.bleed is False else deck.cut.bleed
        for _card, front, back in deck.faces:
            for face in filter(None, (front, back)):
                add_face(document, face, bleed)
        yield File(f"{deck.folder}.pdf", document.to_bytes())
