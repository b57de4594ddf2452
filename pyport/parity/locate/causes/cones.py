"""What two statements read: directly, and through values that are not known to be right."""

import re
from collections.abc import Container
from dataclasses import replace

from pyport.parity.locate.alignment.agreement import columns, comparable, one_less, size
from pyport.parity.locate.alignment.marks import UNLIKELY, contains, surprise
from pyport.parity.locate.alignment.pairs import ordered
from pyport.parity.locate.alignment.witness import Witness
from pyport.parity.locate.causes.cause import Cause
from pyport.parity.locate.causes.doubts import doubtful_writers
from pyport.parity.locate.causes.elements import pinpoint
from pyport.parity.locate.causes.inputs import Version, handed_on, inputs, statement
from pyport.parity.locate.causes.rivals import symptom
from pyport.parity.locate.trace import Event
from pyport.parity.locate.tracing.sites import MAIN, RETURN

_MAX_VERSIONS = 80  # behind one statement
_PER_STATEMENT = 3  # runs of one statement that are looked behind


class Cone:
    """One side's. It ends at what is right, and at what the other side visibly does another way."""

    def __init__(
        self, witness: Witness, direct: list[Version], passed_over: Container[Event] = (), code: str = ""
    ) -> None:
        self.direct, self.all = direct, list(direct)
        self.doubts: dict[Version, list[Event]] = {}
        self.behind: dict[Event, list[Version]] = {}
        self._symptoms: dict[Event, Cause | None] = {}
        # Filled in by `sort_out`: what is depended on, and of that, what the other side has nothing for.
        self.used: list[Version] = []
        self.makers: list[Event] = []
        for version in self.all:
            self.doubts[version] = doubtful_writers(
                witness,
                version,
                version in direct
                and not re.search(
                    rf"\b{re.escape(version.history.name.rpartition('.')[2])}\W{{0,2}}[(\[{{]", code
                ),
            )
            for writer in (each for each in self.doubts[version] if each not in self.behind):
                found = self._symptoms[writer] = None if writer in passed_over else symptom(witness, writer)
                runs = sum(each.site is writer.site for each in self.behind)
                is_followed = not found and runs < _PER_STATEMENT and len(self.all) < _MAX_VERSIONS
                self.behind[writer] = sources(witness, writer) if is_followed else []
                self.all += [each for each in self.behind[writer] if each not in self.all]

    def sort_out(self, witness: Witness, other: "Cone") -> list[Cause]:
        """Return the disagreements that come first on each path back from the statement."""
        found, self.used, self.makers = [], list(self.direct), []
        for version in self.used:
            if not self.doubts[version] or _has_twin(witness, version, other):
                continue
            for writer in self.doubts[version]:
                if cause := self._symptoms[writer]:
                    found.append(replace(cause, lead=writer))
                elif writer not in self.makers:
                    self.makers.append(writer)
                    self.used += [each for each in self.behind[writer] if each not in self.used]
        return found


def of_one_call(witness: Witness, ours: Cone, theirs: Cone) -> list[Cause]:
    """Return the arguments and results that differ in the very calls that two statements make or are in."""
    found = []
    for history in dict.fromkeys(v.history for v in theirs.direct if v.history.scope != MAIN):
        for pair in (each for each in witness.pairs(history) if each.ours.scope != MAIN):
            read = [
                [v for v in cone.direct if v.history is h]
                for cone, h in ((ours, pair.ours), (theirs, history))
            ]
            for first, second in zip(*read, strict=True) if len(read[0]) == len(read[1]) else ():
                events, values = (first.writer, second.writer), (first.value, second.value)
                is_handed = history.name.startswith(RETURN) or all(e.site.kind == "parameter" for e in events)
                is_alike = (
                    size(values[0]) == size(values[1])
                    and comparable(*values)
                    and not any(e.key for e in events)
                )
                if (
                    is_handed
                    and is_alike
                    and (ours.doubts[first] or theirs.doubts[second])
                    and not pair.same(*values)
                ):
                    found.append(Cause(*events, lead=second.writer))
    return found


def crossed_reads(witness: Witness, ours: Cone, theirs: Cone) -> list[Cause]:
    """Return the variables that each side has right at some time in the pass, but that differ as read."""
    found = []
    for first in ours.used:
        for pair in witness.pairs(first.history):
            read = [
                [v for v in cone.used if v.history is h]
                for cone, h in ((ours, pair.ours), (theirs, pair.theirs))
            ]
            if not read[1] or first is not read[0][0] or ours.doubts[first] or theirs.doubts[read[1][0]]:
                continue
            x, y = first.value, read[1][0].value
            if (
                size(x) == size(y)
                and comparable(x, y)
                and not any(pair.same(a.value, b.value) for a in read[0] for b in read[1])
            ):
                found += filter(None, [pinpoint(witness, first, read[1][0])])
    return found


def sources(witness: Witness, event: Event) -> list[Version]:
    """Return what a statement read, and what decided on it where the other side has no such branch."""
    trace, found = event.history.trace, inputs(event)
    for guard, _ in statement(event).guards if not event.by else ():
        history = trace.by_site.get(guard)
        outcome = history.last_before(event.time) if history and guard.kind == "branch" else None
        if outcome and guard not in witness.alignment.control.partners:
            found += inputs(outcome)
    return list(dict.fromkeys(found))


def _has_twin(witness: Witness, version: Version, other: Cone) -> bool:
    """Say whether the other side read the same value, under whatever name."""
    alignment, history, value = witness.alignment, version.history, version.value
    is_telling = surprise(value) >= UNLIKELY or (size(value) > 4 and not witness.pairs(history))
    if version.writer.by:
        return False
    is_copy = bool(handed_on(version.writer))
    for each in other.all:
        if not comparable(value, each.value):
            continue
        ours, theirs = ordered(history, version, each)
        if pair := alignment.pairs.get((ours.history, theirs.history)):
            is_latest = each is next(v for v in other.all if v.history is each.history)
            if (is_telling or is_latest) and pair.same(ours.value, theirs.value):
                return True
        elif (
            is_telling
            and size(value) == size(each.value)
            and (
                not witness.pairs(history)
                if is_copy
                else not witness.pairs(each.history) or each in other.direct and not witness.pairs(history)
            )
        ):
            if (both := columns(ours.value, theirs.value)) and (
                alignment.judge.same(*both) or one_less(*both)
            ):
                return True
        if is_telling and not witness.pairs(history) and contains(each.value, value, alignment.judge):
            return True
    return False
