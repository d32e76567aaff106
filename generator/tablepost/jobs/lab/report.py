"""The lab's findings as text, and as a page with charts."""

from typing import Any

from tablepost.jobs.lab.findings import rate_tables
from tablepost.markup.document import Block, Grid, Heading, Inlines, Paragraph
from tablepost.markup.formats import WRITERS


def _conditions(found: dict[str, Any]) -> str:
    parts = [f"seed {found['seed']}", *([f"set-up {found['setup']}"] if found["setup"] else [])]
    parts += [f"{name}={value}" for name, value in found["options"].items()]
    if set(found["memory"].values()) != {100}:
        parts.append("memory " + "/".join(f"{memory}%" for memory in found["memory"].values()))
    return ", ".join(parts)


def _length(found: dict[str, Any]) -> str:
    rounds = found["rounds"]
    return "A game lasts {mean} rounds on average ({low} to {high}); the median is {median}.".format_map(rounds)


def as_text(title: str, found: dict[str, Any]) -> str:
    blocks: list[Block] = [
        Heading(1, [f"{title}: {found['games']:,} games between bots"]),
        Paragraph([_conditions(found)]),
        Paragraph([_length(found)]),
    ]
    for heading, rows in rate_tables(found).items():
        cells: list[list[Inlines]] = [
            [
                [name],
                [f"{row['rate']:6.1%}"],
                [f"{row['low']:.1%} to {row['high']:.1%}"],
                [f"{row['count']:,} of {row['of']:,}"],
            ]
            for name, row in rows.items()
        ]
        blocks.append(Grid([[heading], ["  Rate"], ["95% interval"], ["Count"]], cells))
    return WRITERS["text"].write(blocks).rstrip()


def as_page(title: str, found: dict[str, Any]) -> bytes:
    from tablepost.jobs.pages import page

    return page(
        "lab.html",
        "en",
        title=f"{title}: {found['games']:,} games between bots",
        conditions=_conditions(found),
        length=_length(found),
        lengths=found["rounds"]["counts"],
        tables=rate_tables(found),
    )
