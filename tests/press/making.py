"""Small packs for tests."""

from pathlib import Path

from tests.draw.reading import sheets

RED_SQUARE = '<svg viewBox="0 0 10 10"><rect width="10" height="10" fill="#f00"/></svg>'


def write_pack(front, table="id\nA\n", *, component="", manifest="", back=None, files=None):
    """Writes `pack/` in the current folder. Its one component is `deck`; `component` adds lines to it."""
    keys = ["front: front.yaml", *(["back: back.yaml"] if back else []), *component.splitlines()]
    lines = ["tables: {deck: deck.csv}", "components:", "  deck:", *(f"    {key}" for key in keys), manifest]
    contents = {"pack.yaml": "\n".join(lines), "deck.csv": table, "front.yaml": front, "back.yaml": back or ""}
    for name, content in (contents | {"red.svg": RED_SQUARE} | (files or {})).items():
        path = Path("pack", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


def printed(cli, *options, lang="en"):
    cli("print", "pack", "--only", "deck", "--lang", lang, *options)
    return sheets(Path("output/pack", lang, "deck.pdf"))


def refusal(cli, *options):
    return cli("print", "pack", *options, status=1).stderr


def numbered(count):
    return "id\n" + "".join(f"C{number:02}\n" for number in range(1, count + 1))


def on_card(bounds, index=0):
    """Bounds on an A4 sheet of standard cards, as measured from a card's own corner."""
    x, y = 10.5 + index % 3 * 63, 16.5 + index // 3 * 88
    return (bounds.left - x, bounds.top - y, bounds.right - x, bounds.bottom - y)
