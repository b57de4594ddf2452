"""Walking back from a disagreement, through what was read, to where the inputs still agreed."""

import re
from dataclasses import replace

from pyport.parity.locate.alignment.agreement import NOISE, columns, peak, relative_error, size
from pyport.parity.locate.alignment.keys import same_key
from pyport.parity.locate.alignment.likeness import is_blank, is_short_for, overlap, words
from pyport.parity.locate.alignment.marks import UNLIKELY, surprise
from pyport.parity.locate.alignment.witness import Witness
from pyport.parity.locate.causes.branches import parting
from pyport.parity.locate.causes.cause import Cause
from pyport.parity.locate.causes.cones import Cone, crossed_reads, of_one_call, sources
from pyport.parity.locate.causes.copies import originals
from pyport.parity.locate.causes.counters import blame_header, misused_index
from pyport.parity.locate.causes.doubts import first_of_run
from pyport.parity.locate.causes.draws import drew_apart, misdraw
from pyport.parity.locate.causes.guesses import likeliest
from pyport.parity.locate.causes.habits import first_break
from pyport.parity.locate.causes.inputs import handed_on, latest, statement
from pyport.parity.locate.causes.omissions import left_out
from pyport.parity.locate.causes.rivals import are_counterparts, symptom
from pyport.parity.locate.causes.sharing import is_unmeant, shared_write
from pyport.parity.locate.trace import Event

_MAX_STEPS = 300
_MAX_TRIES = 12  # at what lies behind one statement
_JUMPING = {"floor", "ceil", "round", "fix", "mod", "rem", "sign", "find", "sort", "min", "max", "unique"}
_HARMLESS = 3  # right results that came of wrong-looking values, and so show them to be another convention
_FIRST_RUNS = 200


class Walk:
    """Finds the first cause of a disagreement."""

    def __init__(self, witness: Witness) -> None:
        self._witness = witness
        self._seen: set[tuple[Event, Event]] = set()

    def root(self, start: Cause) -> Cause:
        """Return the first cause, at the first time that it showed."""
        witness, cause = self._witness, self._back(start)
        if not cause.is_grounded and (found := first_break(witness, cause)) and self._is_new(found):
            earlier = self._back(found)
            if earlier.theirs.time < cause.theirs.time or earlier.certain > cause.certain:
                cause = earlier
        if cause.kind == "value" and not cause.reason:
            runs = [e for e in cause.theirs.history.events[:_FIRST_RUNS] if e.site is cause.theirs.site]
            first = next((e for e in runs if e.time < cause.theirs.time and not witness.is_right(e)), None)
            if first and (found := symptom(witness, first)) and self._is_new(found):
                earlier = self._back(found)
                is_sound = earlier.certain and not (earlier.suspects[1] or cause.is_grounded)
                return earlier if earlier.theirs.site is cause.theirs.site or is_sound else cause
        return cause

    def _back(self, cause: Cause) -> Cause:
        for _ in range(_MAX_STEPS):
            self._seen.add(cause.events)
            if cause.is_shared:
                return shared_write(self._witness, cause)
            earlier = self._run_start(cause) or self._step(cause)
            if earlier is None:
                return self._finished(cause)
            cause = earlier
        return replace(cause, certain=False)

    def _is_new(self, cause: Cause | None) -> bool:
        return cause is not None and cause.events not in self._seen

    def _run_start(self, cause: Cause) -> Cause | None:
        """Skip to the first of an unbroken run of wrong values from the same statement."""
        witness, event = self._witness, cause.lead
        if event is None or event not in cause.events or cause.kind != "value":
            return None
        runs = [
            e
            for e in event.history.events[: event.history.count_before(event.time + 1)]
            if e.site is event.site and e.by == event.by
        ]
        first = first_of_run(runs or [event], lambda each: not witness.is_right(each))
        found = symptom(witness, first) if first is not event else None
        return (
            found if found and self._is_new(found) and not (found.is_one_sided > cause.is_one_sided) else None
        )

    def _step(self, cause: Cause) -> Cause | None:
        """Return an earlier disagreement that explains this one. If there is none, note what was read."""
        witness = self._witness
        if cause.reason and cause.kind != "draw":
            return None
        if (
            cause.kind == "draw"
            and (cause.values and "no draw" in cause.values)
            and any(e.site.kind != "branch" for e in cause.events)
        ):
            return None
        is_elsewhere = not same_key(cause.ours.key, cause.theirs.key) and size(cause.ours.value) == size(
            cause.theirs.value
        )
        if cause.theirs.by and not is_elsewhere and (direct := latest(cause.theirs, cause.theirs.by[0])):
            return Cause(cause.ours, direct)
        if self._is_new(copied := originals(witness, cause)):
            return copied
        passed_over: set[Event] = set()
        for _ in range(_MAX_TRIES):
            ours, theirs = cones = self._cones(cause, passed_over)
            found = [*ours.sort_out(witness, theirs), *theirs.sort_out(witness, ours)]
            if handed := [
                each for each in of_one_call(witness, ours, theirs) if each.lead not in passed_over
            ]:
                histories = {event.history for each in handed for event in each.events}
                found = handed + [each for each in found if each.lead and each.lead.history not in histories]
            if idle := [each for each in found if not self._is_new(each) or self._is_harmless(each, cause)]:
                passed_over |= {each.lead for each in idle if each.lead}
            elif found:
                return earliest(found, cause)
            elif (guess := likeliest(witness, cause, cones, self._seen)) is None:
                break
            elif not is_credible(witness, guess):
                self._seen.add(guess.events)
            elif all(
                witness.alignment.is_free(e.history) and e.history is not r.history
                for e, r in zip(guess.events, cause.events, strict=True)
            ):
                witness.alignment.pair(guess.ours.history, guess.theirs.history, is_guess=True)
            else:
                return guess
        crossed = crossed_reads(witness, ours, theirs)
        for each in crossed:
            if (
                are_counterparts(witness, each)
                and not witness.passes.lag(*each.events)
                and self._is_new(each)
            ):
                return each
        if cause.kind == "draw":
            return None
        for event in (each for each in theirs.makers if is_unmeant(each)):
            return Cause(cause.ours, event, is_shared=True)
        counted = [v.writer for cone in cones for v in cone.used if v.writer.site.kind == "counter"]
        if self._is_new(
            branch := parting(
                witness,
                [
                    *ours.makers,
                    *theirs.makers,
                    *counted,
                    *cause.events[: 2 * (cause.kind == "value")],
                    *(e for c in crossed for e in c.events),
                ],
            )
        ):
            return branch
        if drew_apart(
            *(
                [e, *(v.writer for v in cone.used if cone.doubts[v])]
                for e, cone in zip(cause.events, cones, strict=True)
            )
        ):
            if self._is_new(draw := misdraw(witness, cause)):
                return draw
        cause.inputs, cause.makers = (ours.used, theirs.used), (ours.makers, theirs.makers)
        for suspects, cone in zip(cause.suspects, cones, strict=True):
            suspects += [statement(event) for event in cone.makers if not _is_idle(event)]
        for each in crossed[:1]:
            _note_stale(witness, cause, each)
        cause.is_grounded = (
            cause.kind == "value" and not (crossed or cause.is_one_sided) and _has_right_inputs(theirs)
        )
        return index if self._is_new(index := misused_index(witness, cause)) else None

    def _cones(self, cause: Cause, passed_over: set[Event]) -> tuple[Cone, Cone]:
        ours, theirs = (
            Cone(
                self._witness,
                sources(self._witness, event) if not cause.is_one_sided or event is self._doer(cause) else [],
                passed_over,
                statement(event).expression.text,
            )
            for event in cause.events
        )
        return ours, theirs

    def _doer(self, cause: Cause) -> Event:
        return cause.lead or (cause.theirs if self._witness.is_right(cause.ours) else cause.ours)

    def _is_harmless(self, found: Cause, reader: Cause) -> bool:
        """Say whether a variable has always differed, while what was computed from it was right."""
        witness, lead = self._witness, found.lead
        if lead is None:
            return False
        if found.ours.time > reader.ours.time and found.theirs.time > reader.theirs.time:
            return True
        if not is_credible(witness, found) and is_credible(witness, reader):
            return True
        uses = reader.ours.site.expression
        may_jump = reader.kind != "value" or uses.calls & _JUMPING or re.search("[<>]|[=~]=", uses.text)
        if _is_noise(found, reader) and not may_jump:
            return True
        if found.kind == "value" and _has_same_order(reader.ours, found):
            return True
        consumer = reader.events[not lead.history.trace.is_script]
        runs = witness.earlier(lead)
        if len(runs) < _HARMLESS or any(map(witness.is_right, runs)) or lead.key:
            return False
        results = [e for e in witness.earlier(consumer) if e.time > runs[0].time and witness.mate(e)]
        return len({repr(e.value) for e in results if surprise(e.value) >= UNLIKELY}) >= _HARMLESS

    def _finished(self, cause: Cause) -> Cause:
        witness = self._witness
        if cause.reason or cause.kind == "draw":
            return cause
        if cause.is_one_sided and self._doer(cause) is cause.ours:
            return left_out(witness, cause)
        own = statement(cause.theirs)
        for function in witness.alignment.port.functions:  # what compiled code does cannot be seen
            if not function.traced and any(
                function.name in s.expression.calls for s in (own, *cause.suspects[1])
            ):
                cause.suspects[1].extend(replace(own, file=function.file, line=n) for n in function.lines[1:])
        pair = witness.alignment.pairs.get((cause.ours.history, cause.theirs.history))
        cause.certain &= not (
            cause.is_one_sided
            or cause.is_guess
            or (pair and pair.is_guess)
            or witness.passes.lag(*cause.events)
        )
        cause.certain &= cause.kind != "value" or not (
            witness.mate(cause.ours) and witness.mate(cause.theirs)
        )
        return blame_header(witness, cause)


def is_credible(witness: Witness, cause: Cause) -> bool:
    """Say whether two values really differ, and come of statements that could stand for one another."""
    if cause.kind != "value" or cause.is_shared or cause.is_one_sided:
        return True
    ours, theirs = cause.events
    pair = witness.alignment.pairs.get((ours.history, theirs.history))
    if same_key(ours.key, theirs.key) and (pair or witness.alignment.judge).same(*cause.compared):
        return False
    if pair and not (pair.is_guess or pair.is_by_value):
        return True
    if witness.ends_right(ours):
        return False
    is_one_grain = size(ours.value) == size(theirs.value) or bool(ours.key) != bool(theirs.key)
    return (
        is_one_grain
        or is_short_for(ours.site.name, theirs.site.name)
        or overlap(*(words(statement(event)) for event in cause.events)) >= 0.5
    )


def earliest(found: list[Cause], reader: Cause | None = None) -> Cause | None:
    """Return the disagreement to follow first."""
    return min(
        found,
        key=lambda each: (
            bool(reader and _is_noise(each, reader)),
            each.is_one_sided and _has_better(each, found),
            each.ours.time,
            each.theirs.time,
        ),
        default=None,
    )


def _has_better(cause: Cause, found: list[Cause]) -> bool:
    return any(
        not each.is_one_sided
        and each.lead
        and each.lead.history in (cause.ours.history, cause.theirs.history)
        for each in found
    )


def _is_noise(found: Cause, reader: Cause) -> bool:
    """Say whether an input differs only by rounding, where what was computed from it differs widely."""
    if found.kind != "value" or (reader.kind == "value" and relative_error(*reader.compared) <= 1e4 * NOISE):
        return False
    error = relative_error(*found.compared)
    is_residue = max(map(peak, found.compared)) < 1e-12 and peak(reader.compared[0]) > 1e-9
    return 0 < error < NOISE or (is_residue and 0 < error < 1e300)


def _has_right_inputs(cone: Cone) -> bool:
    """Say whether all that a statement read is right beyond chance, or has been the same all along."""
    return all(
        surprise(version.value) >= UNLIKELY
        or version.history.total() == 1
        or version.writer.site.kind == "counter"
        for version in cone.used
        if not cone.doubts[version]
    ) and not any(writer.site.loops and surprise(writer.value) < UNLIKELY for writer in cone.makers)


def _note_stale(witness: Witness, cause: Cause, stale: Cause) -> None:
    """Say that the port reads a variable on the other side of its update."""
    mate = witness.mate(stale.ours)
    is_early = mate is not None and stale.theirs.time < mate.time
    site = statement(mate if mate and is_early else stale.theirs)
    cause.suspects[1].append(site)
    when = f"{'before' if is_early else 'after'} its update at {site.file.name}:{site.line}"
    cause.notes.append(f"The port reads {stale.theirs.history.name} {when}, and the script does not.")


def _has_same_order(reader: Event, found: Cause) -> bool:
    """Say whether only positions are taken from values that rank alike, as distances and their squares do."""
    both = columns(*found.compared)
    if not (
        both
        and both[0].size > 2
        and reader.site.position
        and reader.site.expression.calls & {"min", "max", "sort"}
    ):
        return False
    return bool((both[0].argsort(kind="stable") == both[1].argsort(kind="stable")).all())


def _is_idle(event: Event) -> bool:
    """Say whether an assignment has no part in computing its value."""
    is_empty = is_blank(event.site) and size(event.value) != 1
    return is_empty or bool(event.by) or (event.site.kind == "parameter" and bool(handed_on(event)))
