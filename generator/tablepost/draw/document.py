"""A PDF of several pages. The same painting always gives the same bytes."""

from dataclasses import dataclass, field

from tablepost.draw.page import Page


@dataclass(eq=False)
class Document:
    """`pages` is an ordinary list. A page may be painted at any time before `to_bytes`, and be in several documents.

    `cmyk` writes vector colours as CMYK, by the plain formula and with no profile. `actual_size` asks the reader not
    to scale the pages when it prints, and `duplex` (`long` or `short`) suggests the edge to flip them on.
    """

    title: str = ""
    lang: str = ""
    pages: list[Page] = field(default_factory=list)
    cmyk: bool = False
    actual_size: bool = False
    duplex: str = ""

    def add_page(self, width: float, height: float) -> Page:
        self.pages.append(Page(width, height))
        return self.pages[-1]

    def to_bytes(self, *, compress: bool = True) -> bytes:
        from tablepost.draw.writer import PdfWriter

        preferences = {"PrintScaling": "None"} if self.actual_size else {}
        preferences |= {"Duplex": f"DuplexFlip{self.duplex.title()}Edge"} if self.duplex else {}
        return PdfWriter(self.pages, self.title, self.lang, cmyk=self.cmyk, compress=compress).write(preferences)
