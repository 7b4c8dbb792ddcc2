"""Tries suppositions. Most come to nothing, so it remembers each until something near it changes."""

from dataclasses import dataclass

from ...model.items import Item
from .chains import Chain
from .constraints import Reach
from .deductions import Case
from .literals import Literals, both, positions, union
from .network import Network
from .work import Meter

# A chain is given up after so many steps, of which most will turn out to be spare.
LONGEST_CHAIN = 60
# To look at a supposition takes so much work, even if its outcome is known.
_WORK_OF_A_TRIAL = 3
# All trials are forgotten when there are so many, which bounds the memory on a large grid.
_MOST_TRIALS = 2000


@dataclass(slots=True)
class Trial:
    """What came of a supposition."""

    known: Literals
    """This was known at the time."""
    followed: Literals
    broken: Chain | None
    """This is its chain, if that ended in a contradiction."""
    footprint: Literals = 0
    """The outcome is taken to stand until more is known of these variables."""
    case: Case | None = None
    """The chain is cut down to this only when an argument needs it."""

    def stands(self, known: Literals) -> bool:
        changed = known ^ self.known
        # A case may rest on far cells too. If it was found within another case, they may not be known any more.
        has_lost_premises = self.broken is not None and changed & self.known
        return not changed & self.footprint and not has_lost_premises


class Trials:
    def __init__(self, network: Network, meter: Meter) -> None:
        self._network = network
        self._meter = meter
        self._remembered: dict[tuple[int, Literals], Trial] = {}
        self._near: dict[int, Literals] = {}
        self.work_left = 0
        """The caller sets this, and stops trying when it is used up."""

    def spend(self, work: int) -> None:
        self.work_left -= work
        self._meter.spend(work)

    def trial(self, known: Literals, supposed: Literals, reach: Reach) -> Trial:
        """Follow a supposition, unless it is known what comes of it."""
        self.spend(_WORK_OF_A_TRIAL)
        # Python gives powers of two only 61 different hashes, so the key has the length too.
        key = (supposed.bit_length(), supposed)
        trial = self._remembered.get(key)
        if trial and reach == Reach.LOCAL and trial.stands(known):
            return trial
        chain = self._followed(Chain(self._network, known, supposed, reach, is_eager=False))
        trial = Trial(known, chain.known ^ known, chain if chain.is_broken else None)
        if reach == Reach.LOCAL:
            trial.footprint = self.footprint(trial.followed)
            if len(self._remembered) >= _MOST_TRIALS:
                self._remembered.clear()
            self._remembered[key] = trial
        return trial

    def case(self, trial: Trial, clue: Item | None = None) -> Case:
        """Return a failed trial as a case. Its supposition may be a way to meet a `clue`."""
        if trial.case is None:
            assert trial.broken
            trial.case = self._shortened(trial.broken, trial.known, clue).as_case(trial.known)
        return trial.case

    def _shortened(self, broken: Chain, known: Literals, clue: Item | None) -> Chain:
        """Return a chain from the same supposition that does without other clues, or else one that looks far early."""
        if clue and any(step.constraint and step.constraint.source.clue not in (None, clue) for step in broken.steps):
            alone = self._followed(Chain(self._network, known, broken.supposed, broken.reach), clue)
            if alone.is_broken:
                return alone
        if broken.reach != Reach.LOCAL:
            eager = self._followed(Chain(self._network, known, broken.supposed, broken.reach))
            if eager.is_broken:
                return eager
        return broken

    def _followed(self, chain: Chain, only_clue: Item | None = None) -> Chain:
        chain.follow(LONGEST_CHAIN, only_clue)
        self.spend(chain.work)
        return chain

    def footprint(self, literals: Literals) -> Literals:
        """Return both literals of each variable that shares a local constraint with one of these."""
        footprint = both(literals)
        for position in positions(literals):
            if position not in self._near:
                watchers = self._network.watchers[Reach.LOCAL][position]
                self._near[position] = union(constraint.scope for constraint in watchers)
            footprint |= self._near[position]
        return footprint

    def gain(self, known: Literals, supposed: Literals) -> int:
        """Return how many cells and marks local steps give, if these literals hold. It is at least 1."""
        followed = self.trial(known, supposed, Reach.LOCAL).followed
        return max(1, (followed & self._network.progress).bit_count())
