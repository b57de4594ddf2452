"""Pairing temporaries that neither names nor values could pair, by how they are computed and used."""

from collections.abc import Container, Hashable
from typing import Any

import numpy as np

from pyport.parity.locate.alignment.agreement import comparable, size
from pyport.parity.locate.alignment.likeness import (
    is_blank,
    is_short_for,
    leaf,
    name_of,
    overlap,
    own_words,
    words,
)
from pyport.parity.locate.alignment.marks import mark
from pyport.parity.locate.alignment.witness import Witness
from pyport.parity.locate.causes.cause import Cause
from pyport.parity.locate.causes.cones import Cone
from pyport.parity.locate.causes.copies import is_copy_of_right
from pyport.parity.locate.causes.inputs import Version, statement
from pyport.parity.locate.trace import Event

_ALIKE = 0.48


def likeliest(
    witness: Witness, cause: Cause, cones: tuple[Cone, Cone], tried: Container[tuple[Event, Event]]
) -> Cause | None:
    """Return the two values behind two statements that are likeliest to stand for one another."""
    alignment = witness.alignment
    free = [
        {
            writer: (version, _makeup(cone, writer))
            for version in cone.used
            for writer in cone.doubts[version]
            if writer in cone.makers and not writer.by
            if alignment.is_free(writer.history) or writer.history is event.history
            if not is_copy_of_right(witness, writer)
        }
        for cone, event in zip(cones, cause.events, strict=True)
    ]
    best, found = _ALIKE, None
    for a, (ours, first) in free[0].items():
        for b, (theirs, second) in free[1].items():
            if (size(ours.value) == 1) != (size(theirs.value) == 1) or not comparable(
                ours.value, theirs.value
            ):
                continue
            if (
                (a, b) in tried
                or (a.history, b.history) in alignment.pairs
                or is_blank(a.site) != is_blank(b.site)
            ):
                continue
            score = 0.7 * max(map(overlap, first, second)) + 0.3 * overlap(
                words(statement(a)), words(statement(b))
            )
            score += _role_score(cause, cones, ours, theirs) * (
                size(ours.value) == size(theirs.value) or score > 0.3
            )
            score += 0.3 * bool(
                a.drew and b.drew and a.drew[0] == b.drew[0] and size(a.value) == size(b.value)
            )
            score += 0.3 * is_short_for(a.site.name, b.site.name)
            score -= (0.25 + 0.3 * (_is_whole(ours.value) != _is_whole(theirs.value))) * (
                size(ours.value) != size(theirs.value)
            )
            is_step = [
                not alignment.is_free(e.history) or e.history is r.history
                for e, r in zip((a, b), cause.events, strict=True)
            ]
            score -= 0.05 * any(is_step) + all(is_step)
            if score > best:
                best, found = score, Cause(a, b, is_guess=True)
    return found


def _is_whole(value: Any) -> bool:
    return not (np.real(value) % 1.0).any() if isinstance(value, np.ndarray) else False


def _makeup(cone: Cone, writer: Event) -> tuple[set[str], set[Hashable]]:
    """Return what a statement and its temporaries are made of: by name, and by the values read."""
    named, valued, queue = set[str](), set[Hashable](), [writer]
    for event in queue:
        site = statement(event)
        read = {v: [w for w in cone.doubts[v] if w in cone.makers] for v in cone.behind.get(event, ())}
        inner = [each for writers in read.values() for each in writers]
        hidden = {
            name for each in inner for name in (name_of(site, each.history.name), leaf(each.site.scope))
        }
        named |= words(site) - hidden
        valued |= own_words(site) - hidden
        valued |= {
            mark(v.value) for v, writers in read.items() if not writers and v.writer.site.kind != "counter"
        }
        queue += [each for each in inner if each not in queue]
    return named, valued


def _role_score(cause: Cause, cones: tuple[Cone, Cone], *versions: Version) -> float:
    """Say whether each is the only input of its kind that its statement is in doubt of, or has one place."""
    places = []
    for event, cone, version in zip(cause.events, cones, versions, strict=True):
        subscripts = {name for name, _ in statement(event).expression.subscripts}
        alike = [
            each
            for each in cone.direct
            if (size(each.value) == 1) == (size(version.value) == 1)
            and (each.history.name in subscripts) == (version.history.name in subscripts)
            and any(writer in cone.makers for writer in cone.doubts[each])
        ]
        if version not in alike:
            return 0.0
        places.append((alike.index(version), len(alike), version.history.name in subscripts))
    return (0.6 if places[0][2] else 0.3) * (places[0] == places[1])
