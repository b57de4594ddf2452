"""Comparing the subscripts of the two sides' assignments."""

from typing import Any


def same_key(ours: Any, theirs: Any) -> bool:
    """Say whether two keys mean the same elements, allowing for `x(1,i)`, `x(:,i)` and `x[i]`."""
    if ours is None or theirs is None:
        return ours is theirs
    if {*map(type, ours + theirs)} == {int} and len(ours) == len(theirs):
        return bool(ours == theirs)
    return _telling(ours) == _telling(theirs)


def element(key: tuple[Any, ...]) -> tuple[Any, ...]:
    """Return a hashable form of a key that is the same on both sides."""
    return key if all(type(k) is int and k for k in key) else _telling(key)


def _telling(key: tuple[Any, ...]) -> tuple[Any, ...]:
    """Return the subscripts other than colons and zeros."""
    listed = [
        k if type(k) is int else k.item() if k.size == 1 else k.astype(int).tobytes()
        for k in key
        if k is not None
    ]
    return tuple([k for k in listed if k])
