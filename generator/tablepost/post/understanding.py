"""Which orders a player's message gives, if any. What is in doubt is refused, with a guess that they may confirm."""

import re
from functools import cached_property
from itertools import groupby, islice

from tablepost.errors import excerpt
from tablepost.languages import FALLBACK, LANGUAGES
from tablepost.markup.words import Phrase
from tablepost.messages.confirming import after_yes, is_yes, opens_with_yes
from tablepost.messages.message import Message, out_of_date
from tablepost.messages.quoting import bold_parts, narrow, without_markup
from tablepost.messages.signatures import without_signature
from tablepost.messages.sorting import MOST_COMMANDS
from tablepost.messages.wrapping import can_continue, rejoined
from tablepost.patterns import on_demand
from tablepost.referee.amendments import cancels, denies, has_retraction, presses, says_something
from tablepost.referee.refusal import Ambiguous, Reason, Refusal
from tablepost.reports.copied_notes import without_notes
from tablepost.store.hosted_game import HostedGame

_LONGEST_SLIP = 20  # characters
_LONGEST_NOTE = 200  # characters of a paragraph; a longer one under a form is a letter or a legal footer
_SENTENCE_END = on_demand(r"(?<=[.!?]) +|(?<=[。！？])")


class Understanding:
    def __init__(self, game: HostedGame, seat: int, text: str) -> None:
        self.game, self.match, self.seat = game, game.match, seat
        self.names = game.match.names()
        self.text = text
        self.message = Message(text, self.names, self)

    def is_legal(self, text: str) -> bool:
        try:
            self.match.check(self.seat, text)
        except Refusal:
            return False
        return True

    def may_be_orders(self, text: str) -> bool:
        return bool(self._picked([text])) or self.is_legal(text)

    def is_secret(self, text: str) -> bool:
        return not self.match.in_lobby() and self.match.rules.is_secret_order(text) and self.is_legal(text)

    @property
    def is_bare_orders(self) -> bool:
        """Whether the whole text, exactly as it was typed, is legal."""
        marked_up = self.text.lstrip()[:1] in ("*", "`", "[")
        message = self.message
        has_more = message.blocks or message.numbers or message.has_quotes or (message.commands and any(self.own_lines))
        is_talk = any(each.is_talk for each in message.commands) and not message.is_order_of_the_game(self.text.strip())
        return not (has_more or marked_up or is_talk) and self.is_legal(self.text)

    @cached_property
    def own_lines(self) -> list[str]:
        return without_signature(self.message.free, self.names[self.seat], self.is_legal, self.may_be_orders)

    @property
    def says_yes(self) -> bool:
        lines = [block.text for block in self.message.blocks] + list(filter(None, self.own_lines))
        lines = lines[:-1] if lines[1:] and lines[-1].casefold() == self.names[self.seat].casefold() else lines
        others = [line for line in lines if not is_yes(line)]
        is_courtesy = not any(map(can_continue, others)) and not self._picked(others)
        is_plain = is_courtesy and not any(map(has_retraction, others[:MOST_COMMANDS]))
        return len(others) == len(lines) - 1 and is_plain and not self.message.talk_cut

    @cached_property
    def _after_yes(self) -> str | None:
        return after_yes("\n".join(self.own_lines))

    def confirms(self, offered: str) -> bool:
        """Whether it says yes, and then only what could stand after those orders. A resignation needs `says_yes`."""
        chat = self._after_yes
        if not chat or self.message.blocks or self.message.talk_cut or len(chat) > _LONGEST_NOTE:
            return False
        whole = self._found_in([*offered.split("\n"), "", *chat.split("\n")])
        return self.is_legal(whole) and not self._differs(whole, offered)

    @property
    def says_no(self) -> bool:
        return self._after_yes is None and any(map(denies, self.own_lines[:MOST_COMMANDS]))

    def guess(self) -> str | None:
        """For a reply with no orders: the one listed choice that it quotes, or a few words with their slips mended."""
        quoted = [text for line in self.text.split("\n") if line.startswith(">") and (text := line.strip("> \r"))]
        if len(quoted) == 1:
            text = re.sub("^[-*•] ", "", quoted[0])
        elif len(text := " ".join(self.own_lines).strip()) > _LONGEST_SLIP:
            return None
        text, lang = without_notes(text, self.game, self.seat), self.game.lang_of(self.seat)
        try:
            self.match.check(self.seat, text)
        except Refusal as refusal:
            return refusal.guess_in(lang)
        return self.match.read_as(self.seat, text, lang)

    @property
    def asks_something(self) -> bool:
        """Whether a question stands beside the orders, with no `say` or `ask host` to pass it on."""
        return not self.message.commands and any("?" in narrow(line) for line in self.own_lines)

    def left_out(self) -> list[Phrase]:
        """What a receipt must say of the words beside the orders."""
        notes = [Phrase("mail.only_the_form")] * any(self._picked([line]) for line in self._after_form)
        lines = self._rejoined(self.own_lines[:MOST_COMMANDS])
        sentences = [each for line in lines for each in _SENTENCE_END.split(line) if each][:MOST_COMMANDS]
        is_beside = sentences[1:] or self.message.blocks
        if chat := " ".join(each for each in sentences if is_beside and self._is_chat(each)):
            is_for_others = self.asks_something or any(name in chat for name in {*self.names} - {self.names[self.seat]})
            notes.append(Phrase("mail.chat", text=excerpt(chat, _LONGEST_NOTE)))
            return notes + [Phrase("mail.chat_for_others")] * is_for_others
        return notes + [Phrase("mail.not_passed_on")] * self.asks_something

    @cached_property
    def _after_form(self) -> list[str]:
        after = self.message.after_form if self.message.blocks else ()
        return [line for line in self.own_lines if line in after][: 2 * MOST_COMMANDS]

    @property
    def is_one_command(self) -> bool:
        message = self.message
        return len(message.commands) == 1 and not (message.blocks or any(self.own_lines) or any(message.before_echo))

    def orders(self, answered: int | None, *, sure: bool) -> str | None:
        """`answered` is the prompt of the letter replied to. With no form, orders count only if we are `sure` that
        they are meant for the referee.
        """
        message, prompt = self.message, self.match.prompt
        if message.blocks:
            text = without_notes(message.orders(prompt), self.game, self.seat)
            if any(self._corrects(line, text) for line in self.own_lines[:MOST_COMMANDS]):
                raise Ambiguous.because(Phrase("report.message.several"))
            self._require_unamended(text)
            return text
        lines = self.own_lines if any(self.own_lines) else message.before_echo
        text = self._found_in(lines)
        if not text or (lines is message.before_echo and not self.is_legal(text)):
            return None
        if len(message.numbers) > 1:
            raise Ambiguous.because(Phrase("report.message.several"))
        if message.talk_cut and not self.is_legal(text) and not message.numbers:
            return None
        answered = min(message.numbers, default=answered)
        if answered not in (None, prompt):
            raise out_of_date(answered or 0, prompt)
        if self.is_legal(text):
            if answered and (sure or message.numbers) and not message.talk_cut and lines is self.own_lines:
                return text
            raise self._doubt(text)
        bold = "\n".join(without_markup(part, self.names) for line in lines for part in bold_parts(line))
        if bold and self.is_legal(bold):
            raise self._doubt(bold)
        return text

    def require_no_yes_beside(self, offered: str, orders: str) -> None:
        """`Yes, and Wolf sings` may add to the orders that were offered, or take their place."""
        if self._after_yes is not None and not self.is_legal(orders):
            raise self._doubt(offered, "yes_and_words")
        has_yes = any(map(opens_with_yes, self.own_lines[:MOST_COMMANDS]))
        if has_yes and self.is_legal(orders) and self._differs(offered, orders):
            both = f"{offered}\n{self.match.read_as(self.seat, orders, FALLBACK)}"
            raise self._doubt(both if self.is_legal(both) else orders, "yes_and_more")

    def _is_chat(self, sentence: str) -> bool:
        return says_something(sentence) and self._picked([sentence]) == ""

    def _corrects(self, line: str, orders: str) -> bool:
        """Whether a line beside the form takes it back, and gives other orders: `Actually, forget the star`."""
        if not has_retraction(line):
            return False
        rests = (line[gap.end() :] for gap in islice(re.finditer(r"\W+|やっぱり?|訂正", line), 8))
        meant = next((rest for rest in rests if self.is_legal(rest)), None)
        return meant is not None and self._differs(meant, orders)

    def _differs(self, text: str, orders: str) -> bool:
        """Of two legal texts."""
        return len({self.match.read_as(self.seat, each, "en") for each in (text, orders)}) > 1

    def _require_unamended(self, orders: str) -> None:
        """A note under a form is weighed as a remark after any orders is. But a form stands beside mere talk."""
        paragraphs = (list(lines) for is_text, lines in groupby(self._after_form, bool) if is_text)
        note = [line for lines in paragraphs if len("".join(lines)) <= _LONGEST_NOTE for line in lines]
        if not note or not self.is_legal(orders):
            return
        whole = self._found_in([*orders.split("\n"), *note])
        if self.is_legal(whole):
            if self._differs(whole, orders):
                raise self._doubt(whole, "amended")
        elif any(map(cancels, note)) or (self._picked(note) and any(map(presses, note))):
            raise self._doubt(orders, "amended")

    def _found_in(self, lines: list[str]) -> str:
        def plain(some: list[str]) -> str:
            typed = "\n".join(filter(None, (without_markup(line, self.names) for line in some)))
            return without_notes(typed, self.game, self.seat)

        if self.match.in_lobby():
            # A phrase is published, so nothing that follows it may be taken along.
            return next((plain([line]) for line in lines[:20] if self.is_legal(plain([line]))), "")
        if self.is_legal(whole := plain(lines)):
            return whole

        def pick(some: list[str]) -> str | None:
            return self._picked([_in_bold(plain([line]), bold_parts(line)) for line in some])

        picked = pick(whole_lines := self._rejoined(lines))
        if picked and whole_lines != lines and not self.is_legal(picked) and self.is_legal(apart := pick(lines) or ""):
            picked = apart  # Its writer ended a long line, and went on with chat.
        return plain(list(filter(can_continue, lines)) if picked is None else picked.split("\n"))

    def _rejoined(self, lines: list[str]) -> list[str]:
        """A signature is not the rest of a long line."""
        end = max((place for place, line in enumerate(lines) if line), default=0)
        end += lines[end : end + 1] != [self.names[self.seat]]
        return [*rejoined(lines[:end]), *lines[end:]]

    def _picked(self, lines: list[str]) -> str | None:
        if self.match.in_lobby():
            return None
        try:
            return self.match.rules.pick_orders(self.match.view(self.seat), "\n".join(lines), self.names)
        except Refusal:
            return "\n".join(lines)

    def _doubt(self, text: str, why: str = "doubtful") -> Refusal:
        guess = {lang: self.match.read_as(self.seat, text, lang) or text for lang in LANGUAGES}
        return Ambiguous(Reason(Phrase(f"report.message.{why}")), guess=guess)


def _in_bold(line: str, parts: list[str]) -> str:
    """The reader sets bold orders apart from the sentence round them."""
    return line.replace(parts[0], f"**{parts[0]}**", 1) if len(parts) == 1 and parts[0] not in ("", line) else line
