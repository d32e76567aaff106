"""`verify`: is this record what the seed, the rules and the orders give?"""

import re
from typing import Any, NamedTuple

from tablepost.errors import TablepostError
from tablepost.referee.dice import Dice, Roll, commitment, die, permutation
from tablepost.referee.game import Game, Outcome
from tablepost.referee.history import History
from tablepost.referee.record import NO_STATE, Entry, Record, canonical, stored_state

LEAST_HASH_DIGITS = 12


class AuditError(TablepostError):
    """The record is not what it claims to be. The message names a step, and quotes no secret."""


class Audit(NamedTuple):
    steps: int
    rolls: int
    given_rolls: int
    steps_under_other_rules: int  # their hashes and dice were checked, and their results could not be
    commitment: str
    head: str
    step_of_head: int | None
    over: bool


def audit(game: Game[Any, Any], record: Record, head: str | None = None) -> Audit:
    """`head` is a hash from a public report; it shows that the chain was not written anew afterwards."""
    if (broken := record.first_broken_step()) is not None:
        also = ", or how the game began was changed" if broken == 0 else ""
        raise AuditError(f"Step {broken} does not match its hash: the log was edited{also}.")
    try:
        return _audit_contents(History(game, record), head)
    except (ArithmeticError, AssertionError, LookupError, StopIteration, TypeError, ValueError):
        # The rules trust their own states, and a forged record can hold any.
        raise AuditError("The record holds a game that the rules could never have made.") from None


def _audit_contents(history: History, head: str | None) -> Audit:
    game, record = history.game, history.record
    if game.options_of(history.config) != record.header.options:
        raise AuditError("The options that were announced are not those that the game was played with.")
    if game.is_arranged(history.config) and not record.header.setup_given:
        raise AuditError("The game began from a given position, and the log says that it was dealt.")
    key = history.dice_key
    for entry in record.log:
        _check_place_in_log(history, entry)
        if any(not _is_fair(roll, key) for roll in entry.rolls):
            raise AuditError(f"Step {entry.step} has a roll that the seed does not give.")
        if entry.rules == game.rules_version:
            _play_again(history, entry, key)
    rolls = [roll for entry in record.log for roll in entry.rolls]
    return Audit(
        steps=len(record.log),
        rolls=len(rolls),
        given_rolls=sum(roll.given for roll in rolls),
        steps_under_other_rules=sum(entry.rules not in (None, game.rules_version) for entry in record.log),
        commitment=commitment(record.header.seed),
        head=record.log[-1].hash,
        step_of_head=None if head is None else _step_of(record, head),
        over=history.status().over,
    )


def _check_place_in_log(history: History, entry: Entry) -> None:
    """Only a start, orders or a give may bring a position, and an undo or a replace may only point back at one."""
    started = entry.step > 0 and not history.in_lobby(entry.step - 1)
    played = entry.kind in ("start", "orders", "give")
    if entry.kind == "replace":
        fits = entry.step > 0 and entry.shows == history.position_step(entry.step - 1)
    elif entry.kind == "undo":
        first = min(entry.undone, default=0)
        fits = started and 0 < first < entry.step and _is_honest_undo(history, entry)
    else:
        fits = entry.shows is None and started == (entry.kind in ("orders", "give"))
    if played and not 0 < (entry.rules or 0) <= history.game.rules_version:
        raise AuditError(f"Step {entry.step} claims rules that this Tablepost does not know. Upgrade to check it.")
    if not fits or not _has_only_its_own_parts(entry):
        raise AuditError(f"Step {entry.step} cannot stand at that place in a log.")


def _has_only_its_own_parts(entry: Entry) -> bool:
    played = entry.kind in ("start", "orders", "give")
    return (
        played == (entry.state != NO_STATE)
        and (played or not (entry.events or entry.rules or entry.rolls))
        and (entry.kind == "replace") == (entry.newcomer is not None)
        and (entry.kind == "undo") == bool(entry.undone)
        and (entry.kind == "lobby" or (entry.seat is None) == (entry.kind in ("start", "undo")))
    )


def _is_honest_undo(history: History, undo: Entry) -> bool:
    """It names every step that it takes back, and says so if it was forced."""
    position = history.position_step(undo.step - 1)
    forced = history.status(undo.step - 1).over
    for step in reversed(undo.undone):
        entry = history.log[position]
        if step != position or entry.kind not in ("orders", "give"):
            return False
        forced = forced or entry.reveals or bool(entry.rolls)
        position = history.position_step(position - 1)
    return undo.shows == position and undo.reveals == forced


def _is_fair(roll: Roll, key: str) -> bool:
    if isinstance(roll.result, list):
        return roll.size == len(roll.result) and roll.result == permutation(key, roll.label, roll.size)
    return 1 <= roll.result <= roll.size < 2**32 and (roll.given or roll.result == die(key, roll.label, roll.size))


def _play_again(history: History, entry: Entry, key: str) -> None:
    dice = Dice(key, [roll.result for roll in entry.rolls if roll.given and isinstance(roll.result, int)] or None)
    outcome: Outcome[Any]
    try:
        if entry.seat is None:
            outcome = history.rules.start(dice)
        elif entry.kind == "give":
            outcome = history.rules.hand_over(history.state(entry.step - 1), entry.text, entry.seat)
        else:
            before = entry.step - 1
            plan = history.rules.check(history.view(entry.seat, before), entry.text, history.names(before))
            outcome = history.rules.apply(history.state(before), entry.seat, plan, dice)
    except TablepostError:
        raise AuditError(f"Step {entry.step} has orders that the rules refuse.") from None
    if dice.rolls != entry.rolls:
        raise AuditError(f"Step {entry.step} has other rolls than its orders call for.")
    prompt = history.log[entry.step - 1].prompt + outcome.asks_anew if entry.step else 1
    made = (stored_state(outcome.state), outcome.events, outcome.reveals, prompt)
    if canonical(made) != canonical((entry.state, entry.events, entry.reveals, entry.prompt)):
        raise AuditError(f"Step {entry.step} has another result than its orders and dice give.")


def _step_of(record: Record, head: str) -> int:
    # A hash comes pasted from a report, perhaps with its label, its markup or a line break in it.
    runs = re.findall("[0-9a-f]+", "".join(re.split("[:：]", head)[-1].lower().split()))
    digits = max(runs, key=len, default="")
    if len(digits) < LEAST_HASH_DIGITS:
        raise TablepostError(f"--head needs the log's hash from a report, or its first {LEAST_HASH_DIGITS} digits.")
    if commitment(record.header.seed).startswith(digits):
        raise TablepostError("That is the seed's hash, and it is right. --head needs the log's hash, from any report.")
    for entry in record.log:
        if entry.hash.startswith(digits):
            return entry.step
    raise AuditError("No step has that hash: this is not the log that the report came from.")
