"""Stepping back over statements that only hand a value on: copies, arguments and results."""

from dataclasses import replace

import numpy as np

from pyport.parity.locate.alignment.agreement import is_numeric, size
from pyport.parity.locate.alignment.likeness import is_blank
from pyport.parity.locate.alignment.marks import UNLIKELY, mark, surprise
from pyport.parity.locate.alignment.witness import Witness
from pyport.parity.locate.causes.cause import Cause
from pyport.parity.locate.causes.doubts import doubtful_writers
from pyport.parity.locate.causes.inputs import Version, handed_on, inputs, statement
from pyport.parity.locate.causes.rivals import symptom
from pyport.parity.locate.states import taken
from pyport.parity.locate.trace import Event
from pyport.parity.locate.tracing.sites import RETURN

_MAX_COPIES = 8


def originals(witness: Witness, cause: Cause) -> Cause | None:
    """Return the disagreement between the values that two statements copy, if either is a copy."""
    if cause.kind != "value" or cause.is_one_sided:
        return None
    chains = [_chain(witness, event) for event in cause.events]
    is_right = [bool(chain) and not doubtful_writers(witness, chain[-1]) for chain in chains]
    ends = []
    for event, chain, is_own_right in zip(cause.events, chains, is_right, strict=True):
        if any(is_right):  # some copy picks the wrong variable: the one at which the name changes
            chain = [
                v
                for k, v in enumerate(chain[: -1 if is_own_right else None])
                if all(map(_is_passed, [event, *(w.writer for w in chain[:k])]))
            ]
        ends.append(chain[-1] if chain else None)
    if not any(ends):
        return None
    versions = [end or Version(event) for end, event in zip(ends, cause.events, strict=True)]
    histories = versions[0].history, versions[1].history
    is_whole = all(
        end or event.key is None or size(v.value) > size(event.value)
        for end, event, v in zip(ends, cause.events, versions, strict=True)
    )
    is_new = histories not in witness.alignment.pairs and any(map(witness.alignment.is_free, histories))
    if (
        is_whole
        and is_new
        and not any(is_right)
        and (size(versions[0].value) == size(versions[1].value) or versions[1].state.grown)
    ):
        witness.alignment.pair(*histories)
        for writer in (
            doubtful_writers(witness, versions[1]) if ends[1] else doubtful_writers(witness, versions[0])
        ):
            if found := symptom(witness, writer):
                return replace(found, lead=writer)
        if not any(doubtful_writers(witness, version) for version in versions):
            return None
    ours, theirs = (
        _writer(witness, end, other) if end else event
        for end, event, other in zip(ends, cause.events, cause.events[::-1], strict=True)
    )
    return Cause(ours, theirs)


def is_copy_of_right(witness: Witness, event: Event) -> bool:
    """Say whether an event only hands on a value that is right."""
    chain = _chain(witness, event)
    return bool(chain) and not doubtful_writers(witness, chain[-1])


def _is_passed(event: Event) -> bool:
    """Say whether a copy only takes a value out of a function, with no choice of which."""
    trace = event.history.trace
    return event.site.kind == "assign" and trace.function(event.site.expression.only) is not None


def _writer(witness: Witness, version: Version, other: Event) -> Event:
    """Return the assignment in a version that differs from the other side's event."""
    if version.writer.key is None:
        return version.writer
    if (
        other.key
        and not version.state.grown
        and isinstance(time := taken(version.state.times, other.key), int)
    ):
        return version.history.trace.at(time) or version.writer
    return next(iter(doubtful_writers(witness, version)), version.writer)


def _chain(witness: Witness, event: Event) -> list[Version]:
    """Return what an event copies, what that copies, and so on, as far as the first that is right."""
    chain: list[Version] = []
    while len(chain) < _MAX_COPIES and (source := _copied(witness, event)):
        chain.append(source)
        if source.writer.key or not doubtful_writers(witness, source):
            break
        event = source.writer
    return chain


def _copied(witness: Witness, event: Event) -> Version | None:
    source = handed_on(event) or _packed(event)
    if source is None or source.writer.site.kind == "counter" or size(source.value) != size(event.value):
        return None
    trace, maker = event.history.trace, source.writer.site
    if is_blank(maker) and size(source.value) == 1 and (event.key or event.site.guards):  # a named constant
        return None
    if maker.name.startswith(RETURN) and len(trace.call_lines(maker.scope)) > 1:
        given = statement(event).expression.arguments.get(maker.scope, {}).values()
        computes = any(each.reads and each.only not in each.reads for each in given)
        if computes and not witness.pairs(source.history):  # most of the work is done at the call
            return None
    x, y = source.value, event.value
    if is_numeric(x) and is_numeric(y):
        flat = np.ravel(y, "F")
        is_copy = any(
            np.array_equal(np.ravel(x, order), flat, equal_nan=True)
            for order in ("FC" if source.state.grown else "F")
        )
        return source if is_copy else None
    return source if witness.alignment.judge.same(x, y) else None


def _packed(event: Event) -> Version | None:
    """Return what a statement such as `np.array(rows).T` or `{"a": a}` may only be wrapping."""
    read = inputs(event)
    if len(read) == 1 and read[0].writer.key:
        return read[0]
    is_field = event.history.name != event.site.name and surprise(event.value) >= UNLIKELY
    return next((each for each in read if is_field and mark(each.value) == mark(event.value)), None)
