"""Choosing the loops whose passes to skip, and comparing the two sides after each stretch of them."""

from dataclasses import replace
from typing import Any

import numpy as np

from pyport.parity.locate.alignment.agreement import Judge, comparable
from pyport.parity.locate.alignment.alignment import Alignment
from pyport.parity.locate.alignment.pairs import Pair
from pyport.parity.locate.causes.cause import Cause
from pyport.parity.locate.trace import History, Trace
from pyport.parity.locate.tracing.feeds import Feed
from pyport.parity.locate.tracing.limits import Unknown
from pyport.parity.locate.tracing.sites import Expression, Site
from pyport.parity.locate.tracing.skips import FIRST_PASSES, Checkpoint, Plan, Skips
from pyport.parity.tolerance import Tolerance

_EXACT = Judge(Tolerance(exact=True))
_STRETCHES_SEEN = 2  # a stretch is at least this much shorter than what has been traced so far


def plan_skips(alignment: Alignment) -> Plan | None:
    """Return the loops that both sides have, and have not been seen to run differently."""
    ours, theirs = {}, {}
    for loop, partner in alignment.control.loops.items():
        passes = alignment.script.passes[loop]
        if loop.changes and partner.changes and not alignment.control.offsets[loop]:
            ours[loop.number] = theirs[partner.number] = max(
                len(passes) // _STRETCHES_SEEN, FIRST_PASSES // 4
            )
    return (Skips(ours), Skips(theirs)) if ours else None


def rests_on_skipped(cause: Cause) -> bool:
    """Say whether a cause may lie in passes that were not traced."""
    events = [*cause.events, *(cause.shown.events if cause.shown else ())]
    sites = [*(event.site for event in events), *cause.suspects[0], *cause.suspects[1]]
    is_stretch = any(event.site.kind == "loop" and type(event.value) is int for event in events)
    return is_stretch or any(site.kind == "skipped" for site in sites)


class Checkpoints:
    """Puts each checkpoint in the traces, as if one statement had done the work of the whole stretch."""

    def __init__(self, alignment: Alignment, plan: Plan) -> None:
        self._alignment, self._plan, self._passed = alignment, plan, 0
        self._sites: dict[tuple[Site, str, str], Site] = {}
        self._apart: set[Pair | None] = set()  # what differed before the stretch. None is the random stream

    def cross(self, feeds: tuple[Feed, Feed]) -> Plan | None:
        """Move both sides on from a checkpoint. If they parted before it, return the plan that shows how."""
        ours, theirs = (feed.checkpoint for feed in feeds)
        if not (ours or theirs) or not all(feed.checkpoint or feed.trace.ended for feed in feeds):
            return None
        if ours and theirs and self._agree(ours, theirs):
            self._passed += 1
            feeds[0].checkpoint = feeds[1].checkpoint = None
            return None
        return replace(self._plan[0], checkpoints=self._passed), replace(
            self._plan[1], checkpoints=self._passed
        )

    def _agree(self, ours: Checkpoint, theirs: Checkpoint) -> bool:
        alignment = self._alignment
        script, port = alignment.traces
        if (
            dict(zip(*(skips.strides for skips in self._plan), strict=True))[ours.loop] != theirs.loop
            or ours.is_exit != theirs.is_exit
        ):
            return False
        self._add(script, ours)
        self._add(port, theirs)
        alignment.update()
        apart: set[Pair | None] = {None} if ours.position != theirs.position else set()
        for pair in alignment.pairs.values():
            x, y = ours.values.get(_place(pair.ours)), theirs.values.get(_place(pair.theirs))
            if x is not None and y is not None and comparable(x, y) and not pair.same(x, y):
                apart.add(pair)
        if not (ours.passes or ours.is_exit):
            self._apart = apart
        is_scouting = self._plan[0].checkpoints == np.inf
        return not is_scouting or (apart <= self._apart and ours.passes == theirs.passes)

    def _add(self, trace: Trace, checkpoint: Checkpoint) -> None:
        """Add an event for the passes, and one for each variable that they have changed."""
        loop = trace.sites[checkpoint.loop]
        if checkpoint.passes:
            trace.move_to(checkpoint.position)
            trace.add(loop, "", None, checkpoint.passes)
        for (owner, name), value in checkpoint.values.items():
            if _has_changed(trace.variables.get((owner, name)), value):
                trace.add(self._site(loop, owner, name), "", None, value)

    def _site(self, loop: Site, owner: str, name: str) -> Site:
        if (loop, owner, name) not in self._sites:
            is_counter = bool(loop.header) and name == loop.name
            site = replace(loop, kind="skipped", name=name, owner=owner, expression=Expression(), header=[])
            self._sites[loop, owner, name] = loop.header[0] if is_counter else site
        return self._sites[loop, owner, name]


def _has_changed(history: History | None, value: Any) -> bool:
    if history is None:
        return not isinstance(value, Unknown)
    before = history.state(len(history.events)).value
    return not (_EXACT.same(before, value) or type(before) is type(value) is Unknown)


def _place(history: History) -> tuple[str, str]:
    return history.scope, history.name
