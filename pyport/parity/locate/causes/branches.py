"""Finding the branch or the loop that sent the two sides different ways."""

from collections.abc import Iterable, Iterator

from pyport.parity.locate.alignment.likeness import overlap, words
from pyport.parity.locate.alignment.pairs import ordered
from pyport.parity.locate.alignment.witness import Witness
from pyport.parity.locate.causes.cause import Cause
from pyport.parity.locate.causes.inputs import caller
from pyport.parity.locate.trace import Event
from pyport.parity.locate.tracing.sites import Site

_CALL_DEPTH = 8
_HABIT = 12  # earlier outcomes that show whether two branches correspond


def parting(witness: Witness, events: Iterable[Event]) -> Cause | None:
    """Return the earliest of the conditions behind some events that has just come out differently."""
    found = []
    for event in events:
        trace, span = event.history.trace, witness.passes.span(event)
        for guard in set(guards(event)):
            outcome = trace.by_site[guard].last_before(event.time + 1) if guard in trace.by_site else None
            if outcome is not None and guard.kind == "branch":
                found.append(mismatch(witness, outcome))
        found.append(span.stray and loop_parting(witness, span.stray))
    return min(filter(None, found), key=lambda cause: cause.ours.time, default=None)


def guards(event: Event) -> Iterator[Site]:
    """Yield each branch and loop that has a say in whether an event happens, in its callers too."""
    site: Site | None = event.site
    for _ in range(_CALL_DEPTH):
        if site is None:
            return
        yield from (guard for guard, _ in site.guards)
        site = caller(Event(site, event.history, None, None, event.time))


def mismatch(witness: Witness, outcome: Event) -> Cause | None:
    """Return the first outcomes of a branch and its partner that differ, in the pass of an outcome."""
    found = _first_mismatch(witness, outcome)
    if found is None or found.events[not outcome.history.trace.is_script].time > outcome.time:
        return None
    history, span = outcome.history, witness.passes.span(outcome)
    before = history.events[: history.count_before(span.own.start)][-_HABIT:]
    differed = sum(_first_mismatch(witness, each) is not None for each in before)
    return None if len(before) > 3 and differed == len(before) else found


def _first_mismatch(witness: Witness, outcome: Event) -> Cause | None:
    control, history = witness.alignment.control, outcome.history
    partner = history.trace.opposite.by_site.get(control.partners.get(outcome.site, outcome.site))
    span = witness.passes.span(outcome)
    if partner is None or span.stray:
        return None
    own, other = witness.stretch(history, span.own).events, witness.stretch(partner, span.other).events
    for first, second in zip(own, other, strict=False):
        if (first.value == second.value) == (outcome.site in control.negated):
            return Cause(*ordered(history, first, second), "branch")
    return None


def loop_parting(witness: Witness, stray: Event) -> Cause | None:
    """Return why one side has a pass of a loop that the other lacks."""
    history, span = stray.history, witness.passes.span(stray)
    control, trace = witness.alignment.control, stray.history.trace
    partner = trace.opposite.by_site.get(control.partners[stray.site])
    other = witness.stretch(partner, span.other).events if partner else []
    own = [event for event in witness.stretch(history, span.own).events if event.value]
    offset, count = control.offsets[stray.site], sum(bool(event.value) for event in other)
    if stray not in own or not other:
        return None
    if own.index(stray) + offset < 0:
        return Cause(*ordered(history, own[0], other[0]), "loop", is_first_pass=True)
    if other[-1].value and not trace.opposite.ended and other[-1].time > trace.opposite.clock - 1000:
        return None
    return _why_it_ended(witness, own[max(count - offset, 0)], other[-1])


def _why_it_ended(witness: Witness, going: Event, end: Event) -> Cause:
    """Move from a loop's header to the `break` that stands for the other side's test, if there is one."""
    partners, values = witness.alignment.control.partners, ordered(going.history, True, False)
    tests = []
    for event, time in ((going, going.time), (end, end.time if not end.value else end.history.trace.clock)):
        histories = filter(None, map(event.history.trace.by_site.get, event.site.exits))
        start = event if event is end and end.value else event.history.last_before(event.time)
        latest = (_last_in(history.events, start, time, event) for history in histories)
        tests.append(sorted(filter(None, latest), key=lambda each: each.time))
    for outcome in (*tests[0], *tests[1]):
        if found := mismatch(witness, outcome):
            return found
    if (
        tests[1]
        and _ran_out(end) is not True
        and (end.value or (tests[1][-1].time >= end.time - 4 and (tests[1][-1].value or end.site.header)))
    ):
        last, end = end.history.trace.at(end.time - 1), tests[1][-1]
        if last and last.site.expression.text == "break" and end.site in partners:
            outcome = going.history.trace.by_site.get(partners[end.site])
            return Cause(
                *ordered(going.history, (outcome and outcome.last_before(going.time)) or going, last),
                "loop",
                values=values,
            )
    unpaired = [
        going,
        *(each for each in tests[0] if each.site not in partners or partners[each.site] is end.site),
    ]
    going = max(unpaired, key=lambda e: overlap(words(e.site), words(end.site)) + 0.01 * (e is unpaired[0]))
    return Cause(*ordered(going.history, going, end), "loop", values=values)


def _last_in(events: list[Event], start: Event | None, time: int, loop: Event) -> Event | None:
    found = events[0].history.last_before(time) if events else None
    return found if found and start and found.time > start.time else None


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
