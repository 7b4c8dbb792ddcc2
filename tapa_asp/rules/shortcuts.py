"""Which shortcuts a set of rules allows, and why not the others. No other module decides whether one is safe."""

import os
from collections.abc import Collection, Iterator
from enum import StrEnum
from functools import cached_property, lru_cache
from time import monotonic

from ..model.words import listed
from .files.rule_file import ASP_FOLDER, RuleFile, load_rule_file, load_shipped, rule_files_in, shipped_path, stamp
from .program.dependencies import Node
from .program.fingerprints import is_unedited, proved, proved_name
from .program.program import Program
from .program.rule_set import RuleSet
from .program.selection import Allowance, Contents, Purpose, completed
from .program.variant import Variant, affected_by
from .vocabulary import (
    ABOUT_A_CLUE,
    CLUE_TEXT,
    LAYER,
    MEANING,
    ONE_GRID,
    OUTSIDE,
    PARAM_ITEM,
    PATH,
    STATIC,
    TOKEN_PART,
)


class Shortcut(StrEnum):
    """docs/architecture.md says what each does."""

    FAST_FORMS = "fast forms"
    SPEED_RULES = "speed rules"
    NO_PROJECTION = "no projection"
    OFFERS = "offers"
    LOOSENING = "loosening"
    READING_OFF = "reading off"
    STENCILS = "stencils"
    TALLIES = "tallies"
    KEPT_GRIDS = "kept grids"
    FRAMES = "frames"
    WINDOWS = "windows"
    TRUTH_TABLES = "truth tables"
    EXCERPTS = "excerpts"
    SWEEP = "sweep"


# Each general file with its fast forms, the fastest first. What each takes for granted is in its `%@ needs:`.
_FAST_FORMS = {
    "board/general": ("board/square",),
    "clues/general": ("clues/square", "clues/eight"),
    "clues/run": ("clues/run-of-eight",),
}
_OF_THE_PUZZLE = {*STATIC, LAYER, OUTSIDE, ("hole", 2), ("clue_text", 3), PARAM_ITEM, PATH, TOKEN_PART}
_PROGRAMS_KEPT, _SECONDS_BETWEEN_LOOKS = 32, 0.05


class Shortcuts:
    def __init__(self, rules: RuleSet, plain: bool) -> None:
        self.rules, self.plain = rules, plain
        names = [name for name in proved() if not name.startswith("variants/")]
        self._in_use = {file.path: file.stamp for file in rules.files}
        self._proved, self._next_look = {path: stamp(path) for path in map(shipped_path, names)}, 0.0
        self._edited = [name for name in names if not is_unedited(name)]
        self._objections: dict[Shortcut, str | None] = {}
        self.program = lru_cache(_PROGRAMS_KEPT)(self._program)

    def is_outdated(self) -> bool:
        """A look at all shipped files takes a twentieth of a solve, so those not in use get one now and then."""
        stamps = self._in_use
        if monotonic() > self._next_look:
            stamps, self._next_look = stamps | self._proved, monotonic() + _SECONDS_BETWEEN_LOOKS
        return any(stamp(path) != seen for path, seen in stamps.items())

    def allows(self, shortcut: Shortcut) -> bool:
        return self.objection(shortcut) is None

    def objection(self, shortcut: Shortcut) -> str | None:
        if shortcut not in self._objections:
            self._objections[shortcut] = "the run is plain" if self.plain else next(self._against(shortcut), None)
        return self._objections[shortcut]

    def report(self) -> dict[str, str]:
        """With each file that is left out while others of its kind are in use."""
        found = {name.value: self.objection(name) for name in Shortcut}
        if self.allows(Shortcut.FAST_FORMS):
            found |= {f"{fast}.lp": self._against_form(fast, general) for general, (fast, *_) in _FAST_FORMS.items()}
        if self.allows(Shortcut.SPEED_RULES):
            found |= {f"speed/{file.name}.lp": reason for file, reason in self._speed_rules.items()}
        return {name: f"off: {why}" if why else "on" for name, why in found.items() if why or ".lp" not in name}

    def _program(self, purpose: Purpose, contents: Contents) -> Program:
        program = Program(self.rules, purpose, contents, self._allowance)
        files = (*(member.file for member in program.members), *map(load_shipped, ("clues/meaning", "clues/fits")))
        self._in_use = {file.path: file.stamp for file in files} | self._in_use
        return program

    @cached_property
    def _allowance(self) -> Allowance:
        if self.plain:
            return Allowance()
        speed = (file for file, reason in self._speed_rules.items() if not reason)
        allowed = tuple(speed) if self.allows(Shortcut.SPEED_RULES) else ()
        return Allowance(tuple(self.forms.items()), allowed, True, self._built_in_names)

    @cached_property
    def forms(self) -> dict[str, str]:
        """The fast forms in use, by the general file that each stands in for."""
        pairs = ((general, fast) for general, forms in _FAST_FORMS.items() for fast in reversed(forms))
        return {general: fast for general, fast in pairs if not (self.plain or self._against_form(fast, general))}

    def _against(self, shortcut: Shortcut) -> Iterator[str]:
        variants = self.rules.variants
        match shortcut:
            case Shortcut.FAST_FORMS if not self.forms:
                yield from filter(None, (self._against_form(x[-1], general) for general, x in _FAST_FORMS.items()))
            case Shortcut.NO_PROJECTION if not self.program(Purpose(), Contents()).is_settled:
                yield "a helper is free to choose"
            case Shortcut.OFFERS | Shortcut.SWEEP:
                yield from against_offers(self.rules)
            case Shortcut.SPEED_RULES:
                yield from against_offers(self.rules)
                yield from (f"{name}.lp is edited" for name in self._edited)
            case Shortcut.READING_OFF:
                # A file that gives the true items of a clue has said how to read them off.
                silent = [v for v in variants if "true_item" not in v.changes]
                yield from (f"{v.name} has its own spelling" for v in silent if v.has_own_spelling)
                yield from self._reading(CLUE_TEXT | MEANING, "what clues say", silent)
                yield from _changing(("clues", "means"), silent)
                yield from ["a clue holds in several grids"] if self.rules.shares_clues else ()
            case Shortcut.LOOSENING:
                yield from self._reading({*ABOUT_A_CLUE, *MEANING, OUTSIDE}, "the clues")
                yield from _changing(("clues", "means"), variants)
                yield from self._placing()
            case Shortcut.TALLIES:
                yield from self._against(Shortcut.SPEED_RULES)
                topics = {f"tally of {name}" for name in self._built_in_names.values()} if len(variants) == 1 else set()
                if not any(topics.intersection(x.header.helps) for x, why in self._speed_rules.items() if not why):
                    yield "no speed rule says what the clues count under just these rules"
            case Shortcut.KEPT_GRIDS | Shortcut.FRAMES if self.allows(Shortcut.TALLIES):
                pass
            case Shortcut.STENCILS | Shortcut.KEPT_GRIDS:
                yield from self._against_stencils()
            case Shortcut.FRAMES:
                yield from self._against_stencils()
                for variant in variants:
                    if variant.answers or variant.changes - {name for name, _ in MEANING} or self._sees_more(variant):
                        yield f"{variant.name} may tell the edge of the grid from white cells"
            case Shortcut.WINDOWS:
                yield from self._against_stencils()
                yield from self._reading({OUTSIDE}, "outside clues")
                yield from self._placing()

    def _reading(self, words: Collection[Node], what: str, among: list[Variant] | None = None) -> Iterator[str]:
        variants = self.rules.variants if among is None else among
        return (f"{v.name} reads {what}" for v in variants if not self.rules.shared_by(v).isdisjoint(words))

    def _sees_more(self, variant: Variant) -> bool:
        """Than what the items of a clue mean."""
        return bool(self.rules.shared_by(variant) - {*MEANING, ("off", 1), ("extend", 1)})

    def _placing(self) -> Iterator[str]:
        return (f"{file.name} has items of its own" for file in self.rules.files if file.header.placeables)

    def _against_form(self, fast: str, general: str) -> str | None:
        """A fast form knows nothing of an edit to the files that it stands in for."""
        replaced = completed([load_shipped(general)], self.rules.changes) if self._edited else ()
        edits = (f"{x}.lp is edited" for x in self._edited if load_shipped(x) in replaced and x != "clues/meaning")
        return next(_changing(load_shipped(fast).header.needs, self.rules.variants), None) or next(edits, None)

    @cached_property
    def _built_in_names(self) -> dict[Variant, str]:
        """Of the variants that have the very rules for which speed rules were proved, under whatever file name."""
        rules, names = self.rules, {variant: proved_name(variant.files) for variant in self.rules.variants}
        # Users' files may share helpers, and a speed rule may change those.
        sharing = {x for v in rules.variants for lender in rules.borrowed_by(v).values() for x in (v, lender)}
        return {v: name for v, name in names.items() if name and (v.main.shipped or v not in sharing)}

    @cached_property
    def _speed_rules(self) -> dict[RuleFile, str | None]:
        """Those for the base rules and for the active variants, each with what speaks against it."""
        found, variants = {}, self.rules.variants
        for file in map(load_rule_file, rule_files_in(os.path.join(ASP_FOLDER, "speed"))):
            names = {f"variants/{topic.split()[-1]}" for topic in file.header.helps} & proved().keys()
            # A variant's speed rules know what it changes itself.
            helped = [v for v in variants if f"variants/{self._built_in_names.get(v, v.name)}" in names]
            changes = _changing(file.header.needs, [v for v in variants if v not in helped[:1]])
            edited = (f"{v.main.path} is not as shipped" for v in helped if v not in self._built_in_names)
            if helped or not names:
                found[file] = next(edited, None) or next(changes, None)
        return found

    def _against_stencils(self) -> Iterator[str]:
        """Each clue must be one fixed condition on the cells near it, wherever it stands and whatever else does."""
        variants = self.rules.variants
        yield from self._reading(ABOUT_A_CLUE, "the clues")
        yield from self._against(Shortcut.SPEED_RULES)
        yield from filter(None, [self._against_form("clues/square", "clues/general")])
        yield from _changing(("counted", "clues", ONE_GRID), variants)
        yield from (f"{v.name} has its own spelling" for v in variants if any(f.header.form for f in v.files))
        if not any(variant.always_replaces("white_clues") for variant in variants):
            yield from _changing(("white_clues",), variants)
        if self.rules.shared & MEANING or self.rules.changes & {name for name, _ in MEANING}:
            dependencies = self.program(Purpose(), Contents()).dependencies
            below = dependencies.below([("allows", 9)])
            if not (below.isdisjoint(_OF_THE_PUZZLE) and dependencies.are_fixed(below)):
                yield "what a clue means rests on a choice or on the puzzle"


def against_offers(rules: RuleSet) -> Iterator[str]:
    """Why the solutions may depend on what is known while grounding, so that no item may be left open then."""
    # An #external exists if its condition might hold, and no rule might derive it.
    if rules.under_externals & rules.shared - (STATIC if rules.placeables else {*STATIC, LAYER}):
        yield "an #external rests on the shading or the clues"


def _changing(needs: Collection[str], variants: Collection[Variant]) -> Iterator[str]:
    for variant in variants:
        if changed := sorted(name for name in variant.changes if not affected_by([name]).isdisjoint(needs)):
            yield f"{variant.name} changes {listed(changed)}"


def shortcuts_for(paths: tuple[str, ...], plain: bool = False, inventing: bool = False) -> Shortcuts:
    """With the rule files loaded and checked. It is kept until a file changes."""
    found = _load(paths, plain, inventing)
    if found.is_outdated():
        _load.cache_clear()
        return _load(paths, plain, inventing)
    return found


@lru_cache(maxsize=32)
def _load(paths: tuple[str, ...], plain: bool, inventing: bool) -> Shortcuts:
    return Shortcuts(RuleSet(paths, inventing), plain)
