"""Hints for the common kinds of mistake. Each returns nothing unless the evidence fits."""

import re

import numpy as np

from pyport.parity.locate.alignment.agreement import is_numeric, size
from pyport.parity.locate.alignment.likeness import is_blank
from pyport.parity.locate.causes.inputs import Version, statement
from pyport.parity.locate.hints.evidence import Evidence
from pyport.parity.locate.hints.places import axis


def generator(evidence: Evidence) -> str:
    """The script drew from MATLAB's stream, and the port from another generator."""
    site = statement(evidence.cause.theirs)
    sites = [site, *evidence.cause.suspects[1]]
    script_draws = any(re.search("rand|rnd", name) for each in evidence.expressions[0] for name in each.calls)
    if not script_draws and evidence.cause.kind != "draw":
        return ""
    places = [
        (f"{s.file.name}:{s.line + k}: ") for s in sites for k in range(s.expression.text.count("\n") + 1)
    ]
    found = [
        sentence.partition(": ")[2] for sentence in evidence.foreign if sentence.startswith(tuple(places))
    ]
    if found:
        return found[0]
    name = evidence.port_calls(
        *("random", "rand", "randn", "normal", "standard_normal", "uniform", "integers", "randint", "choice"),
        *("permutation", "gauss", "exponential", "rvs"),
    )
    if name and evidence.foreign and evidence.cause.theirs.drew != evidence.cause.ours.drew:
        return f"the port's {name} is not MATLAB's generator. Use rand, randn or randi from pyport.matlab."
    return ""


def truncation(evidence: Evidence) -> str:
    """A fraction was cut off."""
    ours, theirs = evidence.differing
    if not ours.size or np.iscomplexobj(ours):
        return ""
    event = evidence.cause.theirs
    was_cut = (ours % 1 != 0).all() and (theirs == np.trunc(ours)).all()
    is_integer = (
        np.asarray(event.value).dtype.kind in "iu" and np.asarray(evidence.theirs).dtype.kind in "iuf"
    )
    floors = evidence.has(1, "//") and not evidence.script_calls("floor", "fix", "idivide")
    if floors and ((theirs == np.floor(ours)).all() or not evidence.has(1, r"\[[^]]*//|range\(|zeros\(")):
        return "// rounds the quotient down to an integer. MATLAB's / is Python's /."
    if (
        evidence.script_calls("round")
        and not evidence.has(1, "round|rint")
        and evidence.port_calls("int", "astype", "floor", "trunc")
    ):
        return "the port truncates to an integer where the script rounds. Use round from pyport.matlab."
    if was_cut and evidence.port_calls("int", "astype", "trunc"):
        return f"the port converts to an integer, so {ours[0]:.6g} was truncated. Keep the value a float."
    if was_cut and is_integer and (event.key or evidence.has(1, "dtype")):
        made = [site for site in Version(event).writers if is_blank(site) and site is not event.site]
        where = f" at {made[0].file.name}:{made[0].line}" if made else ""
        return (
            f"the port's array holds integers, so {ours[0]:.6g} was truncated. Create it{where} with "
            "dtype=float, or with zeros from pyport.matlab."
        )
    return ""


def halves(evidence: Evidence) -> str:
    """Python rounds a half to the even neighbour."""
    if not (evidence.script_calls("round") and evidence.port_calls("round", "rint", "around")):
        return ""
    ours, theirs = evidence.differing
    steps = np.abs(ours - theirs)
    if ours.size and np.allclose(steps, steps[0]) and np.allclose(np.cos(np.pi * theirs.real / steps[0]), 1):
        return "Python rounds halves to even, and MATLAB away from zero. Use round from pyport.matlab."
    return ""


def sample_size(evidence: Evidence) -> str:
    """One side divides by N and the other by N - 1."""
    if (name := evidence.script_calls("std", "var")) and (
        naive := evidence.port_calls("std", "var", "nanstd", "nanvar")
    ):
        by_n = evidence.arguments(0, name).get(1) == "1"
        if by_n != (evidence.arguments(1, naive).get("ddof", "0") == "0") and not axis(evidence):
            fix = "ddof=0" if by_n else "ddof=1"
            return (
                f"N against N-1: the script's {name} divides by {'N' if by_n else 'N-1'}. Pass {fix}, or "
                f"use {name} from pyport.matlab."
            )
    ours, theirs = evidence.differing
    if not ours.size or not ours.all():
        return ""
    counted = {
        version.history.name for version in evidence.cause.inputs[0] if version.writer.site.kind == "counter"
    }
    counts = {n for each in evidence.inputs for n in (*each.shape, each.size)}
    counts |= {n for name, n in evidence.numbers_read(0).items() if name not in counted and n % 1 == 0}
    for n in (n for n in counts if n > 2):
        for power in (1, 0.5, -1, -0.5):
            if np.allclose(theirs / ours, ((n - 1) / n) ** power, rtol=1e-11, atol=0) and evidence.has(
                0, "/|std|var|cov|mean"
            ):
                script, port = ("N-1", "N") if power > 0 else ("N", "N-1")
                return (
                    f"N against N-1: with N = {n:g}, the port's value is what dividing by {port} gives. "
                    f"Divide by {script}."
                )
    return ""


def ties(evidence: Evidence) -> str:
    """Equal values were ordered, or compared, another way."""
    if evidence.cause.kind in ("branch", "loop"):
        inclusive = [bool(re.search("[<>]=", evidence.code(side))) for side in (0, 1)]
        strict = [bool(re.search("[<>](?!=)", evidence.code(side))) for side in (0, 1)]
        negated = evidence.cause.ours.value == evidence.cause.theirs.value
        known = [x for each in evidence.inputs for x in np.unique(each.real)[:1000]] + [
            *evidence.expressions[0][0].numbers
        ]
        has_tie = len(set(known)) < len(known) or any(
            np.unique(each).size < each.size for each in evidence.inputs
        )
        if (
            inclusive[0] != strict[0]
            and inclusive[1] != strict[1]
            and (inclusive[0] != inclusive[1]) != negated
            and has_tie
        ):
            return (
                "a tie: one side's comparison includes equality and the other's does not. Use the "
                "script's < or <=."
            )
        return ""
    name = evidence.script_calls("sort", "sortrows", "max", "min")
    ours, theirs = evidence.ours, evidence.theirs
    if evidence.has(1, {"max": "min", "min": "max"}.get(name, "^$")):
        return ""
    if not (
        name
        and is_numeric(ours)
        and is_numeric(theirs)
        and size(ours) == size(theirs)
        and evidence.cause.ours.site.position
    ):
        return ""
    for keys in (
        line
        for each in evidence.inputs
        for line in (
            each.ravel("F"),
            *(each[:200] if size(ours) == 1 and each.size > max(each.shape) else ()),
        )
    ):
        for base in (0, 1):
            first, second = np.ravel(ours, "F") - 1, np.ravel(theirs, "F") - base
            inside = all(
                ((each >= 0) & (each < keys.size) & (each % 1 == 0)).all() for each in (first, second)
            )
            if (
                inside
                and (first != second).any()
                and np.array_equal(keys[first.astype(int)], keys[second.astype(int)])
            ):
                if name.startswith("sort"):
                    return (
                        "ties are ordered differently: MATLAB keeps them in their first order, "
                        f"descending too. Use {name} from pyport.matlab."
                    )
                return (
                    f"a tie: MATLAB's {name} picks the first of equal values. Use {name} from "
                    "pyport.matlab, with nargout=2."
                )
    return ""


def not_a_number(evidence: Evidence) -> str:
    """NaN was made, or passed on, on one side only."""
    ours, theirs = evidence.differing
    read_nan = any(np.isnan(each).any() for each in evidence.inputs)
    if (
        read_nan
        and (name := evidence.script_calls("max", "min"))
        and evidence.port_calls(name, f"arg{name}", f"{name}imum", f"a{name}")
    ):
        return f"MATLAB's {name} skips NaN, and NumPy's does not. Use {name} from pyport.matlab."
    if ours.size and np.isnan(theirs).all() and ours.imag.all():
        name = evidence.script_calls("sqrt", "log", "log2", "log10") or "power"
        return f"the port gives NaN where MATLAB goes complex. Use {name} from pyport.matlab."
    if read_nan and ours.size and np.isnan(theirs).all():
        return (
            "the script leaves NaN out, and the port lets it through. Use a NaN-aware function, such as "
            "np.nanmean."
        )
    if read_nan and ours.size and np.isnan(ours).all():
        return (
            "NaN spreads in the script, and the port leaves it out. Use the plain function, not the "
            "NaN-aware one."
        )
    return ""
