"""A PDF of several pages. The same painting always gives the same bytes."""

from tablepost.draw.page import Bookmark, Page

__all__ = ["Bookmark", "Document", "Page"]


class Document:
    """`pages` is an ordinary list. A page may be painted at any time before `to_bytes`, and be in several documents.

    `cmyk` writes vector colours as CMYK, by the plain formula and with no profile. `actual_size` asks the reader not
    to scale the pages when it prints, and `duplex` (`long` or `short`) suggests the edge to flip them on.
    """

    def __init__(
        self, title: str = "", lang: str = "", *, cmyk: bool = False, actual_size: bool = False, duplex: str = ""
    ) -> None:
        self.title = title
        self.lang = lang
        self.cmyk = cmyk
        self.actual_size = actual_size
        self.duplex = duplex
        self.pages: list[Page] = []

    def add_page(self, width: float, height: float) -> Page:
        self.pages.append(Page(width, height))
        return self.pages[-1]

    def to_bytes(self, *, compress: bool = True) -> bytes:
        from tablepost.draw.writer import PdfWriter

        preferences = {"PrintScaling": "None"} if self.actual_size else {}
        preferences |= {"Duplex": f"DuplexFlip{self.duplex.title()}Edge"} if self.duplex else {}
        return PdfWriter(self.pages, self.title, self.lang, cmyk=self.cmyk, compress=compress).write(preferences)
