"""Both traces, kept aligned as they grow."""

from collections import defaultdict

from pyport.parity.locate.alignment.agreement import Judge
from pyport.parity.locate.alignment.control import Control
from pyport.parity.locate.alignment.histories import Match
from pyport.parity.locate.alignment.indices import Indices
from pyport.parity.locate.alignment.likeness import best_pairs, leaf, likeness
from pyport.parity.locate.alignment.renamings import by_result, by_value
from pyport.parity.locate.alignment.variables import pair_variables
from pyport.parity.locate.trace import COVERED, Event, History, Trace
from pyport.parity.locate.tracing.sites import RETURN, Site
from pyport.parity.options import Options

_ANCHOR_SEARCH = 5000
_RIVALS = 12
_VALUE_SEARCHES = 3  # after each new variable


class Alignment:
    """Says what corresponds to what."""

    def __init__(self, options: Options, judge: Judge) -> None:
        self.traces = self.script, self.port = Trace(is_script=True), Trace(is_script=False)
        self.script.opposite, self.port.opposite = self.port, self.script
        self.options, self.judge = options, judge
        self.control = Control(*self.traces)
        self.indices = Indices(*self.traces, options.index)
        self.matches: dict[tuple[History, History], Match] = {}
        self.matches_of: dict[History, list[Match]] = defaultdict(list)
        self._synonyms: dict[str, str] = {}
        self.results: dict[Match, str] = {}  # for variables that functions return, the name of the result
        self._counts, self._value_searches = (0, 0, 0, 0), 0

    def advance(self) -> None:
        """Take in the events that have arrived."""
        self.pair_new()
        self.control.advance()
        for match in self.matches.values():
            match.advance()

    def pair_new(self) -> None:
        """Find partners for the variables that have turned up."""
        counts = (
            len(self.script.sites),
            len(self.port.sites),
            len(self.script.variables),
            len(self.port.variables),
        )
        if counts[:2] != self._counts[:2]:
            self.indices = Indices(*self.traces, self.options.index)
            for site in self.port.sites:
                site.synonyms = self._synonyms
        if counts != self._counts:
            self._counts, self._value_searches = counts, 0
            for ours, theirs in pair_variables(*self.traces, self.options.map):
                self.pair(ours, theirs)
            for name, *places in by_result(*self.traces, self.options.map):
                found = [trace.variables.get(place) for trace, place in zip(self.traces, places, strict=True)]
                if found[0] and found[1]:
                    self.results[self.pair(found[0], found[1])] = name
        if self._value_searches < _VALUE_SEARCHES and self.script.clock and self.port.clock:
            self._value_searches += 1
            free = (
                [h for h in t.variables.values() if not self.is_followed(h) and h.sites[-1].kind != "counter"]
                for t in self.traces
            )
            for ours, theirs in by_value(*free):
                self.pair(ours, theirs)

    def pair(self, ours: History, theirs: History) -> Match:
        """Return the match of two histories, which starts now if they had none."""
        if (ours, theirs) not in self.matches:
            match = Match(ours, theirs, self.judge, self.control, self.indices.may_be_zero_based(ours.name))
            self.matches[ours, theirs] = match
            if RETURN not in ours.name + theirs.name and leaf(theirs.name) not in map(
                leaf, (name for _, name in self.script.variables)
            ):
                self._synonyms.setdefault(leaf(theirs.name), leaf(ours.name))
            self.matches_of[ours].append(match)
            self.matches_of[theirs].append(match)
        return self.matches[ours, theirs]

    def is_followed(self, history: History) -> bool:
        """Say whether a variable has a partner that is assigned more than just at the end."""
        others = [m.theirs if m.ours is history else m.ours for m in self.matches_of.get(history, ())]
        return any(
            other.total() > 1 or history.total() < 4 or other.events[0].mate is not None
            for other in others
            if other.events
        )

    def lead(self, trace: Trace) -> int:
        """Return by about how many events a side is ahead of the other."""
        side = int(not trace.is_script)
        waiting = [
            m.cursors[side].waiting
            for m in self.matches.values()
            if m.agreed and not m.cursors[1 - side].waiting
        ]
        return sum(waiting) if self.matches and any(waiting) else 0

    def are_partners(self, ours: Site, theirs: Site, match: Match | None) -> bool:
        """Say whether two statements that assign to paired variables stand for one another."""
        if match is None or ours not in match.ours.sites or theirs not in match.theirs.sites:
            return True
        if not (ours.guards or theirs.guards):  # only a branch can bring the wrong two together
            return True
        sites = _rivals(match.ours, ours), _rivals(match.theirs, theirs)
        pairs = best_pairs((likeness(a, b), a, b) for a in sites[0] for b in sites[1])
        return pairs.get(ours, theirs) is theirs or theirs not in pairs.values()

    def anchor(self, event: Event) -> Event | None:
        """Return the latest earlier event of the same side that tells what time it was on the other."""
        trace = event.history.trace
        for earlier in reversed(
            trace.events[max(event.time - trace.start - _ANCHOR_SEARCH, 0) : max(event.time - trace.start, 0)]
        ):
            if earlier.mate not in (None, COVERED):
                return earlier
        return None

    def in_step(self, ours: Event, theirs: Event) -> bool:
        """Say whether two events belong to the same pass through their loops, or the same call."""
        partners = self.control.partners
        is_in_paired_loop = any(
            loop in partners for loop in (ours.site, *ours.site.loops) if loop.kind == "loop"
        )
        if is_in_paired_loop and not (lag := self.control.lag(ours, theirs)):
            return True
        if is_in_paired_loop:  # a side that does the first pass ahead of its loop is always behind
            earlier = ours.history.events[: ours.history.count_before(ours.time)][-50:]
            last = next((e for e in earlier[::-1] if self.port.at(e.mate) and e.site is ours.site), None)
            if last and (mate := self.port.at(last.mate)):
                return lag == self.control.lag(last, mate)
        anchor = self.anchor(ours)
        times = (anchor.time, anchor.mate or 0) if anchor else (0, 0)
        passes = []
        paired_loops = [
            loop for loop in ours.site.loops if self.control.partners.get(loop) in theirs.site.loops
        ]
        for side, (event, since) in enumerate(zip((ours, theirs), times, strict=True)):
            site = event.site
            if paired_loops and site.kind not in ("loop", "branch"):
                site = self.control.partners[paired_loops[-1]] if side else paired_loops[-1]
            history = event.history.trace.by_site.get(site, event.history)
            start, end = sorted((history.count_before(since + 1), history.count_before(event.time + 1)))
            count = sum(each.site is site for each in history.events[start:end])
            passes.append(count if since <= event.time else -count)
        return passes[0] == passes[1] or (
            not paired_loops
            and passes[0] == 1
            and passes[1] == 0
            and ours.site.kind not in ("loop", "branch")
        )


def _rivals(history: History, site: Site) -> list[Site]:
    """Return a statement and those near it that assign the same variable, whether or not they have run."""
    sites = [
        s for s in history.trace.sites if s.kind == "assign" and (s.name, s.scope) == (site.name, site.scope)
    ]
    return sorted(sites, key=lambda each: abs(each.number - site.number))[:_RIVALS]
