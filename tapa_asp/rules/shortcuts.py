"""Which shortcuts a rule set allows. This is the one place that decides whether a shortcut is safe.

A shortcut makes a job faster and changes no result. Each needs some properties of the rules, and none needs another
shortcut. docs/architecture.md says what each does, and docs/benchmarks.md what it is worth.
"""

from enum import StrEnum
from functools import cached_property, lru_cache
from time import monotonic

from .files.rule_file import file_version, load_shipped, shipped_path
from .files.source_text import PartName
from .fingerprints import shared_file_names
from .optimising import FAST_FORMS, Optimiser
from .program.options import Optimisations, ProgramOptions, PuzzleTraits
from .program.program import Program
from .program.rule_set import RuleSet
from .properties import Properties, Property


class Shortcut(StrEnum):
    """The value is the name that --stats prints."""

    FAST_FORMS = "fast forms"
    SPEED_RULES = "speed rules"
    NO_PROJECTION = "no projection"
    CANDIDATE_CLUES = "candidate clues"
    CLUE_CLAUSES = "clue clauses"
    PADDING = "padding"
    WINDOWS = "windows"
    SWEEP = "sweep"


_FOR_CLAUSES = (Property.OPEN_CLUES, Property.UNEDITED, Property.LOCAL_CLUES)
_NEEDS: dict[Shortcut, tuple[Property, ...]] = {
    # Each fast form and each speed file has needs of its own too.
    Shortcut.FAST_FORMS: (),
    Shortcut.SPEED_RULES: (Property.OPEN_CLUES, Property.UNEDITED),
    Shortcut.NO_PROJECTION: (Property.NO_FREE_HELPERS,),
    Shortcut.CANDIDATE_CLUES: (Property.OPEN_CLUES,),
    Shortcut.CLUE_CLAUSES: _FOR_CLAUSES,
    Shortcut.PADDING: (*_FOR_CLAUSES, Property.EDGE_IS_LIKE_WHITE),
    Shortcut.WINDOWS: (*_FOR_CLAUSES, Property.ONLY_CLUES_IN_CELLS),
    # These work on the ground program, whatever rules it came from.
    Shortcut.SWEEP: (Property.OPEN_CLUES,),
}

_PROGRAMS_KEPT = 32
# A booklet goes through its variants several times, and may have all the built-in ones.
_RULE_SETS_KEPT = 128
# A look at all shipped files takes a tenth of a solve, so those that are not in use get one only so often.
_SECONDS_BETWEEN_LOOKS = 0.05


class Shortcuts:
    """A rule set with the shortcuts that it allows, and the programs that are made of it. `plain` allows none."""

    def __init__(self, rules: RuleSet, plain: bool) -> None:
        self.rules = rules
        self.plain = plain
        self._stamps_in_use = {file.path: file.version for file in rules.files}
        self._shipped_stamps = {path: file_version(path) for path in map(shipped_path, shared_file_names())}
        self._next_look = 0.0
        self._optimiser = Optimiser(rules)
        self._cached_program = lru_cache(_PROGRAMS_KEPT)(self._make_program)
        self.properties = Properties(rules, self._optimiser, lambda: self.program(ProgramOptions(), PuzzleTraits()))
        self._reasons: dict[Shortcut, str | None] = {}

    def allows(self, shortcut: Shortcut) -> bool:
        return self.reason_against(shortcut) is None

    def may_assume(self, wanted: Property) -> bool:
        """Tell whether a tool may rely on a property of the rules. A plain run relies on none."""
        return not self.plain and self.properties.reason_against(wanted) is None

    def reason_against(self, shortcut: Shortcut) -> str | None:
        """Return why a shortcut is disabled, or None if it is allowed."""
        if self.plain:
            return "--plain is given"
        if shortcut not in self._reasons:
            reasons = map(self.properties.reason_against, _NEEDS[shortcut])
            self._reasons[shortcut] = next(filter(None, reasons), None)
        return self._reasons[shortcut]

    @cached_property
    def optimisations(self) -> Optimisations:
        """These are the fast forms and speed files that programs may use."""
        if self.plain:
            return Optimisations()
        speed_files = []
        if self.allows(Shortcut.SPEED_RULES):
            speed_files = [file for file, reason in self._optimiser.reasons_against_speed_files.items() if not reason]
        return Optimisations(
            fast_forms=self._optimiser.fast_forms,
            speed_files=tuple(speed_files),
            may_skip_projection=True,
            copies=self._optimiser.copies,
        )

    def report(self) -> dict[str, str]:
        """Return "on" or "off: why" for each shortcut, and the reason for each fast form or speed file left out."""
        reasons = {shortcut.value: self.reason_against(shortcut) for shortcut in Shortcut}
        left_out: dict[str, str | None] = {}
        if self.allows(Shortcut.FAST_FORMS):
            for general, (fastest, *_) in FAST_FORMS.items():
                left_out[f"{fastest}.lp"] = self._optimiser.reason_against_form(fastest, general)
            if not self._optimiser.fast_forms:
                reasons[Shortcut.FAST_FORMS] = next(iter(left_out.values()))
        if self.allows(Shortcut.SPEED_RULES):
            for file, reason in self._optimiser.reasons_against_speed_files.items():
                left_out[file.label.replace("\\", "/").removeprefix("asp/")] = reason
        reasons |= {name: reason for name, reason in left_out.items() if reason}
        return {name: f"off: {reason}" if reason else "on" for name, reason in reasons.items()}

    def program(self, options: ProgramOptions, traits: PuzzleTraits) -> Program:
        """Return the rules as one program. It is made here because the shortcuts decide which files it has."""
        return self._cached_program(options, traits)

    def _make_program(self, options: ProgramOptions, traits: PuzzleTraits) -> Program:
        program = Program(self.rules, options, traits, self.optimisations)
        files = [source.file for source in program.files]
        # These two make the facts of the clues, where they are not in the program itself.
        files += [load_shipped("clues/meaning"), load_shipped("clues/fits")]
        for file in files:
            self._stamps_in_use.setdefault(file.path, file.version)
        return program

    def is_outdated(self) -> bool:
        """Tell whether a file has changed on disk since it was read."""
        stamps = self._stamps_in_use
        if monotonic() > self._next_look:
            stamps = stamps | self._shipped_stamps
            self._next_look = monotonic() + _SECONDS_BETWEEN_LOOKS
        return any(file_version(path) != seen for path, seen in list(stamps.items()))


def shortcuts_for(paths: tuple[str, ...], plain: bool = False, part: PartName | None = None) -> Shortcuts:
    """Load and check these rule files. The result is kept until one of its files changes."""
    if _load(paths, plain, part).is_outdated():
        _load.cache_clear()
    return _load(paths, plain, part)


@lru_cache(maxsize=_RULE_SETS_KEPT)
def _load(paths: tuple[str, ...], plain: bool, part: PartName | None) -> Shortcuts:
    return Shortcuts(RuleSet(paths, part), plain)
