"""Lengths of time, moments and time zones, as people type and read them."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from typing import TypeAlias

from tablepost.errors import TablepostError, nearest, quoted
from tablepost.markup.words import Words
from tablepost.text import folded

MINUTE, HOUR, DAY = 60, 3600, 86400
Now: TypeAlias = Callable[[], float]

_UNITS = {
    MINUTE: r"m|mins?|minutes?|分",
    HOUR: r"h|hrs?|hours?|時間",
    DAY: r"d|days?|日間?",
    7 * DAY: r"w|weeks?|週間?",
}
_AMOUNT = rf"([0-9]{{1,6}}(?:\.[0-9]{{1,3}})?) ?({'|'.join(_UNITS.values())})(?![a-z]) ?"
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(0?[0-9]|1[0-4])(?::?([0-5][0-9]))?")


def read_length(typed: str) -> int | None:
    """`48h`, `2 days`, `1d12h` or `3日`, in seconds."""
    text = folded(typed)
    if not re.fullmatch(f"(?:{_AMOUNT}){{1,4}}", text):
        return None
    return round(
        sum(
            float(number) * seconds
            for number, unit in re.findall(_AMOUNT, text)
            for seconds, spellings in _UNITS.items()
            if re.fullmatch(spellings, unit)
        )
    )


def length_text(seconds: float, *, exact: bool = False) -> str:
    """For the host, in the largest unit of which there are at least two."""
    units = (("days", DAY), ("hours", HOUR))
    fitting = ((name, unit) for name, unit in units if seconds >= 2 * unit and not (exact and seconds % unit))
    name, unit = next(fitting, ("minutes", MINUTE))
    count = max(0, int(seconds // unit))
    return f"{count} {name[:-1] if count == 1 else name}"


def checked_zone(typed: str) -> str:
    """The proper name of a zone such as `asia/tokyo` or `UTC+9`."""
    text = folded(typed).replace(" ", "_")
    if found := _OFFSET.fullmatch(text):
        return f"UTC{found[1]}{int(found[2]):02}:{found[3] or '00'}"
    from zoneinfo import available_timezones

    zones = {zone.casefold(): zone for zone in available_timezones()}
    if text in zones:
        return zones[text]
    city = next((zones[zone] for zone in sorted(zones) if zone.endswith(f"/{text}")), None)
    guess = city or nearest(typed, zones.values())
    advice = f'Did you mean "{guess}"?' if guess else "Give one such as Asia/Tokyo or UTC+9."
    raise TablepostError(f"There is no time zone {quoted(typed)}. {advice}")


def zone_named(name: str) -> tzinfo:
    """UTC for a zone that this computer does not know; every time is shown with its offset."""
    if found := _OFFSET.fullmatch(name.casefold()):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(-offset if found[1] == "-" else offset)
    from zoneinfo import ZoneInfo

    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        return UTC


def moment(time: float, zone: str, words: Words) -> str:
    local = datetime.fromtimestamp(time, zone_named(zone))
    offset = local.strftime("%z")
    label = "UTC" if offset == "+0000" else f"UTC{offset[:3]}:{offset[3:5]}"
    return words.text(
        "mail.time.moment",
        weekday=words.text("mail.time.weekdays").split()[local.weekday()],
        month=words.text("mail.time.months").split()[local.month - 1],
        day=local.day,
        year=local.year,
        time=local.strftime("%H:%M"),
        zone=f"{zone}, {label}" if "/" in zone else label,
    )


def holiday_end(typed: str, now: float, zone: str) -> float | None:
    """From a number of days, a length of time, or the last day away."""
    text = re.sub(r"(?i)^(?:until|for)\s+|まで$", "", typed.strip())
    if date := re.fullmatch(r"(\d{4})[-/年](\d\d?)[-/月](\d\d?)日?", text):
        try:
            year, month, day = map(int, date.groups())
            return (datetime(year, month, day, tzinfo=zone_named(zone)) + timedelta(days=1)).timestamp()
        except (ValueError, OverflowError):
            return None
    seconds = read_length(text) or read_length(f"{text}d")
    return None if seconds is None else now + seconds
