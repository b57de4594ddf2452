"""Choosing the disagreement to walk back from: the earliest that is sure to matter to the verdict."""

from dataclasses import replace
from typing import Any

from pyport.parity.locate.alignment.agreement import comparable, is_numeric, one_less, size
from pyport.parity.locate.alignment.alignment import Alignment
from pyport.parity.locate.alignment.likeness import leaf, likeness
from pyport.parity.locate.alignment.pairs import Pair
from pyport.parity.locate.alignment.passes import FOREVER
from pyport.parity.locate.alignment.witness import Witness
from pyport.parity.locate.causes.branches import parting
from pyport.parity.locate.causes.cause import Cause
from pyport.parity.locate.causes.cones import Cone
from pyport.parity.locate.causes.doubts import doubtful_writers
from pyport.parity.locate.causes.draws import misdraw
from pyport.parity.locate.causes.inputs import Version, inputs
from pyport.parity.locate.causes.rivals import symptom
from pyport.parity.locate.causes.walk import earliest
from pyport.parity.locate.states import taken
from pyport.parity.locate.trace import Event, History
from pyport.parity.locate.tracing.plain import fields
from pyport.parity.locate.tracing.sites import MAIN
from pyport.parity.outcome import Result
from pyport.parity.run import Location

_SETTLED = 1000  # events that must follow a miss before the runs are stopped for it
_OPENING = 40  # events that show whether a statement has a counterpart


class Starts:
    """Knows which results failed, and their final values."""

    def __init__(self, result: Result, alignment: Alignment) -> None:
        assert result.reference_run and result.port_run
        self._alignment, self._judge = alignment, alignment.judge
        self._crashed = result.port_run.failure is not None
        self._crash = result.port_run.failure and result.port_run.failure.location
        failed = [finding for finding in result.findings if finding.verdict == "different"]
        self._kinds = {finding.kind for finding in failed}
        # What options would settle is a convention, and counts only if nothing else is wrong.
        failed = [
            finding
            for finding in failed
            if not finding.remedies or finding.remedies[0][0] in ("--rtol", "--index")
        ] or failed
        options, excused = result.options, result.reference_run.excused
        self._skipped = {*options.ignore, *excused} - set(options.vars)
        self._finals: dict[str, tuple[Any, Any]] = {}
        self._failed = {finding.name for finding in failed if finding.kind == "variable"}
        for finding in (finding for finding in failed if finding.kind == "variable"):
            root, port_root = finding.name.partition(".")[0], finding.port_name.partition(".")[0]
            ours = dict(fields(result.reference_run.variables[root]))
            theirs = {
                leaf(name): value for name, value in fields(result.port_run.variables.get(port_root, ""))
            }
            self._finals |= {root + name: (value, theirs.get(leaf(name))) for name, value in ours.items()}
        if self._crashed:
            self._failed = set(options.vars or result.reference_run.variables)

    def early(self, witness: Witness) -> Cause | None:
        """Return a start that needs no more of the runs to be trusted."""
        found = []
        for pair in self._failing():
            times = [
                history.trace.clock - _SETTLED * (not history.trace.ended)
                for history in (pair.ours, pair.theirs)
            ]
            for history, time in zip((pair.ours, pair.theirs), times, strict=True):
                writer = history.last_before(time)
                if writer is None or witness.passes.span(writer).stray:
                    continue
                for event in doubtful_writers(witness, Version(writer))[:1]:
                    cause = symptom(witness, event)
                    if cause and not cause.is_one_sided and self._is_lasting(witness, cause, event):
                        found.append(replace(cause, lead=event))
        return earliest(found)

    def _is_lasting(self, witness: Witness, cause: Cause, event: Event) -> bool:
        """Say whether a difference is no step on the way to a right value."""
        span = witness.passes.span(event)
        if span.other.stop == FOREVER and not all(trace.ended for trace in self._alignment.traces):
            finals = self._finals.get(cause.ours.history.name)
            return bool(finals) and cause.kind == "value" and self._is_final(cause, finals)
        finals = self._finals.get(cause.ours.history.name) if cause.ours.history.scope == MAIN else None
        if finals and cause.kind == "value" and cause.ours.key and not self._ends_wrong(cause.ours, finals):
            return False
        runs = [each for each in event.history.events[:_OPENING] if each.site is event.site]
        return (
            any(map(witness.is_right, runs))
            or len(runs) > 3
            and cause.kind == "value"
            and likeness(cause.ours.site, cause.theirs.site) > 0.9
        )

    def final(self, witness: Witness) -> Cause | None:
        """Return the best start once both runs are over."""
        if self._crash and (found := self._before_the_crash(witness)):
            return found
        ends = [
            [Version(writer) for history in dict.fromkeys(side) if (writer := history.last_before(FOREVER))]
            for side in zip(*((pair.ours, pair.theirs) for pair in self._failing()), strict=True)
        ]
        if ends and (found := _first(witness, *(Cone(witness, side) for side in ends), self._crashed)):
            return found
        draw = misdraw(witness) if "stream" in self._kinds else None
        return self._at_the_end() or self._shown(witness) or draw

    def _failing(self) -> list[Pair]:
        results = self._alignment.results
        return [
            pair
            for pair in self._alignment.pairs.values()
            if self._has_failed(pair.ours) or (results.get(pair) in self._failed - self._skipped)
        ]

    def _is_final(self, cause: Cause, finals: tuple[Any, Any]) -> bool:
        last = [
            None if final is None else taken(final, e.key)
            for final, e in zip(finals, cause.events, strict=True)
        ]
        return all(
            value is not None and self._judge.same(value, e.value)
            for value, e in zip(last, cause.events, strict=True)
        )

    def _ends_wrong(self, event: Event, finals: tuple[Any, Any]) -> bool:
        ours, theirs = (None if final is None else taken(final, event.key) for final in finals)
        return ours is None or theirs is None or not self._judge.same(ours, theirs, scale=1.0)

    def _has_failed(self, history: History) -> bool:
        names = [".".join(history.name.split(".")[:k]) for k in range(1, history.name.count(".") + 2)]
        if history.scope != MAIN or self._skipped.intersection(names) or not self._failed.intersection(names):
            return False
        ours, theirs = self._finals.get(history.name, (None, None))
        return ours is None or theirs is None or not self._judge.same(ours, theirs)

    def _at_the_end(self) -> Cause | None:
        """Fall back on the last assignments of a result that failed."""
        found = []
        for pair in self._failing() if not self._crashed else []:
            ours, theirs = (history.last_before(FOREVER) for history in (pair.ours, pair.theirs))
            if ours and theirs and pair.theirs.scope == MAIN == pair.ours.scope:
                values = (Version(ours).value, Version(theirs).value) if ours.key or theirs.key else None
                found.append(Cause(ours, theirs, values=values))
        return min(found, key=lambda cause: cause.ours.time, default=None)

    def _shown(self, witness: Witness) -> Cause | None:
        """Return the first value that the script prints or plots, and the port does not."""
        kinds = {"output": "printed", "figure": "plotted"}
        wanted = {kinds[kind] for kind in self._kinds & kinds.keys()}
        ours, theirs = (
            [e for e in trace.events if e.site.kind in wanted and is_numeric(e.value)][:2000]
            for trace in self._alignment.traces
        )
        left, paired = [], set[Event]()
        for event in ours:
            twin = next(
                (
                    e
                    for e in theirs
                    if e not in paired
                    and e.site.kind == event.site.kind
                    and self._judge.same(event.value, e.value)
                ),
                None,
            )
            if twin:
                paired.add(twin)
            else:
                left.append(event)
            if len(left) > 20:
                break
        found = []
        for event in left:
            rivals = [
                e
                for e in theirs
                if e not in paired and e.site.kind == event.site.kind and comparable(event.value, e.value)
            ]
            score = {
                e: likeness(event.site, e.site) + 0.3 * (size(e.value) == size(event.value)) for e in rivals
            }
            if rivals and not one_less(event.value, (rival := max(rivals, key=score.__getitem__)).value):
                found.append(
                    Cause(event, rival, certain=score[rival] > 0.8 or len({e.site.line for e in rivals}) == 1)
                )
        return min(found, key=lambda cause: not cause.certain, default=None)

    def _before_the_crash(self, witness: Witness) -> Cause | None:
        """Return what went wrong in that which the line that crashed depends on."""
        port = self._alignment.port
        sites = [site for site in port.sites if Location(site.file, site.line) == self._crash]
        if not (sites and port.events):
            return None
        crashes = [
            Event(site, History(port, site.scope, site.name), None, None, port.clock) for site in sites
        ]
        read = [version for event in crashes for version in inputs(event, event.site)]
        found = _first(
            witness, Cone(witness, []), Cone(witness, list(dict.fromkeys(read))), is_cut_short=True
        )
        return found or parting(witness, crashes[-1:])


def _first(witness: Witness, ours: Cone, theirs: Cone, is_cut_short: bool) -> Cause | None:
    """Return the earliest disagreement in two cones. What a port that crashed has not done is none."""
    found = [*ours.sort_out(witness, theirs), *theirs.sort_out(witness, ours)]
    if is_cut_short:
        found = [
            cause
            for cause in found
            if not cause.is_one_sided and not (cause.kind == "loop" and cause.theirs.value and cause.values)
        ]
    return earliest(found)
