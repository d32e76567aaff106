"""From a card's text to styled runs: `{red bold: spans}`, the pack's keywords, and emoji that stand for icons."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

from tablepost.draw import DrawError, MeasuredText, Run, Style, parse_colour, parse_runs, plain_text
from tablepost.draw.runs import SPAN_START
from tablepost.errors import nearest, quoted
from tablepost.packs.nodes import Node
from tablepost.press.layout.assets import Assets
from tablepost.press.layout.elements import Element, InlineStyles
from tablepost.press.layout.keys import MOST_CHARACTERS
from tablepost.press.layout.values import UnknownName
from tablepost.text import folded

MOST_KEYWORDS = 1000
_FLAGS = ("bold", "italic", "underline")
_SIZE = re.compile(r"([1-9]\d{0,2}(?:\.\d+)?)(pt|%)")
_WORD = re.compile(r"[^\s(]+(?:\([^)]*\))?")
_IN_BRACES = re.compile(r"(?<!\{)[{｛]([^{}｛｝|\n]{1,60})[}｝]")
_MOST_GUESSES = 20
# A letter of a script that puts spaces between its words. Korean does, but joins its particles on.
_LETTER = r"[^\W\d_\u0e00-\u0eff\u2e80-\U0003ffff]"


class CardLettering:
    def __init__(self, assets: Assets, manifest: Node, styles: InlineStyles) -> None:
        self._assets = assets
        self._manifest = manifest
        self._styles = styles
        self._guesses: dict[tuple[str, int], str | None] = {}

    def measured(self, element: Element, given: dict[str, Any], shrink: float = 1) -> MeasuredText:
        """A text element, at `shrink` times its size but no less than its least."""
        text, size, colour = given["text"].strip()[:MOST_CHARACTERS], given["size"], given["colour"] or "transparent"
        runs = self.runs(text, colour, size, element.styles, given["keywords"]) if given["markup"] else [Run(text)]
        if given["underline"] or given["letter_spacing"]:
            spacing = given["letter_spacing"].of(size) / size if given["letter_spacing"] else 0
            underline = given["underline"]
            runs = [run._replace(underline=run.underline or underline, spacing=run.spacing or spacing) for run in runs]
        halo = 0.12 if given["outline_width"] is None else given["outline_width"] / size
        size = max(size * shrink, min(size, given["min_size"]))
        font = self._assets.family(given["font"], element.place)
        style = Style(size, colour, given["bold"], given["italic"], given["leading"], font, given["outline"], halo)
        return MeasuredText(runs, style, phrases=given["align"] != "justify")

    def runs(
        self,
        text: str,
        colour: str = "#000",
        size: float = 10,
        styles: InlineStyles | None = None,
        keywords: bool = True,
    ) -> list[Run]:
        scope = styles or self._styles
        runs = parse_runs(text, self._assets.icons(colour), lambda words: self._changes(words, size, scope))
        if self._emoji:
            runs = [part for run in runs for part in self._with_emoji(run, colour)]
        if keywords and self._keywords:
            runs = [part for run in runs for part in self._with_keywords(run, size, scope)]
        return [
            run._replace(icon=self._assets.icons(run.colour)[run.text]) if run.icon and run.colour else run
            for run in runs
        ]

    def plain(self, text: str) -> str:
        return plain_text(text, lambda words: self._changes(words, 10, self._styles))

    def slips(self, element: Element, text: str) -> Iterator[tuple[str, str]]:
        """What will print as typed though it looks like markup, with a warning for each."""
        styles, icons = element.styles or self._styles, self._assets.icons()
        for found in list(SPAN_START.finditer(text))[:_MOST_GUESSES]:
            if unknown := [word for word in _WORD.findall(found[1]) if self._changes(word, 10, styles) is None]:
                if unknown[0] in icons:
                    advice = f'A number inside an icon is written "{{{unknown[0]} 3}}".'
                else:
                    meant = self._guess(unknown[0], (*styles.named, *self._manifest["fonts"].mapping(), *_FLAGS))
                    advice = f'Did you mean "{meant}"?' if meant else ""
                cause = f"{quoted(unknown[0])} is no style, colour, size or font, so its braces print as typed."
                yield found[0], f"{cause} {advice}".strip()
            elif text.count("{", found.start()) > text.count("}", found.start()):
                yield found[0], f"{quoted(found[0].strip())} is never closed, so it prints as typed."
        for found in list(_IN_BRACES.finditer(text))[:_MOST_GUESSES] if icons else ():
            is_read = found[0] == f"{{{found[1]}}}" and (found[1] in icons or SPAN_START.match(found[0]))
            if not is_read and (meant := self._guess(found[1], tuple(icons))):
                yield found[0], f'{quoted(found[0])} is no icon, so it prints as typed. Did you mean "{{{meant}}}"?'

    def _guess(self, word: str, choices: tuple[str, ...]) -> str | None:
        if (key := (word, hash(choices))) not in self._guesses:
            self._guesses[key] = nearest(folded(word), choices)
        return self._guesses[key]

    def _changes(self, words: str, size: float, styles: InlineStyles) -> dict[str, Any] | None:
        """The fields of a run that these words set, in a text of this size. None unless all of them are known."""
        keys: dict[str, Any] = {}
        for word in [words] if folded(words) in styles.named else _WORD.findall(words):
            if (more := self._keys(word, size, styles)) is None:
                return None
            keys |= more
        own_size = keys.get("size", size)
        changes = {name: keys[name] for name in _FLAGS if name in keys}
        if "colour" in keys:
            changes["colour"] = keys["colour"] or "transparent"
        if "size" in keys:
            changes["scale"] = own_size / size
        if "font" in keys:
            changes["font"] = self._assets.family(keys["font"], self._manifest["fonts"].place)
        if keys.get("letter_spacing"):
            changes["spacing"] = keys["letter_spacing"].of(own_size) / own_size
        return changes if words.strip() else None

    def _keys(self, word: str, size: float, styles: InlineStyles) -> dict[str, Any] | None:
        if (name := folded(word)) in styles.named:
            return styles.keys(name)
        if self._manifest["fonts"][word]:
            return {"font": word}
        if name in _FLAGS:
            return {name: True}
        if sized := _SIZE.fullmatch(name):
            return {"size": float(sized[1]) * (size / 100 if sized[2] == "%" else 1)}
        with suppress(DrawError):
            parse_colour(name)
            return {"colour": name}
        return None

    @cached_property
    def _emoji(self) -> re.Pattern[str] | None:
        """The icons whose names are signs. One that is part of a longer emoji is left alone."""
        names = (name for name in self._assets.icons() if name > "\u2000")
        signs = sorted((name for name in names if unicodedata.category(name[0])[0] == "S"), key=len, reverse=True)
        either = "|".join("\ufe0f?".join(map(re.escape, sign)) for sign in signs)
        return re.compile(f"(?<!\u200d)((?:{either})\ufe0f?+)(?![\u200d\U0001f3fb-\U0001f3ff])") if signs else None

    def _with_emoji(self, run: Run, colour: str) -> Iterator[Run]:
        assert self._emoji
        for index, part in enumerate([run.text] if run.icon or run.ruby else self._emoji.split(run.text)):
            if part:
                yield run._replace(text=part, icon=self._assets.icons(colour)[part] if index % 2 else run.icon)

    @cached_property
    def _keywords(self) -> tuple[re.Pattern[str], dict[str, Node]] | None:
        """A keyword written in small letters matches in any case; any other, only as it is written."""
        listed = {word.strip(): node for word, node in self._manifest["keywords"].mapping().items() if word.strip()}
        if len(listed) > MOST_KEYWORDS:
            self._manifest["keywords"].fail(f"a pack may have at most {MOST_KEYWORDS:,} keywords.")
        patterns = (
            f"(?<!{_LETTER})" * bool(re.match(_LETTER, word))
            + f"(?{'i' * word.islower()}:{re.escape(word)})"
            + f"(?!{_LETTER})" * bool(re.match(_LETTER, word[-1]))
            for word in sorted(listed, key=len, reverse=True)
        )
        by_spelling = {word.casefold(): node for word, node in listed.items() if word.islower()} | listed
        return (re.compile(f"({'|'.join(patterns)})"), by_spelling) if listed else None

    def _with_keywords(self, run: Run, size: float, styles: InlineStyles) -> Iterator[Run]:
        assert self._keywords
        pattern, listed = self._keywords
        is_whole = run.icon or (run.ruby and not pattern.fullmatch(run.text))
        for index, part in enumerate([run.text] if is_whole else pattern.split(run.text)):
            if index % 2 and (node := listed.get(part, listed.get(part.casefold()))) is not None:
                yield run._replace(text=part, **self._keyword_changes(node, size * run.scale, styles, run.scale))
            elif part:
                yield run._replace(text=part)

    def _keyword_changes(self, node: Node, size: float, styles: InlineStyles, scale: float) -> dict[str, Any]:
        words = " ".join(word.text() for word in node.items()) if isinstance(node.value, list) else node.text("bold")
        if (changes := self._changes(words, size, styles)) is None:
            cause = f"{quoted(words)} is not a list of colours, sizes, fonts, and styles from pack.yaml."
            raise UnknownName.at(node.place, cause)
        return changes | {"scale": changes.get("scale", 1) * scale}
