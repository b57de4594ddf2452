"""Narrowing a difference between two arrays to the assignments of one element."""

from itertools import islice, takewhile

import numpy as np

from pyport.parity.locate.alignment.agreement import columns, is_empty
from pyport.parity.locate.alignment.likeness import is_blank
from pyport.parity.locate.alignment.pairs import Pair
from pyport.parity.locate.alignment.witness import Witness
from pyport.parity.locate.causes.cause import Cause
from pyport.parity.locate.causes.inputs import Version
from pyport.parity.locate.trace import Event


def is_placeholder(event: Event) -> bool:
    """Say whether a starting value is not meant to be read, as that of `np.empty` or `None` is not."""
    return is_blank(event.site) and (
        is_empty(event.value) or any("empty" in name for name in event.site.expression.calls)
    )


def filled(witness: Witness, event: Event, other: Event) -> Version:
    """Return a variable once the elements written after an event are in, as far as the other's pass goes."""
    history, until = event.history, witness.passes.window(other, event.history).other.stop
    later = islice(history.events, history.count_before(event.time + 1), None)
    return Version([event, *takewhile(lambda each: each.key and each.time < until, later)][-1])


def pinpoint(witness: Witness, ours: Version, theirs: Version) -> Cause | None:
    """Return the earliest assignments that make two versions differ. None if they do not."""
    histories = ours.history, theirs.history
    pair = witness.alignment.pairs.get(histories) or Pair(*histories, witness.alignment.judge)
    both = columns(ours.value, theirs.value)
    if both is None or not (ours.writer.key or theirs.writer.key):
        return None if pair.same(ours.value, theirs.value) else Cause(ours.writer, theirs.writer)
    wrong = pair.differing(*both)
    if not wrong.any():
        return None
    times = [np.resize(np.ravel(version.state.times, "F"), wrong.size)[wrong] for version in (ours, theirs)]
    by_element = [time > version.base for time, version in zip(times, (ours, theirs), strict=True)]
    bases = [version.history.trace.at(version.base) for version in (ours, theirs)]
    if (
        bases[0]
        and bases[1]
        and not (by_element[0] | by_element[1]).all()
        and not any(map(is_placeholder, bases))
    ):  # type: ignore[arg-type]
        is_one_grain = bool(ours.writer.key) == bool(theirs.writer.key) and is_blank(
            bases[0].site
        ) == is_blank(bases[1].site)
        if is_one_grain or not (by_element[0].any() or by_element[1].any()):
            return Cause(bases[0], bases[1])
    side = int(not by_element[0].any())
    place = int(np.argmin(np.where(by_element[side], times[side], np.inf)))
    # Where one side has left that element alone, it may have written another in its stead.
    chosen = [
        time[place] if written[place] or not written.any() else time[written].min()
        for time, written in zip(times, by_element, strict=True)
    ]
    first, second = (
        v.history.trace.at(int(t)) or v.writer for v, t in zip((ours, theirs), chosen, strict=True)
    )
    return None if is_placeholder(first) or is_placeholder(second) else Cause(first, second)
