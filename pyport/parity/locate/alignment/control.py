"""Pairing the two sides' branches and loops, and comparing the ways that they went."""

from collections import defaultdict

from pyport.parity.locate.alignment.likeness import best_pairs, name_of, overlap, words
from pyport.parity.locate.trace import Event, Trace
from pyport.parity.locate.tracing.sites import Site
from pyport.parity.names import plain_name

_ALIKE = 0.5


class Control:
    """The n-th outcome of a branch or a loop is set against the n-th of its partner."""

    def __init__(self, script: Trace, port: Trace) -> None:
        self._traces = script, port
        self.partners: dict[Site, Site] = {}  # both ways round
        self.negated: set[Site] = set()
        self._done: dict[Site, int] = {}
        self.loops: dict[Site, Site] = {}  # the port's partner for each of the script's
        self._site_counts = (0, 0)

    def advance(self) -> None:
        """Compare the outcomes that have arrived."""
        script, port = self._traces
        if (
            script.clock
            and port.clock
            and self._site_counts != (counts := (len(script.sites), len(port.sites)))
        ):
            self._site_counts = counts
            self._pair()
        for site, done in self._done.items():
            ours, theirs = script.by_site.get(site), port.by_site.get(self.partners[site])
            if ours is None or theirs is None:
                continue
            done, negated = max(done, ours.dropped, theirs.dropped), site in self.negated
            for a, b in zip(
                ours.events[done - ours.dropped :], theirs.events[done - theirs.dropped :], strict=False
            ):
                if (a.value == b.value) == negated:
                    a.rival, b.rival = b.time, a.time
            self._done[site] = min(ours.total(), theirs.total())

    def lag(self, ours: Event, theirs: Event) -> int:
        """Return by how many passes through paired loops the script's event comes after the port's."""
        script, port = self._traces
        lag = 0
        for site, partner in self.loops.items():
            first, second = script.by_site.get(site), port.by_site.get(partner)
            if first is not None and second is not None:
                lag += (
                    first.dropped
                    + first.count_before(ours.time + 1)
                    - second.dropped
                    - second.count_before(theirs.time + 1)
                )
        return lag

    def is_same_pass(self, earlier: Event, later: Event) -> bool:
        """Say whether no paired loop has moved on between two events of one side."""
        trace = earlier.history.trace
        loops = map(trace.by_site.get, self.loops if trace.is_script else self.loops.values())
        return all(loop.count_before(earlier.time) == loop.count_before(later.time) for loop in loops if loop)

    def _pair(self) -> None:
        arms = [_arms(trace.sites) for trace in self._traces]
        free = [
            [s for s in t.sites if s.kind in ("branch", "loop") and s not in self.partners]
            for t in self._traces
        ]
        scores, negated = [], set()
        for ours in free[0]:
            for theirs in (site for site in free[1] if site.kind == ours.kind):
                (yes, no), (true, false) = (
                    [arms[k][site, held] for held in (True, False)] for k, site in enumerate((ours, theirs))
                )
                straight, crossed = _both(yes, true, no, false), _both(yes, false, no, true)
                score = overlap(words(ours), words(theirs)) + max(straight, crossed * (ours.kind == "branch"))
                score += 0.2 * (plain_name(ours.scope) == plain_name(theirs.scope))
                score += 0.2 * (bool(ours.name) and plain_name(ours.name) == plain_name(theirs.name))
                score += 0.1 * overlap(ours.expression.numbers, theirs.expression.numbers) - 0.1 * abs(
                    len(ours.loops) - len(theirs.loops)
                )
                score += 0.3 * (_arms_above(ours) == _arms_above(theirs) != [])
                if score > _ALIKE:
                    scores.append((score, ours, theirs))
                if crossed > straight + 0.05 and ours.kind == "branch":
                    negated.add((ours, theirs))
        for ours, theirs in best_pairs(scores).items():
            self.partners |= {ours: theirs, theirs: ours}
            self.negated |= {ours, theirs} if (ours, theirs) in negated else set()
            self._done[ours] = 0
            self.loops |= {ours: theirs} if ours.kind == "loop" else {}


def _arms_above(site: Site) -> list[bool]:
    return [held for guard, held in site.guards if guard.kind == "branch"]


def _both(yes: set[str], true: set[str], no: set[str], false: set[str]) -> float:
    return overlap({*yes, *(f"not {word}" for word in no)}, {*true, *(f"not {word}" for word in false)})


def _arms(sites: list[Site]) -> dict[tuple[Site, bool], set[str]]:
    """Return what is assigned and used under each outcome of each branch and loop."""
    arms: dict[tuple[Site, bool], set[str]] = defaultdict(set)
    for site in sites:
        for guard in site.guards:
            arms[guard] |= words(site) | ({f"{name_of(site)}="} if site.kind == "assign" else set())
        for exit in site.exits[-1:]:
            arms[exit, True].add("break")
    return arms
