"""Running both sides again, traced, to find where they part."""

import gc
import logging
import time

import numpy as np

from pyport.parity.divergence import Divergence
from pyport.parity.locate.alignment.agreement import Judge
from pyport.parity.locate.alignment.alignment import Alignment
from pyport.parity.locate.alignment.witness import Witness
from pyport.parity.locate.causes.parts import narrowed
from pyport.parity.locate.causes.starts import Starts
from pyport.parity.locate.causes.walk import Walk
from pyport.parity.locate.checkpoints import Checkpoints, plan_skips, rests_on_skipped
from pyport.parity.locate.explain import explain
from pyport.parity.locate.runs import read_more, traced_runs
from pyport.parity.locate.tracing.feeds import Feed
from pyport.parity.locate.tracing.skips import EVERYTHING, Plan
from pyport.parity.octave.session import OctaveSession
from pyport.parity.outcome import Result
from pyport.parity.python.session import PortSession
from pyport.parity.tolerance import Tolerance
from pyport.parity.values import numeric_parts

MAX_TRACE_BYTES = 90 * 2**20  # of one side's events that are kept at a time
LONG_EVENTS = 50_000  # of one side, that are traced before any passes are skipped
_OPENING_EVENTS, _OPENING_SECONDS = 6000, 2
_EVENTS_A_SECOND = 10_000  # fewer than this, and tracing is the lesser part of the time


def locate(result: Result, octave: OctaveSession, python: PortSession) -> Divergence | None:
    """Return the first divergence behind a failed result, if one can be told. The verdict never depends
    on it.
    """
    if result.reference.suffix.lower() != ".m" or not (result.reference_run and result.port_run):
        return None
    was_collecting = gc.isenabled()
    gc.disable()  # millions of events and no garbage cycles: collecting would double the time
    try:
        return search(result, octave, python)
    except Exception:
        logging.getLogger(__name__).debug("the search for the first divergence failed", exc_info=True)
        return None
    finally:
        if was_collecting:
            gc.enable()


def search(result: Result, octave: OctaveSession, python: PortSession) -> Divergence | None:
    """Like `locate`, but let errors through.

    A run that proves long starts again and skips most passes of its loops. If the sides part in skipped
    passes, it starts once more and traces from the checkpoint before them.
    """
    plan: Plan | None = None
    while isinstance(found := _attempt(result, octave, python, plan), tuple):
        logging.getLogger(__name__).debug("tracing again: %s", found)
        plan = found
    return found


@np.errstate(all="ignore")
def _attempt(
    result: Result, octave: OctaveSession, python: PortSession, plan: Plan | None
) -> Divergence | Plan | None:
    """Trace both sides once. Return the divergence, or a better plan for finding it."""
    assert result.reference_run and result.port_run
    options, skips = result.options, plan or EVERYTHING
    single = any(part.real.dtype == np.float32 for part in numeric_parts(result.reference_run.variables))
    verdicts = {finding.name: finding.passed for finding in result.variables}
    alignment = Alignment(
        options, Judge(Tolerance(options.rtol, options.atol, options.exact), single), verdicts
    )
    starts, checkpoints = Starts(result, alignment), Checkpoints(alignment, skips)
    began, start, due = time.monotonic(), None, 0
    with traced_runs(result, alignment, octave, python, skips) as feeds:
        while start is None and not all(trace.ended for trace in alignment.traces):
            if (seconds := time.monotonic() - began) > (options.timeout or np.inf):
                return None
            if not (read_more(feeds, alignment) and (seconds > _OPENING_SECONDS or _has_opening(feeds))):
                continue
            if better := checkpoints.cross(feeds):
                return better
            is_full = any(trace.bytes > MAX_TRACE_BYTES for trace in alignment.traces)
            if (is_full or time.monotonic() > due) and not all(trace.ended for trace in alignment.traces):
                looked = time.monotonic()
                alignment.update()
                start = starts.early(witness := Witness(alignment))
                due = time.monotonic() + 4 * (time.monotonic() - looked)
                if (
                    start is None
                    and plan is None
                    and _is_long(alignment, seconds)
                    and (better := plan_skips(alignment))
                ):
                    return better
                if start is None and is_full:
                    _make_room(witness)
        if start is None:
            # A side that stopped short under tracing would look as if it had left statements out.
            for feed, first in zip(feeds, (result.reference_run, result.port_run), strict=True):
                if (failure := feed.run.result().failure) and not first.failure:
                    raise RuntimeError(f"a traced run failed: {failure}")
            alignment.update()
            start = starts.final(witness := Witness(alignment))
    cause = Walk(witness).root(start) if start else None
    if skips is not EVERYTHING and (cause is None or rests_on_skipped(cause)):
        return EVERYTHING
    return explain(narrowed(cause, alignment.judge, octave, options), witness, result) if cause else None


def _has_opening(feeds: tuple[Feed, Feed]) -> bool:
    """Say whether each side has shown enough for its variables to be paired well."""
    return all(feed.trace.ended or feed.checkpoint or feed.trace.clock > _OPENING_EVENTS for feed in feeds)


def _is_long(alignment: Alignment, seconds: float) -> bool:
    """Say whether tracing, and not the work traced, has taken long enough to be worth starting again."""
    events = max(trace.clock for trace in alignment.traces)
    return events > max(LONG_EVENTS, seconds * _EVENTS_A_SECOND) and not all(
        t.ended for t in alignment.traces
    )


def _make_room(witness: Witness) -> None:
    """Forget the older half of the traces. They are cut in the same pass, if they are in paired loops."""
    traces = sorted(witness.alignment.traces, key=lambda trace: -trace.bytes)
    middles = [trace.events[len(trace.events) // 2] for trace in traces if trace.events]
    spans = [witness.passes.span(middle) for middle in middles]
    for trace, middle, span in zip(traces, middles, spans, strict=False):
        if span.own.start > (trace.start + middle.time) // 2:
            trace.opposite.forget_before(max(span.other.start, trace.opposite.start))
            trace.forget_before(span.own.start)
            return
    if not spans[0].stray or traces[1].ended:
        traces[0].forget_before(middles[0].time)
