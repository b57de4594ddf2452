"""Hints for a function that works along the wrong axis."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from pyport.parity.locate.alignment.agreement import alike, size
from pyport.parity.locate.causes.inputs import Version
from pyport.parity.locate.hints.evidence import Evidence, Hint
from pyport.parity.locate.hints.statements import Statement, is_matrix
from pyport.parity.locate.hints.terms import Term

# The place of the dimension among the arguments of each of MATLAB's functions.
_PLACES = {
    **dict.fromkeys(("sum", "mean", "prod", "median", "cumsum", "cumprod", "any", "all", "sort"), 1),
    **dict.fromkeys(("max", "min", "std", "var", "diff", "fft", "ifft", "vecnorm", "norm"), 2),
}
_SPELLINGS = {
    **{prefix + name: name for name in _PLACES for prefix in ("", "nan")},
    **{prefix + name: name for name in ("max", "min", "sort") for prefix in ("a", "arg", "nanarg")},
    **dict.fromkeys(("norm", "vecnorm", "count_nonzero"), "sum"),
    **{"average": "mean", "rfft": "fft"},
}
_ALONG_THE_LAST = ("diff", "fft", "ifft", "sort")  # NumPy's others take all the elements
_KEEPING_SHAPE = (*_ALONG_THE_LAST, "cumsum", "cumprod")
_UNSURE = -1  # in place of an axis


@dataclass
class Sweep:
    """A call that works along an axis of an array of some shape, or with no axis over all of it."""

    statement: Statement
    call: Term
    shape: tuple[int, ...] | None
    axis: int | None

    @property
    def family(self) -> str:
        """MATLAB's function for the job."""
        return _SPELLINGS[self.call.name]

    @property
    def length(self) -> int | None:
        """How many elements it takes at a time."""
        if self.shape is None:
            return None
        return math.prod(self.shape) if self.axis is None else self.shape[self.axis]


def axis(evidence: Evidence) -> Hint | None:
    """A function works along another axis than the script's."""
    script, port = (list(_sweeps(evidence, side)) for side in (0, 1))
    for theirs in (each for each in port if is_matrix(each.shape)):
        ours, kin = ([each for each in side if each.family == theirs.family] for side in (script, port))
        if theirs.axis is None and len(ours) > len(kin):  # as sum(sum(x))
            continue
        if ours:
            right = [_axis_like(evidence, each, theirs) for each in ours]
            wanted = None if theirs.axis in right else _only_unserved(evidence, ours, kin, right)
        else:
            wanted = _axis_by_result(evidence, theirs)
        if wanted not in (None, _UNSURE):
            return Hint(
                f"the wrong axis: the port's {theirs.call.name} works along "
                f"{'every axis' if theirs.axis is None else f'axis {theirs.axis}'}, and the script along "
                f"axis {wanted} of this array. Pass axis={wanted} to NumPy's{_faithful(ours, theirs)}.",
                theirs.statement,
            )
    return None


def own_sum(evidence: Evidence) -> Hint | None:
    """Python's own `sum` is given MATLAB's dimension."""
    dimensions = {each.number(call.argument(1)) for each, call in evidence.calls(0, "sum")} - {None}
    for statement, call in evidence.calls(1, "sum"):
        if call.text.startswith("sum(") and statement.number(call.argument(1)) in dimensions:
            return Hint(
                "the wrong axis: Python's own sum takes its second argument as a number to add, not as a "
                "dimension. Use sum from pyport.matlab, or np.sum with an axis counted from 0.",
                statement,
            )
    return None


def _faithful(ours: list[Sweep], theirs: Sweep) -> str:
    is_namesake = any(each.call.name == theirs.call.name for each in ours)
    return f", or use {theirs.call.name} from pyport.matlab" * is_namesake


def _only_unserved(
    evidence: Evidence, ours: list[Sweep], kin: list[Sweep], right: list[int | None]
) -> int | None:
    """Return the axis that would do the job of a call of the script's that no other call does."""
    for each, wanted in zip(ours, right, strict=True):
        outer = each.call.parent
        is_total = outer is not None and outer.is_call(each.call.name) and not each.statement.site.position
        is_served = any(
            is_matrix(other.shape) and _axis_like(evidence, each, other) == other.axis for other in kin
        )
        if wanted not in (None, _UNSURE) and not (is_total or is_served):
            return wanted
    return None


def _axis_like(evidence: Evidence, ours: Sweep, theirs: Sweep) -> int | None:
    """Return the axis of the port's array that stands for the script's, or None for all of them."""
    assert theirs.shape is not None
    if ours.shape is None:
        is_laid_alike = any(each.shape == theirs.shape for each in evidence.matrices)
        return ours.axis if is_laid_alike and ours.axis is not None else _UNSURE
    if ours.length == math.prod(theirs.shape):
        return None
    if (
        is_matrix(ours.shape)
        and len(ours.shape) == len(theirs.shape)
        and sorted(ours.shape) != sorted(theirs.shape)
    ):
        return _UNSURE
    fitting = [k for k, length in enumerate(theirs.shape) if length == ours.length]
    if len(fitting) > 1 and ours.shape == theirs.shape and not _is_flipped(evidence, ours, theirs):
        return ours.axis
    site = ours.statement.site
    is_one_of_many = bool(site.loops or site.scope) and site.name not in site.expression.reads
    is_whole = is_matrix(ours.shape) or theirs.axis is not None or is_one_of_many
    return fitting[0] if len(fitting) == 1 and is_whole else _UNSURE


def _is_flipped(evidence: Evidence, *sweeps: Sweep) -> bool:
    first, second = (each.statement.value(each.call.parts[0]) for each in sweeps)
    if first is None or second is None:
        return False
    return not evidence.same(first, second) and evidence.same(first, second.T)


def _axis_by_result(evidence: Evidence, theirs: Sweep) -> int | None:
    """Return the axis that gives a result like the script's, which a loop or a product made."""
    shape, event = theirs.shape, evidence.cause.ours
    if shape is None or len(shape) != 2 or theirs.axis is None or shape[0] == shape[1]:
        return None
    other = 1 - theirs.axis
    if theirs.family in _KEEPING_SHAPE:  # a script that fills whole columns builds up across them
        is_line = event.key is not None and len(event.key) == 2 and event.key[theirs.axis] is None
        is_across = is_line and size(event.value) == shape[theirs.axis]
        return other if is_across and theirs.family.startswith("cum") else None
    results = [np.shape(Version(each).value) for each in evidence.cause.events]
    return other if alike(results[0], (shape[theirs.axis],)) and alike(results[1], (shape[other],)) else None


def _sweeps(evidence: Evidence, side: int) -> Iterator[Sweep]:
    for statement, call in evidence.calls(side, *_SPELLINGS):
        shape = statement.shape(call.argument(0))
        used = (_script_axis if statement.is_script else _port_axis)(statement, call, shape)
        if call.parts and used != _UNSURE and (not shape or used is None or used < len(shape)):
            yield Sweep(statement, call, shape, used)


def _script_axis(statement: Statement, call: Term, shape: tuple[int, ...] | None) -> int | None:
    if call.name in ("max", "min") and len(call.parts) == 2:
        return _UNSURE
    if dimension := statement.number(call.argument(_PLACES.get(call.name, 1))):
        return int(dimension) - 1
    if call.name == "norm" or "'all'" in call.text:
        return None
    may_be_matrix = is_matrix(shape) if shape is not None else all(t.kind != "index" for t in call.walk())
    return 0 if may_be_matrix else None


def _port_axis(statement: Statement, call: Term, shape: tuple[int, ...] | None) -> int | None:
    family = _SPELLINGS[call.name]
    if call.text.startswith(f"{call.name}(") and "axis" not in call.keywords:  # Python's own
        return 0 if call.name == "sum" and len(call.parts) == 1 else _UNSURE
    given = call.argument(2 if family in ("diff", "fft", "ifft") or call.name == "norm" else 1, "axis")
    if given is None and family not in _ALONG_THE_LAST:
        return _UNSURE if call.name == "norm" else None
    number = statement.number(given) if given else -1
    return int(number) % len(shape) if number is not None and shape else _UNSURE
