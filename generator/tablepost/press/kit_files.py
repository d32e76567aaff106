"""The whole game in one file, in each of three ways: quick, two-sided and full."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from tablepost.draw import Document, Page
from tablepost.press.guide import ContentsLine, Way, guide
from tablepost.press.imposition.pieces import Pieces, size_of, together
from tablepost.press.imposition.sheeting import ImposedPages, Sheeting, say
from tablepost.press.imposition.sheets import pieces_to_a_sheet
from tablepost.press.kit import DUPLEX_KIT, KIT, QUICK_KIT, Kit, Part, bookmarked

_STEPS = ("backs", "fold", "cut", "strips", "tiles", "standee", "die", "thin")
_STEPS_WITH_GLUE = {"backs", "fold", "strips", "tiles", "standee", "die"}


class _Section(NamedTuple):
    """Sheets that one part has, or that several share."""

    parts: list[tuple[Part, range]]  # each with the indexes of its sheets
    pages: ImposedPages
    steps: set[str]

    @property
    def optional(self) -> bool:
        return self.parts[0][0].optional


class _KitFile(NamedTuple):
    pages: list[Page]  # all but the first
    contents: list[ContentsLine]
    steps: set[str]
    last_needed: int = 0  # the page after which there are only backs and extras


def kit_documents(kit: Kit, low_ink: Kit | None, rules: Sequence[Page]) -> dict[str, Document]:
    """The quick way has a file of its own only where the first pages of the full one will not do."""
    lang, sheeting = kit.press.lang, kit.sheeting._replace(lines=True)
    single = sheeting._replace(layout="single")
    rule_part = Part("", "", say(lang, "guide.rules"), say(lang, "guide.rules_note"), False)
    rule_sections = [_Section([(rule_part, range(len(rules)))], ImposedPages([*rules], []), set())] * bool(rules)
    sections = _sections(kit, sheeting if sheeting.layout == "fold" else single)
    full = _one_sided([*sections, *rule_sections], lang)
    files = {KIT: full}
    quick = Way("quick", KIT, full.last_needed, full.last_needed, ["fronts"])
    quick_steps = {step for each in sections if not each.optional for step in each.steps} - {"backs"}
    if low_ink or quick_steps & {"strips", "fold"}:
        files[QUICK_KIT] = _one_sided([*_sections(low_ink or kit, single, quick=True), *rule_sections], lang)
        count, quick_steps = 1 + len(files[QUICK_KIT].pages), files[QUICK_KIT].steps
        quick = Way("quick", QUICK_KIT, count, count, ["fronts", *["low_ink"] * bool(low_ink)])
    ways = [quick._replace(traits=[*quick.traits, *["no_glue"] * quick_steps.isdisjoint(_STEPS_WITH_GLUE)])]
    has_backs = bool(full.steps & {"backs", "fold"})
    if has_backs:
        both = _sections(kit, sheeting._replace(layout="duplex"))
        files[DUPLEX_KIT] = _two_sided(both, rule_sections, sheeting, lang)
        count = 1 + len(files[DUPLEX_KIT].pages)
        ways.append(Way("duplex", DUPLEX_KIT, count, (count + 1) // 2, ["duplex"]))
    count = 1 + len(full.pages)
    ways.append(Way("full", KIT, count, count, ["glued" if has_backs else "everything"]))
    if len(ways) == 2 and quick.file == KIT and quick.pages == count:
        ways = []
    documents = {}
    for file, made in files.items():
        is_duplex = file == DUPLEX_KIT
        steps = ["duplex" if is_duplex else "print", *(step for step in _STEPS if step in made.steps)]
        first = guide(kit.press, file, ways, made.contents, sheeting, steps)
        documents[file] = kit.document(say(lang, "guide.subtitle"), sheeting.flip if is_duplex else "")
        documents[file].pages = [*bookmarked([first], say(lang, "guide.name")), *made.pages]
    return documents


def _sections(kit: Kit, sheeting: Sheeting, *, quick: bool = False) -> list[_Section]:
    groups: dict[object, list[tuple[Part, Pieces | None]]] = {}
    for part in (part for part in kit.parts if not (quick and part.optional)):
        if part.pages:
            groups[len(groups)] = [(part, None)]
        for pieces in part.pieces(kit.press.lang):
            pieces = pieces.fronts_only() if quick else pieces
            size = size_of(pieces) if pieces_to_a_sheet(pieces, sheeting) else None
            key = (size, part.optional, sheeting.layout == "fold" and pieces.has_back) if size else len(groups)
            groups.setdefault(key, []).append((part, pieces))
    sections = []
    for group in groups.values():
        if decks := [(part, pieces) for part, pieces in group if pieces]:
            sections.append(_shared(kit, sorted(decks, key=lambda deck: not deck[1].has_back), sheeting))
        else:
            [(part, _)] = group
            sections.append(_Section([(part, range(len(part.pages)))], ImposedPages([*part.pages], []), set()))
    return sections


def _shared(kit: Kit, decks: list[tuple[Part, Pieces]], sheeting: Sheeting) -> _Section:
    pieces = together([pieces for _, pieces in decks])
    pages, capacity = kit.imposed(pieces, sheeting), pieces_to_a_sheet(pieces, sheeting)
    steps = {"backs"} if pages.backs else set()
    if pieces.sheet in ("standee", "die") or (pieces.sheet == "strips" and pieces.has_back):
        steps.add(pieces.sheet)
    elif capacity and pieces.sheet != "whole":
        steps |= {"cut", "thin"} if pieces.cut.is_card else {"cut"}
        steps |= {"fold"} if pieces.has_back and not pages.backs else set()
    if not capacity:
        steps.add("tiles")
    if len(decks) == 1:
        return _Section([(decks[0][0], range(len(pages.fronts)))], pages, steps)
    parts, start = [], 0
    for part, own in decks:
        parts.append((part, range(start // capacity, (start + len(own.all) - 1) // capacity + 1)))
        start += len(own.all)
    return _Section(parts, pages, steps)


def _one_sided(sections: list[_Section], lang: str) -> _KitFile:
    """What the game needs, then the extras, and then all the backs."""
    sections = sorted(sections, key=lambda section: section.optional)
    fronts: list[Page] = []
    backs: list[Page] = []
    first_back, lines = 2 + sum(len(section.pages.fronts) for section in sections), []
    for section in sections:
        front, back = 2 + len(fronts), first_back + len(backs)
        fronts += section.pages.fronts
        backs += section.pages.backs
        for part, own in section.parts:
            has_backs = section.pages.backs and part.component and part.component.has_back
            numbers = range(back + own.start, back + own.stop) if has_backs else range(0)
            lines.append((part, range(front + own.start, front + own.stop), numbers))
    needed = 1 + sum(len(section.pages.fronts) for section in sections if not section.optional)
    steps = {step for section in sections for step in section.steps}
    return _listed([*fronts, *backs], lines, steps, lang)._replace(last_needed=needed)


def _two_sided(sections: list[_Section], rules: list[_Section], sheeting: Sheeting, lang: str) -> _KitFile:
    """The rules start on the back of the first page. What has no back gets a blank one."""
    pages = [page for section in rules for page in section.pages.fronts]
    lines = [(section.parts[0][0], range(2, 2 + len(pages)), range(0)) for section in rules]
    pages += [sheeting.page()] * (len(pages) % 2 == 0)
    for section in sections:
        start = 2 + len(pages)
        pages += section.pages.in_pairs(sheeting)
        lines += [(part, range(start + 2 * own.start, start + 2 * own.stop), range(0)) for part, own in section.parts]
    return _listed(pages, lines, {step for section in sections for step in section.steps} - {"backs"}, lang)


def _listed(pages: list[Page], lines: list[tuple[Part, range, range]], steps: set[str], lang: str) -> _KitFile:
    """Each line is a part with the numbers of its pages and of its backs. A map's pages and tiles are one line."""
    contents = []
    for _, group in groupby(lines, lambda line: id(line[0])):
        (part, fronts, backs), *more = group
        fronts = range(fronts.start, more[-1][1].stop) if more else fronts
        count = sum(len(pieces.all) for pieces in part.pieces(lang)) if part.component else None
        contents.append(ContentsLine(part.title, count, fronts, backs, part.note))
        for numbers, title in (fronts, part.title), (backs, say(lang, "backs_of", title=part.title)):
            if numbers:
                [pages[numbers[0] - 2]] = bookmarked([pages[numbers[0] - 2]], title)
    return _KitFile(pages, contents, steps)
