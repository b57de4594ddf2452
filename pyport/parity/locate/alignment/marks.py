"""Telling, from a value alone, whether the other side has it too and whether that could be chance."""

import math
from collections.abc import Hashable
from typing import Any

import numpy as np

from pyport.parity.locate.alignment.agreement import NUMBERS, Judge

UNLIKELY, CERTAIN = 10.0, 24.0  # bits of surprise, past which a match is hardly chance, and is none
_SAMPLE = 256  # elements
_WEIGHTS = np.sqrt(np.arange(1, 1 + _SAMPLE))


def mark(value: Any, offset: int = 0) -> Hashable | None:
    """Return a key that equal values share, whatever their shape, once `offset` is added."""
    if isinstance(value, NUMBERS):
        count, total = 1, value + offset
    elif isinstance(value, np.ndarray) and value.size:
        sample, count = _sample(value) + float(offset), value.size
        total = (sample @ _WEIGHTS[: sample.size]).item()
        if count > 1 and not abs(total) < math.inf:
            total = (
                np.nan_to_num(sample, nan=0.37, posinf=0.73, neginf=-0.73) @ _WEIGHTS[: sample.size]
            ).item()
    else:
        return None
    return count, f"{total.real + math.pi * total.imag:.8g}"


def surprise(value: Any) -> float:
    """Return about how many bits it would take to guess a value."""
    if isinstance(value, np.ndarray):
        bits, last = 0.0, None
        for number in _sample(value).tolist() if value.size else ():
            bits, last = bits + (surprise(number) if number != last else 0), number
            if bits >= CERTAIN:
                break
        return min(bits, CERTAIN)
    if not isinstance(value, NUMBERS):
        return 0.0
    if value in (0, 1) or not abs(value) < math.inf:
        return 1.0
    if not isinstance(value, int) and abs(value) != float(f"{abs(value):.3g}"):
        return CERTAIN
    return 2.5 if abs(value) < 10 and value.real % 1 == 0 else 6.0


def _sample(array: Any) -> Any:
    return array.T.flat[:: -(-array.size // _SAMPLE)]


def contains(array: Any, number: Any, judge: Judge) -> bool:
    """Say whether a loop's number is among those that the other side computed all at once."""
    if not (isinstance(array, np.ndarray) and isinstance(number, NUMBERS)):
        return False
    return not judge.wrong(array, np.full(array.shape, number)).all()
