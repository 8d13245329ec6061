"""What the words of a time can mean, and which half of the day they point to."""

from __future__ import annotations

from dataclasses import dataclass

from statecard.extract.values.grammar import Match, compiled, follows, precedes
from statecard.extract.values.numerals import whole

_DAY = 24 * 60

# The hour at which the twelve hours of each period begin: 1 at night is 01:00, and 11 at night is 23:00.
PERIODS = {
    **dict.fromkeys(["a", "凌晨"], 0),
    **dict.fromkeys(["morning", "breakfast", "早上", "早晨", "清晨", "上午", "早", "晨"], 1),
    **dict.fromkeys(["noon", "lunch", "中午", "午饭", "午餐"], 9),
    **dict.fromkeys(["p", "afternoon", "下午", "午后", "傍晚"], 12),
    **dict.fromkeys(["evening", "dinner", "supper"], 13),
    **dict.fromkeys(["night", "tonight", "tonite", "晚上", "晚间", "晚", "夜里", "夜间", "夜"], 17),
    **dict.fromkeys(["半夜", "深夜", "午夜"], 18),
}
_WAKING = 9
"""With nothing to go by, people mean a time from 09:00 to 20:59."""

PART = "morning|afternoon|evening|night"
_HINT = (
    rf"\b(?:(?<!good\s)(?:{PART})|toni(?:ght|te)|breakfast|lunch|dinner|supper)\b"
    "|(?:[上中下]午|[早晚]上|午[饭餐])(?!好)|(?<=[今明昨])[早晚夜晨]|[早晚](?=[饭餐])"
)


@dataclass(frozen=True, slots=True)
class Clock:
    """The readings of a time, in minutes after midnight, likeliest first."""

    minutes: tuple[int, ...]

    def beside(self, other: int, side: int) -> Clock:
        """The reading that is nearest after (`side` 1) or before (-1) another time. With 0, both, the nearer first."""
        if side:
            return Clock((min(self.minutes, key=lambda minutes: side * (minutes - other) % _DAY),))
        return Clock(tuple(sorted(self.minutes, key=lambda minutes: abs(minutes - other))))

    def spelt(self) -> list[str]:
        return ["{:02}:{:02}".format(*divmod(minutes, 60)) for minutes in self.minutes]


@dataclass(frozen=True, slots=True)
class Delay:
    """A time that is counted from the message, as "in half an hour" is."""

    minutes: int


def clock(hour: int, minute: int = 0, period: str | None = None, *, hint: str | None = None) -> Clock | None:
    """The time, or both times where no period says which half of the day. `minute` is negative for "ten to"."""
    if not (0 <= hour <= 24 and -60 < minute < 60):
        return None
    first = PERIODS.get(period or hint or "", _WAKING)
    likeliest = first + (hour - first) % 12
    hours = [hour] if not 1 <= hour <= 12 else [likeliest] if period else [likeliest, likeliest + 12]
    return Clock(tuple((hour * 60 + minute) % _DAY for hour in hours))


def in_context(match: Match, spelt_hour: str, minute: int, period: str | None) -> Clock | None:
    """The time, with the half of the day taken from the words around it where it has none of its own."""
    if spelt_hour.startswith(("noon", "mid")):
        return clock(12, minute, "a" if spelt_hour.endswith("night") else "p")
    hour = whole(spelt_hour)
    if period or not 1 <= hour <= 12 or spelt_hour[0] == "0":
        return clock(hour, minute, period or "a")
    before = precedes(rf"(?P<p>{_HINT})[上,]? ?(?:(?:at|around|about|by|for|from) ){{0,2}}", match)
    after = follows(rf" (?:(?:this|tomorrow|last|on|\w+day) ){{0,2}}(?P<p>{PART}|tonight)\b", match)
    if beside := before or after:
        period = beside["p"]
        return clock(hour, minute, hint=period) if period in ("breakfast", "lunch") else clock(hour, minute, period)
    return clock(hour, minute, hint=hint_near(match.string, match.start(), match.end()))


def hint_near(folded: str, start: int, end: int) -> str | None:
    """The last word before a span that suggests a part of the day, or else the first one after it."""
    hints = compiled(_HINT)
    words: list[str] = hints.findall(folded, max(start - 80, 0), start)[-1:] or hints.findall(folded, end, end + 40)
    return words[0] if words else None
