"""What one side did, in order. Only the latest stretch is kept; what came before is folded into states."""

from bisect import bisect_left
from collections import defaultdict
from operator import attrgetter
from typing import Any

from pyport.parity.locate.states import State
from pyport.parity.locate.tracing.limits import Sketch, Unknown
from pyport.parity.locate.tracing.plain import Key, Plain
from pyport.parity.locate.tracing.sites import MAIN, Function, Site

COVERED = -1  # in place of a mate's time: the other side has the value, but not from one like event
_OF_VARIABLES = ("assign", "parameter", "counter", "touch", "skipped")
_NUMBERS = {float, bool, int}
_EVENT_BYTES = 250
_time = attrgetter("time")


class Event:
    """One report from one site."""

    __slots__ = ("by", "drew", "history", "key", "mate", "rival", "site", "time", "value")

    def __init__(self, site: Site, history: "History", key: Key, value: Any, time: int) -> None:
        self.site, self.history, self.key, self.value, self.time = site, history, key, value, time
        self.mate: int | None = None  # the time of the other side's event that agrees
        self.rival: int | None = None  # the time of the one that should have
        self.drew: tuple[int, int] | None = None  # the stream's positions before and after
        # If it changed by way of another variable: the statement that wrote, and the one that made them
        # share.
        self.by: tuple[Site, Site] | None = None

    @property
    def confirmed(self) -> bool:
        """Whether the other side computes this value too."""
        return self.mate is not None and (self.mate != COVERED or self.rival is None)

    def __repr__(self) -> str:
        return f"<{self.time} {self.site} {self.history.name}{self.key or ''} = {self.value!r:.60}>"


class History:
    """The events of one variable, or of one branch, loop or output."""

    def __init__(self, trace: "Trace", scope: str, name: str) -> None:
        self.trace, self.scope, self.name = trace, scope, name
        self.events: list[Event] = []
        self.sites: list[Site] = []
        self.dropped = 0
        self.last_dropped: Event | None = None
        self.dropped_iterations = 0  # of a loop, since it last ended
        self._base = State()
        self._replayed = (0, State())

    def total(self) -> int:
        """Return how many events there have been."""
        return self.dropped + len(self.events)

    def count_before(self, time: int) -> int:
        """Return how many of the kept events came before a time."""
        return bisect_left(self.events, time, key=_time)

    def last_before(self, time: int) -> Event | None:
        """Return the latest event before a time."""
        count = self.count_before(time)
        return self.events[count - 1] if count else self.last_dropped

    def state(self, count: int) -> State:
        """Return the state after `count` of the kept events. It is good until the next call."""
        done, state = self._replayed
        if not 0 < done <= count:
            done, state = 0, self._base.copy()
        start = next((k for k in range(count - 1, done, -1) if self.events[k].key is None), done)
        for event in self.events[start:count]:
            state.write(event.key, event.value, event.time)
        self._replayed = count, state
        return state

    def forget_before(self, time: int) -> None:
        """Fold the events before a time into the state that the rest start from."""
        if count := self.count_before(time):
            if self.sites[0].kind == "loop":
                for event in self.events[:count]:
                    self.dropped_iterations = self.dropped_iterations + event.value if event.value else 0
            self._base, self._replayed = self.state(count), (0, State())
            self.last_dropped = self.events[count - 1]
            self.dropped += count
            del self.events[:count]

    def __repr__(self) -> str:
        return f"<{self.scope}:{self.name}>"


class Trace:
    """One side's events."""

    opposite: "Trace"

    def __init__(self, is_script: bool) -> None:
        self.is_script, self.ended = is_script, False
        self.paused = False  # at a checkpoint
        self.sites: list[Site] = []
        self.functions: list[Function] = []
        self.events: list[Event] = []
        self.draws: list[Event] = []
        self.clock = self.start = 0  # the times of the next event and of the first that is kept
        self.variables: dict[tuple[str, str], History] = {}
        self.by_site: dict[Site, History] = {}
        self.changed_by: tuple[Site, Site] | None = None  # applies to the next event
        self.position: int | None = None  # in the random stream
        self._drew: tuple[int, int] | None = None
        self._array_bytes = 0
        self._fields: dict[tuple[Site, str], History] = {}
        self._children: dict[tuple[str, str], list[History]] = defaultdict(list)

    @property
    def bytes(self) -> int:
        """About how much memory the kept events take."""
        return self._array_bytes + _EVENT_BYTES * len(self.events)

    def add(self, site: Site, suffix: str, key: Key, value: Plain) -> None:
        """Append an event."""
        history = self._fields.get((site, suffix)) if suffix else self.by_site.get(site)
        if history is None:
            history = self._history(site, suffix)
        event = Event(site, history, key, value, self.clock)
        self.clock += 1
        self.events.append(event)
        history.events.append(event)
        if self._drew:
            event.drew, self._drew = self._drew, None
            self.draws.append(event)
        if self.changed_by:
            event.by, self.changed_by = self.changed_by, None
        if type(value) not in _NUMBERS:
            self._array_bytes += _bytes(value)
            if type(value) is Unknown:
                for child in self._children.get((history.scope, history.name), ()):
                    self.add(site, child.name[len(site.name) :], None, value)

    def move_to(self, position: int | None) -> None:
        """Note where the next event's statement leaves the random stream, if that is known."""
        if position is None:
            return
        if self.position is not None and position != self.position:
            self._drew = (self._drew[0] if self._drew else self.position, position)
        self.position = position

    def at(self, time: int | None) -> Event | None:
        """Return the event at a time, if it is still kept."""
        return (
            self.events[time - self.start] if time is not None and self.start <= time < self.clock else None
        )

    def position_after(self, time: int) -> int | None:
        """Return the position in the random stream just after the event at a time."""
        count = bisect_left(self.draws, time + 1, key=_time)
        drew = self.draws[max(count - 1, 0)].drew if self.draws else None
        return drew[bool(count)] if drew else self.position

    def find(self, scope: str, name: str) -> list[History]:
        """Return the variable that a dotted name means in a scope, or else its fields, or what holds it."""
        for owner in dict.fromkeys((scope, getattr(self.function(scope), "parent", MAIN), MAIN)):
            shorter = name
            while shorter:
                found = [*filter(None, [self.variables.get((owner, shorter))])]
                found += self._children.get((owner, shorter), ()) if shorter == name else ()
                if found:
                    return found
                shorter = shorter.rpartition(".")[0]
        attribute = f"self.{name.partition('.')[2]}"
        return [history for (_, other), history in self.variables.items() if other == attribute]

    def function(self, name: str) -> Function | None:
        """Return the user's function of a name."""
        return next((function for function in self.functions if function.name == name), None)

    def forget_before(self, time: int) -> None:
        """Let go of the events before a time."""
        self._array_bytes -= sum(
            [_bytes(e.value) for e in self.events[: time - self.start] if type(e.value) not in _NUMBERS]
        )
        del self.events[: time - self.start]
        del self.draws[: max(bisect_left(self.draws, time, key=_time) - 1, 0)]
        self.start = time
        for history in {*self.variables.values(), *self.by_site.values()}:
            history.forget_before(time)

    def _history(self, site: Site, suffix: str) -> History:
        scope, name = site.scope if site.owner is None else site.owner, site.name + suffix
        if site.kind not in _OF_VARIABLES:
            history = History(self, scope, name)
        elif (known := self.variables.get((scope, name))) is not None:
            history = known
        else:
            history = self.variables[scope, name] = History(self, scope, name)
            while name := name.rpartition(".")[0]:
                self._children[scope, name].append(history)
        history.sites.append(site)
        if suffix:
            self._fields[site, suffix] = history
        else:
            self.by_site[site] = history
        return history


def _bytes(value: Any) -> int:
    return getattr(value.sums if type(value) is Sketch else value, "nbytes", -150) + 150
