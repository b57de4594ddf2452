"""The record of a match between two histories: how far it has got, and what agreed and what did not."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from pyport.parity.locate.alignment.agreement import NUMBERS, Judge, one_less, peak, relative_error, size
from pyport.parity.locate.alignment.keys import element
from pyport.parity.locate.alignment.likeness import is_blank
from pyport.parity.locate.states import taken
from pyport.parity.locate.trace import COVERED, Event, History
from pyport.parity.locate.tracing.sites import Site

NEAR = 4  # events that a split statement may take
_QUIET = 1500  # events of a side after which a variable that has had none is taken to be at rest
_MAX_OPEN = 2000  # elements
_T = TypeVar("_T")


def ordered(side: int, own: _T, other: _T) -> tuple[_T, _T]:
    """Return one side's thing and the other side's, with the script's first. The script is side 0."""
    return (other, own) if side else (own, other)


@dataclass(frozen=True)
class Miss:
    """Events that should have agreed. One is None if the other has no counterpart at all."""

    ours: Event | None
    theirs: Event | None
    in_step: bool = False  # both were the next event of their side, and of one grain

    @property
    def is_blank(self) -> bool:
        """Whether it may be no more than another choice of a starting value."""
        events = filter(None, (self.ours, self.theirs))
        return any(is_blank(event.site) and not event.by and not event.site.guards for event in events)


class Cursor:
    """The place reached in one history."""

    def __init__(self, history: History) -> None:
        self.history, self.done = history, history.dropped

    @property
    def index(self) -> int:
        """The place of the next event among those that are kept."""
        return max(self.done - self.history.dropped, 0)

    @property
    def waiting(self) -> int:
        """How many events have yet to be matched."""
        return len(self.history.events) - self.index

    @property
    def head(self) -> Event:
        """The next event."""
        return self.history.events[self.index]

    @property
    def last(self) -> Event | None:
        """The event before it."""
        return self.history.events[self.index - 1] if self.index else self.history.last_dropped

    @property
    def at_rest(self) -> bool:
        """Whether no further event is to be expected soon."""
        trace, events = self.history.trace, self.history.events
        return trace.ended or trace.paused or not events or trace.clock - events[-1].time > _QUIET

    def ahead(self, count: int) -> list[Event]:
        """Return the next events."""
        index = self.index
        return self.history.events[index : index + count]

    def take(self, count: int = 1) -> list[Event]:
        """Return the next events, and move past them."""
        events = self.ahead(count)
        self.done = max(self.done, self.history.dropped) + len(events)
        return events


class Ledger:
    """A miss stays *open* until the same elements are given a value that agrees."""

    def __init__(self, ours: History, theirs: History, judge: Judge, is_index: bool) -> None:
        self.ours, self.theirs, self.judge, self.is_index = ours, theirs, judge, is_index
        self.cursors = Cursor(ours), Cursor(theirs)
        self.agreed: Counter[tuple[Site, Site]] = Counter()
        self.missed: Counter[tuple[Site, Site]] = Counter()
        self.shifts: Counter[tuple[Site, Site]] = Counter()  # of those agreed, the ones that were 1 less
        self.first_misses: dict[tuple[Site, Site], Miss] = {}
        self.open: dict[Any, list[Miss]] = {}  # by element
        self.shifted: Miss | None = None  # the first value that agreed only as a 0-based index
        self.drift: list[tuple[float, Event]] = []  # each time that the error passed another power of ten
        # The statement that is writing parts, and the other side's event that holds them all.
        self.sweep: tuple[Site, Event | None] | None = None

    @property
    def is_zero_based(self) -> bool:
        """Whether the port's variable may be an index that counts from 0."""
        return self.is_index and 3 * self.shifts.total() + 2 >= self.agreed.total() + self.missed.total()

    def lacks_shift(self, ours: Event, theirs: Event) -> bool:
        """Say whether an index has the script's value, though its statement has mostly given 1 less."""
        sites = ours.site, theirs.site
        is_equal = (
            type(ours.value) is float and isinstance(theirs.value, NUMBERS) and 0 < ours.value == theirs.value
        )
        return is_equal and 2 * self.shifts[sites] > self.agreed[sites] + 1

    def same(self, ours: Any, theirs: Any) -> bool:
        """Say whether two values agree. A list's item has lost its shape, and an element its array's
        scale.
        """
        if (
            type(ours) is type(theirs) is np.ndarray
            and min(ours.ndim, theirs.ndim) == 1
            and ours.size == theirs.size
        ):
            ours, theirs = ours.ravel("F"), theirs.ravel("F")
        if self.judge.same(ours, theirs) or (self.is_index and one_less(ours, theirs)):
            return True
        is_tiny = isinstance(ours, NUMBERS) and isinstance(theirs, NUMBERS) and abs(ours) + abs(theirs) < 1e-3
        return is_tiny and self.cursors[0].waiting > 0 and self.judge.same(ours, theirs, self._scale())

    def is_held(self, side: int, event: Event) -> bool:
        """Say whether the other side's variable already has what an event writes."""
        other = self.cursors[1 - side]
        last = other.last
        if last is None:
            return False
        value = taken(last.value if last.key is None else other.history.state(other.index).value, event.key)
        if event.key is None and size(value) == 1 and isinstance(value, np.ndarray):
            value = value.item()
        return value is not None and self.same(*ordered(side, event.value, value))

    def agree(self, ours: Event, theirs: Event) -> None:
        """Match the two heads."""
        for cursor in self.cursors:
            cursor.take()
        ours.mate, theirs.mate = theirs.time, ours.time
        self.agreed[ours.site, theirs.site] += 1
        self.close(ours)

    def start_afresh(self) -> None:
        """Move past all events, when the two sides are known to be at the same point."""
        for cursor in self.cursors:
            cursor.take(cursor.waiting)

    def cover(self, event: Event) -> None:
        """Note that the other side has an event's value too."""
        if event.mate is None:
            event.mate = COVERED
        if event.key:
            self.sweep = event.site, self.cursors[event.history is self.ours].last
        self.close(event)

    def close(self, event: Event) -> None:
        """Forget the misses that an event has made good."""
        if event.key is None:
            self.open.clear()
        elif self.open:
            self.open.pop(element(event.key), None)

    def miss(self, ours: Event | None, theirs: Event | None, in_step: bool = False) -> None:
        """Note a miss."""
        miss = Miss(ours, theirs, in_step)
        if ours is not None and theirs is not None:
            ours.rival = theirs.time if ours.rival is None else ours.rival
            theirs.rival = ours.time if theirs.rival is None else theirs.rival
            self.missed[ours.site, theirs.site] += 1
            self.first_misses.setdefault((ours.site, theirs.site), miss)
            if self.drift and self.drift[-1][0] < 0.1:
                self.note_drift(ours, theirs.value)
        keys = [event.key for event in (ours, theirs) if event is not None and event.key]
        where = element(keys[0]) if keys else None
        if where in self.open or len(self.open) < _MAX_OPEN:
            listed = self.open.setdefault(where, [])
            listed += [miss] * (len(listed) < NEAR)

    def note_drift(self, ours: Event, value: Any) -> None:
        """Follow the size of the error. An array's is only sampled, once the start is past."""
        if type(ours.value) is float or ours.time < _QUIET or ours.time % 17 == 0:
            error = relative_error(ours.value, value)
            if (10 * self.drift[-1][0] if self.drift else 0) < error < np.inf:
                self.drift.append((error, ours))

    def _scale(self) -> float:
        """Return about how large the array is whose elements are being written."""
        index = self.cursors[0].index
        near = self.ours.events[max(index - 8, 0) : index + 8] if self.cursors[0].head.key else []
        sizes = [
            abs(e.value) if type(e.value) is float else peak(e.value) for e in near if size(e.value) < 2000
        ]
        return max([each for each in sizes if each < np.inf], default=0)
