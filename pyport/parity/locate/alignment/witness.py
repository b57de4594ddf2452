"""Whether what one side wrote is right: whether the variable's partner holds it too, in the same pass.

Order within the pass does not matter, nor whether the partner got the value at once, in steps or by
elements. That is what lets statements be reordered, split, merged and vectorised.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from typing import Any

import numpy as np

from pyport.parity.locate.alignment.agreement import NUMBERS, is_numeric, peak, size
from pyport.parity.locate.alignment.alignment import Alignment
from pyport.parity.locate.alignment.keys import element, same_key
from pyport.parity.locate.alignment.likeness import is_blank
from pyport.parity.locate.alignment.marks import UNLIKELY, mark, surprise
from pyport.parity.locate.alignment.pairs import Pair, ordered
from pyport.parity.locate.alignment.passes import FOREVER, Passes
from pyport.parity.locate.states import taken
from pyport.parity.locate.trace import Event, History
from pyport.parity.locate.tracing.limits import Unknown
from pyport.parity.locate.tracing.sites import MAIN, Site

_FEW = 24  # events in a pass that are all looked at
_MAX_PARTS = 2000
_HABIT = 8  # earlier runs of a statement that show what it corresponds to
_HABIT_SEARCH = 400


class Stretch:
    """The events of one variable in one span of time."""

    def __init__(self, history: History, first: int, end: int) -> None:
        self.history, self.first, self.events = history, first, history.events[first:end]
        self._index: dict[Hashable, list[Event]] = defaultdict(list)
        ends = {event.site: first + k + 1 for k, event in enumerate(self.events)}
        # After how many events the variable is worth looking at whole.
        self.milestones = range(first, end + 1) if end - first <= _FEW else [first, *sorted(ends.values())]

    def like(self, event: Event, number: int) -> list[Event]:
        """Return the events that may equal the other side's, which is its variable's n-th in the span."""
        if len(self.events) <= _FEW:
            return [self.events[k] for k in sorted(range(len(self.events)), key=lambda k: abs(k - number))]
        if not self._index:
            for each in self.events:
                self._index[_handle(each)].append(each)
        found = [*self._index.get(_handle(event), ()), *self.events[max(number - 2, 0) : number + 3]]
        return found if len(found) <= 2 * _FEW else found[:_FEW] + found[-_FEW:]

    def states(self) -> Iterator[tuple[Event | None, Any]]:
        """Yield the whole value at each milestone, after the event that left it so."""
        history = self.history
        for count in self.milestones:
            if writer := history.events[count - 1] if count else history.last_dropped:
                yield writer, writer.value if writer.key is None else history.state(count).value


class Witness:
    """Judges events when asked. It remembers its answers, so it serves only until the traces grow."""

    def __init__(self, alignment: Alignment) -> None:
        self.alignment, self.passes = alignment, Passes(alignment.control)
        self._stretches: dict[tuple[History, int, int], Stretch] = {}
        self._borne_out: dict[Pair, bool] = {}
        self._mates: dict[tuple[Event, Pair], Event | None] = {}

    def stretch(self, history: History, times: range) -> Stretch:
        """Return a variable's events in a span of time."""
        key = history, history.count_before(times.start), history.count_before(times.stop)
        if key not in self._stretches:
            self._stretches[key] = Stretch(*key)
        return self._stretches[key]

    def pairs(self, history: History) -> list[Pair]:
        """Return the pairs that a variable is in."""
        return [pair for pair in self.alignment.pairs_of.get(history, ()) if self._is_borne_out(pair)]

    def _is_borne_out(self, pair: Pair) -> bool:
        """Two variables may hold the same values in different loops, and then cannot be compared."""
        if pair not in self._borne_out:
            self._borne_out[pair] = not pair.is_by_value or all(
                any(self._holder(event, pair) for event in history.events[:_FEW]) or history.dropped
                for history in (pair.ours, pair.theirs)
            )
        return self._borne_out[pair]

    def is_right(self, event: Event) -> bool:
        """Say whether the other side has an event's value, or there is no telling."""
        return (
            isinstance(event.value, Unknown)
            or self.mate(event) is not None
            or self.ends_right(event)
            or self._is_ahead(event)
        )

    def _is_ahead(self, event: Event) -> bool:
        """Say whether the other side has yet to finish the pass that an event is in."""
        span, other = self.passes.span(event), event.history.trace.opposite
        return not other.ended and span.other.stop == FOREVER and bool(span.stray or span.other.start)

    def ends_right(self, event: Event) -> bool:
        """Say whether an event's value stays in a result that the check has passed."""
        history, script = event.history, self.alignment.script
        for pair in self.pairs(history):
            if (
                pair.ours.scope == MAIN
                and script.ended
                and self.alignment.verdicts.get(pair.ours.name.partition(".")[0])
            ):
                later = history.events[history.count_before(event.time + 1) :][:_HABIT_SEARCH]
                is_top = history.scope == MAIN and pair.theirs.scope == MAIN
                if (is_top or history is pair.ours) and not any(
                    e.key is None or same_key(e.key, event.key) for e in later
                ):
                    return event.key is not None or not later or not is_blank(event.site)
        return False

    def mate(self, event: Event) -> Event | None:
        """Return the other side's event that gave a partner the value."""
        for pair in self.pairs(event.history):
            if (event, pair) not in self._mates:
                self._mates[event, pair] = self._find_mate(event, pair)
            if found := self._mates[event, pair]:
                return found
        return None

    def forget(self, pair: Pair) -> None:
        """Judge a pair's events afresh."""
        self._mates = {key: mate for key, mate in self._mates.items() if key[1] is not pair}

    def earlier(self, event: Event) -> list[Event]:
        """Return the latest runs of the same statement before an event."""
        count = event.history.count_before(event.time)
        events = event.history.events[max(count - _HABIT_SEARCH, 0) : count]
        return [each for each in events if each.site is event.site and each.by == event.by][-_HABIT:]

    def habit(self, event: Event) -> Counter[Site | None]:
        """Count the statements that earlier runs of an event's own agreed with. None stands for no such."""
        mates = [(each, self.mate(each)) for each in self.earlier(event)]
        return Counter(
            mate and mate.site
            for each, mate in mates
            if not mate
            or (mate.time in self.passes.span(each, mate.history).other and same_key(each.key, mate.key))
        )

    def _find_mate(self, event: Event, pair: Pair) -> Event | None:
        """A value that the partner merely still has from before is not right if that goes on to another."""
        found, span = self._holder(event, pair), self.passes.window(event, pair.other(event.history))
        if found is None or found.time in span.other:
            return found
        later = self.stretch(found.history, span.other).events[:_FEW]
        rewrites = [each for each in later if same_key(each.key, event.key) and not each.by]
        return None if rewrites and self._holder(rewrites[-1], pair) is None else found

    def _holder(self, event: Event, pair: Pair) -> Event | None:
        history, span = event.history, self.passes.window(event, pair.other(event.history))
        own, other = self.stretch(history, span.own), self.stretch(pair.other(history), span.other)
        number = history.count_before(event.time) - own.first
        scale = _scale(event)

        def is_same(value: Any) -> bool:
            both = ordered(history, event.value, value)
            if event.site.kind == "skipped" and pair.is_same_so_far(*both):
                return True
            return value is not None and (pair.same(*both, scale) or isinstance(value, Unknown))

        for each in other.like(event, number):
            is_first_item = (
                not event.key and each.key and not element(each.key) and history.count_before(event.time) == 0
            )
            if (same_key(event.key, each.key) or is_first_item) and is_same(each.value):
                return each
        for writer, value in other.states():
            if is_same(taken(value, event.key)):
                return writer
        return self._in_a_vector(event, pair, own, other)

    def _in_a_vector(self, event: Event, pair: Pair, own: Stretch, other: Stretch) -> Event | None:
        """One side has a number or a row in each pass or call, where the other has an array of them all."""
        if event.key or not is_numeric(event.value):
            return None
        offsets = [k * (1 if event.history.trace.is_script else -1) for k in pair.offsets]
        marks = {mark(event.value, k) for k in offsets}
        for array in dict.fromkeys(other.events[:_FEW] + other.events[-_FEW:]) if len(own.events) > 1 else ():
            parts = _parts(array, size(event.value))
            if surprise(event.value) >= UNLIKELY or event.site.kind == "parameter":
                if any(not marks.isdisjoint(map(mark, each)) for each in parts):
                    return array
            elif (
                parts
                and len(run := [e for e in own.events if e.site is event.site]) == len(parts[0])
                and event in run
            ):
                if any(mark(each[run.index(event)]) in marks for each in parts):
                    return array
        for site in {each.site for each in other.events[:_FEW] + other.events[-_FEW:] if not each.key}:
            run = [each for each in other.events if each.site is site]
            for parts in _parts(event, size(run[-1].value)) if len(run) > 1 else ():
                listed = [mark(each.value, -offsets[-1]) for each in run]
                wanted = list(map(mark, parts))
                if wanted == listed or (len(listed) > len(wanted) and set(wanted) <= set(listed)):
                    return run[-1]
        return None


def _parts(array: Event, length: int) -> list[Any]:
    """Return the ways to cut an event's array into numbers, rows or columns of a length."""
    value = array.value
    if (
        array.key
        or not isinstance(value, np.ndarray)
        or not 0 < length < value.size <= _MAX_PARTS * length
        or value.size % length
    ):
        return []
    return [
        each.reshape(-1, length) for each in ((value, value.T) if value.size > max(value.shape) else (value,))
    ]


def _handle(event: Event) -> Hashable:
    return element(event.key) if event.key else mark(event.value)


def _scale(event: Event) -> float:
    """Return about how large the array is, if an event writes a tiny element of one."""
    if not (event.key and isinstance(event.value, NUMBERS) and abs(event.value) < 1e-3):
        return 0.0
    count = event.history.count_before(event.time)
    return max(
        peak(e.value)
        for e in [event, *event.history.events[max(count - 8, 0) : count + 8]]
        if size(e.value) < 2000
    )
