"""Reading what an export wrote."""

from pathlib import Path

from PIL import Image

# Each card is its row's colour, with a black square in the top left corner of its cut.
MARKED = '[{shape: rect, box: bleed, fill: "{{ %s }}"}, {shape: rect, box: [0, 0, 10, 10], fill: black}]'
FRONT, BACK = MARKED % "colour", MARKED % "behind"
BLACK = (0, 0, 0)


def colour_of(number, back=False):
    return (50 + 2 * number, 200 if back else 100, 250 - 2 * number)


def coloured(count, **columns):
    """A table whose rows each have their own colours."""
    lines = [",".join(["id", "colour", "behind", *columns])]
    for number in range(count):
        colours = (f"#{bytes(colour_of(number, back)).hex()}" for back in (False, True))
        lines.append(",".join([f"C{number}", *colours, *map(str, columns.values())]))
    return "\n".join(lines)


def near(pixel, colour):
    return all(abs(found - wanted) <= 1 for found, wanted in zip(pixel, colour, strict=False))


def picture(path):
    with Image.open(path) as image:
        image.load()
        return image


def files(folder):
    """The bytes of every file below a folder, by its path."""
    found = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def black_box(image):
    return image.convert("L").point(lambda value: 255 * (value < 30)).getbbox()
