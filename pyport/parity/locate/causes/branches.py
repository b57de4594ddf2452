"""Finding the branch or the loop that sent the two sides different ways."""

from collections.abc import Iterable, Iterator

from pyport.parity.locate.alignment.alignment import Alignment
from pyport.parity.locate.alignment.likeness import overlap, words
from pyport.parity.locate.causes.cause import Cause
from pyport.parity.locate.causes.inputs import caller
from pyport.parity.locate.trace import Event
from pyport.parity.locate.tracing.sites import Site

_CALL_DEPTH = 8


def parting(alignment: Alignment, events: Iterable[Event]) -> Cause | None:
    """Return the earliest of the conditions behind some events that has just come out differently."""
    found = []
    for event in events:
        trace = event.history.trace
        for guard in set(guards(event)):
            outcome = trace.by_site[guard].last_before(event.time + 1) if guard in trace.by_site else None
            if outcome is not None and (cause := _mismatch(alignment, outcome)):
                found.append(cause)
    earliest = min(found, key=lambda cause: cause.ours.time, default=None)
    return _why_it_ended(alignment, earliest) if earliest and earliest.kind == "loop" else earliest


def guards(event: Event) -> Iterator[Site]:
    """Yield each branch and loop that has a say in whether an event happens, in its callers too."""
    site: Site | None = event.site
    for _ in range(_CALL_DEPTH):
        if site is None:
            return
        for guard, _held in site.guards:
            yield from (guard, *guard.exits)
        site = caller(Event(site, event.history, None, None, event.time))


def _mismatch(alignment: Alignment, outcome: Event) -> Cause | None:
    trace = outcome.history.trace
    if outcome.site.kind == "loop":  # it may have parted several iterations ago
        events = outcome.history.events
        index = outcome.history.count_before(outcome.time)
        while index > 0 and events[index - 1].value:
            index -= 1
        outcome = next(
            (
                e
                for e in events[index : outcome.history.count_before(outcome.time) + 1]
                if e.rival is not None
            ),
            outcome,
        )
    if (rival := trace.opposite.at(outcome.rival)) is None:
        return None
    ours, theirs = (outcome, rival) if trace.is_script else (rival, outcome)
    kind = "loop" if ours.site.kind == "loop" else "branch"
    return Cause(ours, theirs, kind) if alignment.in_step(ours, theirs) else None  # type: ignore[arg-type]


def _why_it_ended(alignment: Alignment, cause: Cause) -> Cause:
    """Move from a loop's header to the `break` that stands for the other side's test, if there is one."""
    events = list(cause.events)
    candidates: list[list[Event]] = []
    for event in events:
        trace = event.history.trace
        exits = [
            trace.by_site[site].last_before(event.time) for site in event.site.exits if site in trace.by_site
        ]
        candidates.append([event, *filter(None, exits)])
    for outcome in (each for side in candidates for each in side[1:]):
        if found := _mismatch(alignment, outcome):
            return found
    ended = int(not events[1].value)
    tests = [e for e in candidates[ended][1:] if e.time >= events[ended].time - 2 - len(candidates[ended])][
        -1:
    ]
    unpaired = [
        [e for e in side if e.site.kind == "loop" or e.site not in alignment.control.partners]
        for side in candidates
    ]
    if tests and _ran_out(events[ended]) is not True and tests[0].time == events[ended].time - 1:
        events[ended] = tests[0]
    other = 1 - ended
    events[other] = max(
        unpaired[other],
        key=lambda e: overlap(words(e.site), words(events[ended].site)) + 0.01 * (e.site.kind == "loop"),
    )
    return Cause(events[0], events[1], "loop", values=(cause.ours.value, cause.theirs.value))


def _ran_out(end: Event) -> bool | None:
    """Say whether a `for` loop that has ended did all of its iterations."""
    planned = extent(end)
    return None if planned is None else iteration(end.history.last_before(end.time)) == planned


def extent(event: Event) -> int | None:
    """Return how many iterations the `for` loop of a loop's event set out to do."""
    trace = event.history.trace
    sites = [site for site in event.site.header if site.kind == "extent" and site in trace.by_site]
    found = trace.by_site[sites[0]].last_before(event.time) if sites else None
    return found.value if found else None


def iteration(event: Event | None) -> int:
    """Return which iteration of its loop a loop's event starts, from 1."""
    if event is None:
        return 0
    history, count = event.history, 0
    for earlier in reversed(history.events[: history.count_before(event.time + 1)]):
        if not earlier.value:
            return count
        count += earlier.value  # more than 1 for passes that were skipped
    return count + history.dropped_iterations
