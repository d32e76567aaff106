"""A rule sheet, read and filled in, and ready for any of the writers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple
from urllib.parse import unquote

from tablepost.errors import DataError, Place, Problems, hint, quoted
from tablepost.games import game_of
from tablepost.languages import FALLBACK, LANGUAGES
from tablepost.markup.document import Block, Bullets, Heading, Icon, Inline, Inlines, Link, Paragraph, plain, reworded
from tablepost.markup.words import Words
from tablepost.packs.pack import Pack
from tablepost.press.press import Press
from tablepost.referee.history import History
from tablepost.referee.sheet import SheetMatter
from tablepost.rulebook.dialects import foreign_markup, without_front_matter
from tablepost.rulebook.finding import find_source
from tablepost.rulebook.furigana import Readings
from tablepost.rulebook.look import BookStyle, read_look
from tablepost.rulebook.parsing import ADDED, BlockParser, slug
from tablepost.rulebook.pictures import Pictures
from tablepost.rulebook.source import TemplateFiller, without_notes
from tablepost.rulebook.variables import game_variables, pack_variables
from tablepost.text import decode

CLASSES = ("page", "sheet", "furigana")
_MOST_TAGLINE_CHARACTERS = 160
_MOST_FACTS = 5
_MOST_FACT_CHARACTERS = 24
_MOST_CONTENTS_LINES = 24


class Chapter(NamedTuple):
    """A heading of level 2 and all that stands under it. What comes before the first has no heading."""

    heading: Heading | None
    blocks: list[Block]
    classes: Sequence[str] = ()

    @property
    def whole(self) -> list[Block]:
        return [self.heading, *self.blocks] if self.heading else self.blocks


class SourceText(NamedTuple):
    name: str
    text: str

    def place_of(self, snippet: str) -> Place:
        """The first line that holds the snippet, if it stands in the source as it was printed."""
        snippet = without_notes(snippet).split("\n")[0]
        position = self.text.find(snippet) if snippet else -1
        return Place(self.name, self.text.count("\n", 0, position) + 1 if position >= 0 else None)


@dataclass(frozen=True)
class Book:
    lang: str
    title: Inlines
    tagline: Inlines
    facts: list[Inlines]
    credit: str
    chapters: list[Chapter]
    look: BookStyle
    pictures: Pictures
    readings: Readings
    source: SourceText
    warnings: Problems

    @property
    def words(self) -> Words:
        return Words(self.lang)

    def contents(self) -> list[Heading]:
        """The chapters, and their sections too if those are few."""
        headings = [block for chapter in self.chapters for block in chapter.whole if isinstance(block, Heading)]
        detailed = [heading for heading in headings if heading.level <= 3]
        return detailed if len(detailed) <= _MOST_CONTENTS_LINES else [each for each in headings if each.level == 2]

    def sheets(self) -> Iterator[tuple[str, Chapter]]:
        """The chapters that also stand alone, each on one page, by their anchors."""
        for chapter in self.chapters:
            if chapter.heading and "sheet" in chapter.classes:
                yield chapter.heading.anchor or "", chapter

    def with_furigana(self) -> "Book":
        """For the formats that can set a reading over its word."""

        def annotated(chapter: Chapter) -> Chapter:
            if not chapter.heading or "furigana" not in chapter.classes:
                return chapter
            heading, *blocks = (reworded(block, self.readings.over) for block in chapter.whole)
            assert isinstance(heading, Heading)
            return Chapter(heading, blocks, chapter.classes)

        return replace(self, chapters=list(map(annotated, self.chapters)))


def build_book(
    pack: Pack,
    lang: str,
    history: History | None = None,
    warnings: Problems | None = None,
    *,
    with_appendix: bool = True,
) -> Book:
    """Raises one DataError for all the pictures that are missing."""
    warnings = Problems() if warnings is None else warnings
    game = game_of(pack)
    spoken = next((code for code in (lang, lang.partition("-")[0]) if code in LANGUAGES), FALLBACK)
    is_wanted = with_appendix or pack.game is not None
    matter = (is_wanted and game.sheet_matter(pack, spoken, history.config if history else None)) or SheetMatter({})
    if (file := find_source(pack, lang)) is None and matter.appendix is None:
        cause = "this pack has no rules. Write them in rules.md, or in rules.en.md and rules.ja.md."
        raise DataError.at(Place(pack.sources[0].label), cause)
    if file and file.in_other_language:
        warnings.add(Place(file.name), f"there is no rules.{lang}.md, so this file stands in for it.")
    source = SourceText(file.name, decode(file.data, file.name)) if file else SourceText(pack.sources[0].label, "")
    press, readings, problems = Press(pack, lang), Readings(), Problems()
    warnings.update(matter.warnings)
    filler, pictures = TemplateFiller(lang, press.lettering), Pictures(press, matter.figures)
    variables = pack_variables(press, filler, readings) | game_variables(game.options, history)
    parser = BlockParser(filler, pictures, Words(lang), source.place_of, problems)
    for line, cause in foreign_markup(source.text):
        warnings.add(Place(source.name, line), cause)
    variables |= matter.values
    blocks, appendix = parser.parse(filler.filled(without_front_matter(source.text), source.name, variables)), []
    if file and not blocks:
        problems.add(Place(source.name), "this file has no text.")
    if matter.appendix:
        name, data = pack.locate(f"rules/{matter.appendix}.{spoken}.md", Place(pack.name))
        appendix = parser.parse(filler.filled(decode(data, name), name, variables))
    for word in (word for words in parser.classes.values() for word in words if word not in CLASSES):
        problems.add(source.place_of(f".{word}"), f"a heading cannot be marked {quoted(word)}.{hint(word, CLASSES)}")

    def resolved(part: Inline) -> Inlines:
        if isinstance(part, Icon):
            with problems.noting():
                return [_found_icon(part, pictures, matter.signs, source)]
        if isinstance(part, Link) and part.url.startswith("#"):
            if (anchor := slug(unquote(part.url[1:]))) in parser.classes:
                return [Link(part.content, f"#{anchor}")]
            cause = f"no heading has the anchor {quoted(part.url)}.{hint(anchor, parser.classes)}"
            warnings.add(source.place_of(part.url), cause)
            return part.content
        return [part]

    blocks = [reworded(block, resolved) for block in blocks]
    problems.raise_any()
    title, tagline, facts = _take_front(blocks)
    credit = pack.manifest["credit"].local(lang, "")
    chapters = [*_chapters(blocks, parser.classes), *_chapters(appendix, parser.classes)]
    look = read_look(press, pictures)
    warnings.update(press.warnings)
    title = title or [pack.title(lang)]
    return Book(lang, title, tagline, facts, credit, chapters, look, pictures, readings, source, warnings)


def _found_icon(icon: Icon, pictures: Pictures, signs: Mapping[str, str], source: SourceText) -> Icon:
    if icon.source.startswith(ADDED):
        return Icon(icon.source.removeprefix(ADDED), icon.text)
    text = icon.text or signs.get(icon.source, icon.source if pictures.is_icon(icon.source) else "")
    return Icon(pictures.add(icon.source, source.place_of(icon.source)), text)


def _take_front(blocks: list[Block]) -> tuple[Inlines, Inlines, list[Inlines]]:
    """Takes off the title, and the short paragraph and list under it, which go on the cover."""
    titles = [block for block in blocks if isinstance(block, Heading) and block.level == 1]
    title: Inlines = []
    if len(titles) == 1 and blocks[0] is titles[0]:
        title = titles[0].content
        del blocks[0]
    tagline: Inlines = []
    facts: list[Inlines] = []
    has_chapters = any(isinstance(block, Heading) for block in blocks)
    if has_chapters and isinstance(first := blocks[0], Paragraph) and _is_short(first, _MOST_TAGLINE_CHARACTERS):
        tagline = first.content
        del blocks[0]
    if has_chapters and isinstance(listed := blocks[0], Bullets) and not listed.numbered:
        lines = [item[0] for item in listed.items if len(item) == 1 and isinstance(item[0], Paragraph)]
        short = [line.content for line in lines if _is_short(line, _MOST_FACT_CHARACTERS)]
        if len(short) == len(listed.items) <= _MOST_FACTS:
            facts = short
            del blocks[0]
    return title, tagline, facts


def _is_short(paragraph: Paragraph, most: int) -> bool:
    text = plain(paragraph.content)
    return len(text) <= most and "\n" not in text


def _chapters(blocks: list[Block], classes: Mapping[str, list[str]]) -> list[Chapter]:
    """Whatever level the highest headings have, they become level 2."""
    top = min((block.level for block in blocks if isinstance(block, Heading)), default=2)
    chapters = [Chapter(None, [])]
    for block in blocks:
        if isinstance(block, Heading):
            block = block._replace(level=min(6, block.level - top + 2))
        if isinstance(block, Heading) and block.level == 2:
            chapters.append(Chapter(block, [], classes[block.anchor or ""]))
        else:
            chapters[-1].blocks.append(block)
    return [chapter for chapter in chapters if chapter.whole]
