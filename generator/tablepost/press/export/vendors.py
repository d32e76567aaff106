"""Images at the exact sizes that print-on-demand services ask for."""

from collections.abc import Iterator
from typing import NamedTuple

from tablepost.draw import INCH, MM
from tablepost.errors import DataError, Problem, Problems, TablepostError, hint, quoted
from tablepost.packs.documents import read_document
from tablepost.press.component import Component
from tablepost.press.export.job import ExportJob, File, ImageFrame
from tablepost.press.export.pictures import face_files
from tablepost.press.measures import Cut
from tablepost.press.press import Press
from tablepost.resources import resource_folder

DPI = 300
_MOST_MISFIT = 0.06  # how far a card's sides may be from a product's, for it to be chosen unasked
_NOTICED_MISFIT = 0.015


class Product(NamedTuple):
    name: str
    image: tuple[int, int]
    cut: tuple[int, int]
    shape: str

    def ratios(self, cut: Cut) -> list[float]:
        """The product's sides over the card's, with both upright."""
        return [side * INCH / DPI / own for side, own in zip(self.cut, sorted(cut[:2]), strict=True)]

    def misfit(self, cut: Cut) -> float:
        return max(abs(ratio - 1) for ratio in self.ratios(cut))

    def frame(self, cut: Cut, turn: int = 0) -> ImageFrame:
        """The card is scaled evenly until it just fits the product's cut, and its bleed fills the rest."""
        across, down = (side * INCH / DPI / min(self.ratios(cut)) for side in self.image)
        return ImageFrame(self.image, across, down, turn if cut.width > cut.height else 0)

    def bleed(self, cut: Cut) -> float:
        frame = self.frame(cut)
        return max(frame.width - min(cut[:2]), frame.height - max(cut[:2])) / 2 + INCH / DPI


class Vendor(NamedTuple):
    title: str
    products: dict[str, Product]


def read_vendor(name: str) -> Vendor:
    node = read_document(resource_folder("templates") / "vendors.yaml")[name]
    products = {}
    for product, sizes in node["products"].mapping().items():
        image, cut = ([side.integer(1, 10_000) for side in sizes[key].items()] for key in ("image", "cut"))
        products[product] = Product(product, (image[0], image[1]), (cut[0], cut[1]), sizes["shape"].text("rect"))
    return Vendor(node["title"].text(), products)


def vendor_files(name: str, job: ExportJob) -> Iterator[File]:
    """One file for each card, copies too, so that a folder uploaded whole is the deck."""
    vendor, press = read_vendor(name), job.press
    chosen = _chosen(vendor, job)
    job.notes += [f"{each.file}: left out, as it has none of the sizes listed." for each in job.painted]
    presses = {
        component: Press(press.pack, press.lang, job.theme, bleed=product.bleed(press.component(component).cut))
        for component, product in chosen.items()
    }
    for deck in job.decks(presses):
        component, product = deck.component, chosen[deck.component.name]
        if not component.has_back:
            cause = (
                f"{quoted(component.title)} has no `back`. {vendor.title} will ask for one: add it, or choose theirs."
            )
            press.warnings.add(component.place, cause)
        job.notes.append(f"{component.name}: {len(deck.faces):,} × {product.name}")
        # Seen from behind, the edge that is the front's top lies on the other hand.
        frames = (product.frame(deck.cut, 90), product.frame(deck.cut, -90))
        yield from face_files(job, deck, [(each, 1) for each in deck.faces], frames, DPI)


def _chosen(vendor: Vendor, job: ExportJob) -> dict[str, Product]:
    """The product for each component that has one."""
    asked = job.settings.product
    if asked is not None and asked not in vendor.products:
        raise TablepostError(f"{vendor.title} has no product {quoted(asked)} here.{hint(asked, vendor.products)}")
    problems, chosen, left_out = Problems(), {}, []
    for name in job.components:
        with problems.noting():
            component = job.press.component(name)
            product = _nearest(vendor, component.cut, asked)
            if product is None:
                left_out.append(Problem(component.place, _why_not(vendor, component)))
                continue
            chosen[name] = product
            if product.misfit(component.cut) > _NOTICED_MISFIT:
                scale = f"{min(product.ratios(component.cut)):.0%}"
                cause = f"{quoted(component.title)} is printed at {scale} of its size, to fit a {product.name}."
                job.press.warnings.add(component.place, cause)
    problems.raise_any()
    if left_out and (job.by_name or not chosen):
        raise DataError(*left_out)
    for place, cause in left_out:
        job.press.warnings.add(place, f"{cause} It is left out.")
    return chosen


def _alike(vendor: Vendor, cut: Cut) -> list[Product]:
    """A square counter is not scaled up to a card."""
    shape = cut.shape if cut.is_card or cut.shape != "rect" else None
    return [product for product in vendor.products.values() if product.shape == shape]


def _nearest(vendor: Vendor, cut: Cut, asked: str | None) -> Product | None:
    alike = _alike(vendor, cut)
    if asked is not None and vendor.products[asked] in alike:
        return vendor.products[asked]
    close = [product for product in alike if product.misfit(cut) <= _MOST_MISFIT]
    return min(close, key=lambda product: product.misfit(cut), default=None)


def _why_not(vendor: Vendor, component: Component) -> str:
    cut = component.cut
    size = f"{cut.width / MM:.4g} × {cut.height / MM:.4g} mm" + f", {cut.shape}" * (cut.shape != "rect")
    alike = [product.name for product in _alike(vendor, cut)]
    advice = f" --product scales it to one of: {', '.join(alike)}." if alike else ""
    return f"{quoted(component.title)} ({size}) has none of the sizes listed for {vendor.title}.{advice}"
