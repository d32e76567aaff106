"""What happened in a step, as lines for one viewer."""

from tablepost.errors import excerpt
from tablepost.markup.document import Code, Inlines
from tablepost.markup.words import Phrase, Words
from tablepost.referee.game import GM, HOUSE, PUBLIC, Viewer
from tablepost.referee.history import History
from tablepost.referee.options import with_defaults
from tablepost.referee.record import Entry
from tablepost.referee.seats import Seat

_LONGEST_QUOTED = 60  # characters


def story(history: History, step: int, viewer: Viewer, lang: str, *, brief: bool = False) -> list[Inlines]:
    """A `brief` one leaves out the game's settings, and the viewer's own orders."""
    words, entry = Words(lang), history.log[step]
    opening = _opening(history, viewer) if step == 0 and not brief else []
    notices = [*opening, *_notices(history, entry, PUBLIC if brief else viewer, lang)]
    events = history.events(viewer, step)
    presenter = history.presenter(lang, step) if events else None
    told = map(presenter.narrate, presenter.in_telling_order(events)) if presenter else ()
    return [*map(words.of, notices), *filter(None, told)]


def _seat_name(seat: Seat) -> Phrase | str:
    return Phrase("report.bot_name", name=seat.name) if seat.bot else seat.name


def _opening(history: History, viewer: Viewer) -> list[Phrase]:
    header = history.header
    lines = [Phrase("report.step.seats", names=[_seat_name(seat) for seat in header.seats])]
    # Players need only hear of what is not as usual.
    usual = {} if viewer == GM else with_defaults(history.game.options, {})
    if options := [Code(f"{name}={value}") for name, value in header.options.items() if value != usual.get(name)]:
        lines.append(Phrase("report.step.options", options=options))
    if header.host is not None:
        lines.append(Phrase("report.step.host_plays", name=header.seats[header.host].name))
    if header.setup_given:
        lines.append(Phrase("report.step.setup_given"))
    if header.seed_chosen:
        lines.append(Phrase("report.step.seed_chosen"))
    return lines


def _notices(history: History, entry: Entry, viewer: Viewer, lang: str) -> list[Phrase]:
    """What the referee itself has to announce."""
    name: Phrase | str = Phrase("report.step.house")
    if entry.seat is not None and entry.seat != HOUSE:
        name = history.names(max(entry.step - 1, 0))[entry.seat]
    lines = []
    if entry.by in ("deadline", "auto", "host"):
        lines.append(Phrase(f"report.step.{entry.by}", name=name))
    if entry.kind in ("lobby", "phrase"):
        lines.append(Phrase(f"report.step.{entry.kind}", name=name, phrase=entry.text))
    elif entry.kind == "undo":
        lines.append(Phrase("report.step.undo", steps=entry.undone, count=len(entry.undone)))
        lines += [Phrase("report.step.undo_forced")] * entry.reveals
    elif entry.newcomer is not None:
        key = "resign" if entry.by == "player" else "replace"
        key += "_by_bot" * (entry.newcomer.bot and entry.newcomer.name == name)
        lines.append(Phrase(f"report.step.{key}", old=name, new=_seat_name(entry.newcomer)))
    elif entry.kind == "orders" and viewer in (GM, entry.seat):
        lines.append(_sent(history, entry, name, lang, is_audit=viewer == GM))
    elif entry.kind == "give" and not entry.events:
        lines.append(Phrase("report.step.give", name=name))
    if given := [roll.result for roll in entry.rolls if roll.given]:
        lines.append(Phrase("report.step.dice_given", dice=given))
    return lines


def _sent(history: History, entry: Entry, name: Phrase | str, lang: str, *, is_audit: bool) -> Phrase:
    """The log holds a letter less its chat, which its writer would not know for theirs."""
    sent = read = on_one_line(entry.text)
    if entry.by == "player" and entry.seat is not None and entry.rules == history.game.rules_version:
        read = on_one_line(history.read_as(entry.seat, entry.text, lang, entry.step - 1) or sent)
    is_a_letter = not is_audit and (len(sent) > _LONGEST_QUOTED or "\n" in entry.text.strip())
    key = "sent" if read == sent else "read" if is_a_letter else "read_as"
    return Phrase(f"report.step.{key}", name=name, orders=Code(sent), read=Code(read))


def receipt(history: History, seat: int, step: int, lang: str) -> list[Phrase]:
    """Says how the orders of a player's own step were read."""
    read, omission = history.reading(seat, typed := history.log[step].text, lang, step - 1)
    return [Phrase("mail.receipt", orders=Code(on_one_line(read or typed))), *filter(None, [omission])]


def on_one_line(orders: str) -> str:
    return excerpt("; ".join(filter(None, map(str.strip, orders.splitlines()))), 2000)
