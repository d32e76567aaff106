"""Follows the pages of `start/`, and photographs what comes of them: `python -m docs.walkthrough_pictures`.

It needs Chromium, and a Japanese font for it.
"""

import io
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from threading import Thread

import pypdfium2
from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from docs.walkthroughs import PAGES, follow, run
from tablepost.draw import encode_png
from tablepost.host.links import Links, give_links
from tablepost.languages import LANGUAGES
from tablepost.web.server import LOOPBACK, Server, listening

FOLDER = Path(__file__).parent / "pictures/start"
HEIGHT, GAP = 480, 8


def save(name: str, *images: Image.Image, height: int = HEIGHT) -> None:
    parts = [each.resize((each.width * height // each.height, height), Image.Resampling.LANCZOS) for each in images]
    row, x = Image.new("RGB", (sum(part.width + GAP for part in parts) + GAP, height + 2 * GAP), "#d8dbe2"), GAP
    for part in parts:
        row.paste(part, (x, GAP))
        x += part.width + GAP
    (FOLDER / f"{name}.png").write_bytes(encode_png(row.quantize(256, Image.Quantize.FASTOCTREE)))


def pages(file: str, *numbers: int) -> list[Image.Image]:
    document = pypdfium2.PdfDocument(Path(file).read_bytes())
    return [document[number - 1].render().to_pil() for number in numbers]


@contextmanager
def after(page: str) -> Iterator[None]:
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        follow(PAGES / page)
        yield


def served(file: str) -> Links:
    server = Server([Path(file).resolve()], listening(LOOPBACK, 0), None, len)
    Thread(target=server.run, daemon=True).start()
    return give_links(Path(file))


def screen(browser: Browser, link: str, *taps: str, height: int = 700) -> Image.Image:
    with browser.new_page(viewport={"width": 390, "height": height}) as page:
        page.goto(link)
        for tap in taps:
            page.locator(tap).first.click()
            page.wait_for_selector("body:not([aria-busy])")
        page.wait_for_function("() => [...document.images].every(image => image.complete || image.loading == 'lazy')")
        return Image.open(io.BytesIO(page.screenshot()))


def player(browser: Browser, lang: str) -> None:
    aki, ben, cho = names = LANGUAGES[lang].sample_players
    run(f"new goldfish card.json --seed manual --lang {lang} --player " + " --player ".join(names))
    run(f"new friends map.json --setup lesson --lang {lang} --player {ben}")
    seats = served("card.json").seats
    forgetting = screen(browser, seats[ben])
    run(f"move card.json --as {ben} star --as {cho} heart")
    calling = screen(browser, seats[aki], ".wide_cards > button", ".buttons > button")
    moving = screen(browser, served("map.json").seats[ben], ".rows > button", "polygon.good")
    save(f"player.{lang}", forgetting, calling, moving)


def main(browser: Browser) -> None:
    with after("parent.md"):
        save("kit", *pages("output/goldfish/en/kit-quick.pdf", 1, 2, 6, 10), height=290)
    for lang, page in (("en", "host.md"), ("ja", "host.ja.md")):
        with after(page):
            links = served("games/friday.json")
            save(
                f"host.{lang}", *(screen(browser, link, height=520) for link in (links.host, links.public)), height=400
            )
            player(browser, lang)
    with after("designer.md"):
        save("first", *pages("output/first.pdf", 2), Image.open("output/first/public/0002.png"), height=380)
        tapped = screen(browser, served("test.json").seats["Ben"], ".cards > button")
        save("harbour", tapped, Image.open("output/test/public/0001.png"), height=420)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    with sync_playwright() as playwright:
        main(playwright.chromium.launch(executable_path=shutil.which("chromium")))
