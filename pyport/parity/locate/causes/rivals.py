"""Finding what the other side did in place of an assignment that is in doubt."""

import numpy as np

from pyport.parity.locate.alignment.agreement import comparable, size
from pyport.parity.locate.alignment.keys import same_key
from pyport.parity.locate.alignment.likeness import best_pairs, is_blank, likeness, name_of, revises, words
from pyport.parity.locate.alignment.pairs import Pair, ordered
from pyport.parity.locate.alignment.witness import Witness
from pyport.parity.locate.causes.branches import loop_parting, parting
from pyport.parity.locate.causes.cause import Cause
from pyport.parity.locate.causes.elements import filled, is_placeholder, pinpoint
from pyport.parity.locate.causes.inputs import Version, caller, latest
from pyport.parity.locate.states import taken
from pyport.parity.locate.trace import Event, Trace
from pyport.parity.locate.tracing.sites import MAIN, RETURN, Site

_TRIED = 3000  # of the other side's events in one pass
_CALLS = 60  # of those, that are traced to their callers
_STEPS = 6  # that one statement may be split into


def symptom(witness: Witness, event: Event) -> Cause | None:
    """Return the disagreement that an event is part of. None if it may be only a step, or a temporary."""
    pairs = witness.pairs(event.history)
    if not pairs:
        return None
    pair = max(pairs, key=lambda pair: _closeness(witness, event, pair))
    partner, window = pair.other(event.history), witness.passes.window
    span = window(event, partner)
    other = witness.stretch(partner, span.other).events
    other = [each for each in other if not each.by] or other
    if event.by:
        return _shared(witness, event, other, partner.last_before(span.other.stop))
    if span.stray and (loop := loop_parting(witness, span.stray)):
        peeled = [e for e in other if len(e.site.loops) < len(event.site.loops) and not is_blank(e.site)]
        if not (loop.is_first_pass and any(not witness.is_right(each) for each in peeled[:_STEPS])):
            return loop
    sites = _counterparts(witness, event, pair)
    if _is_step(witness, event, sites):
        return None
    near = other if len(other) <= _TRIED else other[: _TRIED - 1] + other[-1:]
    if len(near) != len(witness.stretch(event.history, span.own).events):
        near = _of_like_calls(event, near)
    near = [each for each in near if event.time in window(each, event.history).other]
    runs = [each for each in near if each.site is sites.get(event.site)]
    if runs and (loop := _one_run_more(witness, event, runs)):
        return loop
    if rival := _chosen(witness, event, runs):
        is_own = (
            sites.get(rival.site) is event.site
            and witness.habit(event)[rival.site]
            and not is_blank(ordered(event.history, event, rival)[0].site)
        )
        return (not is_own and parting(witness, [event, rival])) or _against(witness, event, rival, sites)
    near = [each for each in near if not is_blank(each.site) or size(each.value) == 1 or each.key]
    wrong = _chosen(witness, event, near, only_wrong=True)
    if branch := parting(witness, [event, *filter(None, [wrong])]):
        return branch
    calls = [each for each in near if not each.key and partner.trace.function(each.site.expression.only)]
    if rival := wrong or next((each for each in calls if _share(event.site, each.site, partner.trace)), None):
        return _against(witness, event, rival, sites)
    return (
        None
        if pair.is_by_value and not witness.habit(event).keys() - {None}
        else _one_sided(witness, event, pair)
    )


def _one_run_more(witness: Witness, event: Event, runs: list[Event]) -> Cause | None:
    """Return the loops or conditions that let a statement run more often than its counterpart did."""
    times = witness.passes.window(event, runs[0].history).own
    own = [e for e in witness.stretch(event.history, times).events[:_TRIED] if e.site is event.site]
    if event not in own[len(runs) :] or not all(
        _is_same(witness, *both) for both in zip(own, runs, strict=False)
    ):
        return None
    event = own[len(runs)]
    if not (event.site.guards and runs[0].site.guards) or (found := parting(witness, [event])):
        return None if not event.site.guards or not runs[0].site.guards else found
    going, ended = (
        e.history.trace.by_site[e.site.guards[-1][0]].last_before(time)
        for e, time in (
            (event, event.time),
            (runs[0], witness.passes.window(event, runs[0].history).other.stop),
        )
    )
    if (
        not (going and ended)
        or "loop" not in (going.site.kind, ended.site.kind)
        or going.time < times.start + 1
    ):
        return None
    return Cause(*ordered(event.history, going, ended), "loop", values=ordered(event.history, True, False))


def _share(part: Site, whole: Site, trace: Trace) -> float:
    """Return how much of a statement, with its condition, the other side's has."""
    own = {
        word
        for site in (part, *dict(part.guards[-1:]))
        for word in words(site)
        if site is part or site.kind == "branch"
    }
    own = own - {name_of(part)} or own
    called = (s for s in trace.sites if s.scope != MAIN and s.scope in whole.expression.calls)
    return len(own & words(whole).union(*map(words, called))) / max(len(own), 1)


def _shared(witness: Witness, event: Event, other: list[Event], before: Event | None) -> Cause | None:
    """Return a change through another variable, unless the script means its variable to change too."""
    assert event.by is not None
    direct = latest(event, event.by[0])
    writer, maker = event.by
    is_bound = (
        maker.kind == "parameter"
        or "[" in maker.expression.text.partition("=")[2]
        or event.site.name != event.history.name
    )
    changes = (e for e in other[:_TRIED] if e.key or e.site.expression.only)
    is_meant = any(
        not witness.is_right(e)
        for e in changes
        if is_bound or likeness(e.site, writer) > 0.6 or e.history.trace.function(e.site.expression.only)
    )
    if direct and witness.pairs(direct.history):
        is_meant &= not witness.is_right(direct)
    return None if is_meant or before is None else Cause(before, event, is_shared=True)


def _of_like_calls(event: Event, others: list[Event]) -> list[Event]:
    """Of a function that is called in several places, keep what happened in the likeliest call."""
    if not others or min(len(e.history.trace.call_lines(e.site.scope)) for e in (event, others[0])) < 1:
        return others
    own = caller(event)
    if own is None or all(len(e.history.trace.call_lines(e.site.scope)) == 1 for e in (event, others[0])):
        return others
    calls = {each: caller(each) or each.site for each in others[:_CALLS]}
    own_calls = [
        site
        for site in event.history.trace.sites
        if (site.file, site.line) in event.history.trace.call_lines(event.site.scope)
    ]
    partners = best_pairs((likeness(a, b), a, b) for a in own_calls for b in set(calls.values()))
    found = [each for each, call in calls.items() if call is partners.get(own)]
    return found or [each for each in others if size(each.value) == size(event.value) and len(own_calls) == 1]


def are_counterparts(witness: Witness, cause: Cause) -> bool:
    """Say whether the statements that assign two paired variables stand for one another."""
    pair = witness.alignment.pairs[cause.ours.history, cause.theirs.history]
    return _counterparts(witness, cause.ours, pair).get(cause.ours.site) is cause.theirs.site


def _closeness(witness: Witness, event: Event, pair: Pair) -> tuple[bool, bool, bool, int]:
    """Rank a variable's partners: the one that is assigned in the same pass, and most like it."""
    other = pair.other(event.history)
    events = witness.stretch(other, witness.passes.span(event).other).events
    computes = any(e.site.expression.only not in e.site.expression.reads for e in events[:_STEPS])
    return bool(events), computes, not pair.is_guess, -abs(other.total() - event.history.total())


def _counterparts(witness: Witness, event: Event, pair: Pair) -> dict[Site, Site]:
    """Pair the statements that assign two variables, both ways round: by their earlier runs, or their look."""
    own, other = (h.trace.statements(h) for h in (event.history, pair.other(event.history)))
    habit = witness.habit(event)
    if (
        habit[None] > 2 * (habit.total() - habit[None])
        and habit[None] > 2
        and len(own) > len(other)
        and not event.site.name in event.site.expression.reads
    ):
        own = [site for site in own if site is not event.site]
    scores = []
    for a in own:
        for b in other:
            alike = likeness(*ordered(event.history, a, b)) + 0.5 * (is_blank(a) == is_blank(b))
            alike += 0.3 * ((a.kind == "parameter") == (b.kind == "parameter"))
            if is_blank(a) == is_blank(b) or len(own) == len(other) or (a.guards and b.guards):
                scores.append((alike + 2 * (habit[b] / (habit.total() + 1) if a is event.site else 0), a, b))
    pairs = best_pairs(scores)
    pairs |= {b: a for a, b in pairs.items()}
    traces = event.history.trace.opposite, event.history.trace
    for sites, others, trace in zip(
        (own, other), (other, own), traces, strict=True
    ):  # one statement may do the work of several
        for site in [
            each
            for each in sites
            if each not in pairs and not is_blank(each) or each not in pairs and each.guards
        ]:
            shares = {
                each: _share(site, each, trace)
                for each in others
                if not is_blank(each) and each.kind == "assign"
            }
            if shares and max(shares.values()) >= 0.5:
                pairs[site] = max(shares, key=shares.__getitem__)
    return pairs


def _next_step(witness: Witness, event: Event) -> Event | None:
    """Return the next assignment in the same pass, if it goes on with this one's value."""
    history, span = event.history, witness.passes.span(event)
    for later in history.events[(count := history.count_before(event.time + 1)) : count + _STEPS]:
        if later.by or witness.passes.span(later).own != span.own:
            return None
        if event.key is None or later.key is None or same_key(event.key, later.key):
            between = history.trace.events[
                event.time + 1 - history.trace.start : later.time - history.trace.start
            ]
            is_default = len(later.site.guards) > len(event.site.guards) and all(
                e.site.kind == "branch" for e in between
            )
            return later if revises(later.site) or is_default or (later.key and not event.key) else None
    return None


def _is_step(witness: Witness, event: Event, sites: dict[Site, Site]) -> bool:
    """Say whether a value is only on the way to one that the other side computes at once."""
    later = _next_step(witness, event)
    if later is None or (later.key and not event.key and witness.is_right(later)):
        return False
    if not (later.key or revises(later.site)):  # it was only a default
        return True
    if later.site is event.site:  # it is built up in a loop, which the other side may not have
        return event.site not in sites or len(sites[event.site].loops) < len(event.site.loops)
    habit = witness.habit(event)
    if habit.total() > 2 * habit[None]:
        return False
    return event.site not in sites or sites.get(later.site, sites[event.site]) is sites[event.site]


def _chosen(witness: Witness, event: Event, events: list[Event], only_wrong: bool = False) -> Event | None:
    """Return the one of the other side's events that an event is to be set against."""
    events = [each for each in events if comparable(event.value, each.value)]
    if not events:
        return None
    times = witness.passes.window(event, events[0].history).own
    own = [e for e in witness.stretch(event.history, times).events[:_TRIED] if e.site is event.site]
    number = own.index(event) if event in own else len(events)
    if number < len(events) and not only_wrong and len(own) > 1:  # the runs have gone one for one so far
        if number and all(
            _is_same(witness, *both)
            for both in zip(
                own[max(number - _STEPS, 0) : number], events[max(number - _STEPS, 0) :], strict=False
            )
        ):
            return events[number]
    first = None
    for each in events:
        if not witness.is_right(each):
            if not (event.key and each.key) or same_key(event.key, each.key):
                return each
            first = first or each
    if first or only_wrong or not events:
        return first
    return events[number] if len(own) == len(events) > number else events[0] if len(events) == 1 else None


def _is_same(witness: Witness, event: Event, other: Event) -> bool:
    ours, theirs = ordered(event.history, event, other)
    return witness.alignment.pairs[ours.history, theirs.history].same(ours.value, theirs.value)


def _against(witness: Witness, event: Event, rival: Event, sites: dict[Site, Site]) -> Cause | None:
    while _is_step(witness, rival, sites) and (later := _next_step(witness, rival)):
        rival = later
    by_elements = [bool(each.key) or _is_filled_in(each) for each in (event, rival)]
    if by_elements[0] != by_elements[1]:
        versions = filled(witness, event, rival), filled(witness, rival, event)
        if size(versions[0].value) == size(versions[1].value):
            return pinpoint(witness, *ordered(event.history, *versions))
        if not event.key and by_elements[0] and size(event.value) < size(rival.value):
            return None
        rival = versions[1].writer if not rival.key and size(rival.value) < size(event.value) else rival
    elif bool(event.key) != bool(rival.key) and size(Version(event).value) == size(Version(rival).value):
        return pinpoint(witness, *ordered(event.history, Version(event), Version(rival)))
    return (
        None
        if is_placeholder(event) or is_placeholder(rival)
        else Cause(*ordered(event.history, event, rival))
    )


def _is_filled_in(event: Event) -> bool:
    """Say whether a whole assignment is followed by one to an element."""
    count = event.history.count_before(event.time + 1)
    return event.key is None and any(each.key for each in event.history.events[count : count + 1])


def _one_sided(witness: Witness, event: Event, pair: Pair) -> Cause | None:
    """Return an assignment that the other side lacks, if the two variables agreed until then."""
    history = event.history
    other = pair.other(history).last_before(witness.passes.window(event, pair.other(history)).other.stop)
    before = history.last_before(event.time)
    is_handed = event.site.kind == "parameter" or event.site.name.startswith(RETURN)
    if other is None or is_handed or (is_blank(event.site) and event.key is None and not event.site.guards):
        return None
    held = taken(Version(other).value, event.key)
    if not (event.key or (before and witness.is_right(before)) or size(held) == size(event.value)):
        return None
    if event.key is None and np.shape(held) != () and size(held) != size(event.value) and not before:
        return None
    return Cause(*ordered(history, event, other), is_one_sided=True)
