"""Chooses the shipped files that a program needs."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from ...model.marks import Signature
from ..files.rule_file import RuleFile, load_shipped
from ..syntax.parsed_file import Statement, parse_file
from ..vocabulary import ABOUT_A_CLUE, BAD_INPUT, CHANGED, DEFINED_IN, EXTENSIBLE, INTERNAL_FACTS, MEANING, OFF, PUBLIC
from . import lint
from .options import ConstraintMode, Optimisations, ProgramOptions, PuzzleTraits, SpeedRules
from .rule_set import RuleSet
from .speed_files import Role, variant_helped_by
from .variant import Variant, affected_by


class Selection:
    """The files of one program, and the facts that they need of the clues."""

    def __init__(
        self, rules: RuleSet, options: ProgramOptions, traits: PuzzleTraits, optimisations: Optimisations
    ) -> None:
        self._rules = rules
        self._options = options
        self._traits = traits
        self._fast_forms = optimisations.fast_forms
        self.copies = optimisations.copies

        own_changes = set(options.changes)
        if traits.has_holes:
            own_changes.add("rectangle")
        self.changes = rules.changes | own_changes
        """The variants, the tools or the puzzle change these base rules, hooks and traits of the board."""
        affected = affected_by(own_changes)
        self._speed_files = [file for file in optimisations.speed_files if affected.isdisjoint(file.header.needs)]

        self.own_files = {variant: self._replacement_of(variant) or variant.files for variant in rules.variants}
        """These files have the rules of each variant."""
        wanted = self._predicates_wanted()
        base = self._with_definitions(self._base_files(wanted), wanted)
        self.changes |= _switched_off_in(base)

        self.added_files = {variant: self._added_to(variant) for variant in rules.variants}
        """These speed files go with each variant, and may read its helpers."""
        added = [file for files in self.added_files.values() for file in files]
        wanted |= _read_by(added, self.changes) & PUBLIC.union(DEFINED_IN)

        tools = [load_shipped(f"tools/{name}") for name in options.tools]
        common_files = [*base, *self._start_files(), *self._base_speed_files(base), *tools]
        self.common_files = self._with_definitions(common_files, wanted)
        """These are all files that belong to no variant."""
        self._refuse_undefined_predicates()

        self.derives_fits = load_shipped("clues/fits") in self.common_files
        """The program itself works out which ring patterns fit a clue, from pattern/9."""
        self.needs_fits = ("fits", 9) in _read_by(self.common_files, self.changes).difference(options.unused)
        self.needs_items = ("text_item", 3) in _read_by([*self.common_files, *added], self.changes)

    def _predicates_wanted(self) -> set[Signature]:
        """Return the words of the vocabulary that Python or a variant uses."""
        wanted = set(self._options.reads)
        for name in self._rules.changes:
            wanted |= EXTENSIBLE.get(name, set())
        for variant, files in self.own_files.items():
            if files is variant.files:
                wanted |= self._rules.words_used_by(variant)
            else:
                wanted |= _read_by(files, self.changes)
        return wanted

    def _with_definitions(self, files: list[RuleFile], wanted: set[Signature]) -> list[RuleFile]:
        return with_definitions(files, self.changes, wanted, self._fast_forms)

    def _base_files(self, wanted: set[Signature]) -> list[RuleFile]:
        names = ["base", "board/grid", self._fast_forms.get("board/general", "board/general")]
        if self._traits.has_givens:
            names.append("givens")
        if self._must_avoid_bad_input():
            names.append("good-input")
        if self._options.finds_faults:
            names.append("hook-checks")
        if self._rules.shares_clues:
            names.append("board/same-clues")
        if fast_form := self._fast_forms.get("clues/general"):
            names.append(fast_form)
            # Otherwise what a clue means depends on its text alone, and is worked out once for all puzzles.
            if wanted & MEANING:
                names.append("clues/fits")
        elif not any(variant.always_replaces("met") for variant in self._rules.variants):
            names.append("clues/general")
        return [load_shipped(name) for name in names]

    def _must_avoid_bad_input(self) -> bool:
        if BAD_INPUT not in self._rules.words_used:
            return False
        if self._options.constraints is ConstraintMode.SWITCHABLE:
            return BAD_INPUT in self._options.reads
        return self._options.constraints is ConstraintMode.ENFORCED

    def _speed_files_with(self, role: Role) -> list[RuleFile]:
        """Return the allowed speed files of this name, whether they help the base rules or a variant."""
        return [file for file in self._speed_files if file.name == role]

    def _speed_files_of(self, variant: Variant) -> list[RuleFile]:
        copy = self.copies.get(variant)
        return [file for file in self._speed_files if copy and variant_helped_by(file) == copy.built_in]

    def _replacement_of(self, variant: Variant) -> list[RuleFile]:
        """Return the speed file that takes the place of a variant, if it has one."""
        copy = self.copies.get(variant)
        if copy is None or copy.has_further_rules:
            return []
        speed = self._options.speed
        # A hint cites a user's copy by its own lines and comments.
        if speed is SpeedRules.ALL or (speed is SpeedRules.CITABLE and variant.main.shipped):
            return [file for file in self._speed_files_of(variant) if file.name == Role.INSTEAD]
        return []

    def _added_to(self, variant: Variant) -> list[RuleFile]:
        if self._options.speed is SpeedRules.NONE:
            return []
        added = []
        for file in self._speed_files_of(variant):
            if file.name not in list(Role):
                added += file.with_includes()
        if self._options.speed is SpeedRules.CITABLE:
            return [file for file in added if _is_citable(file)]
        return added

    @property
    def _speeds_up_the_base(self) -> bool:
        return self._options.speed in (SpeedRules.ALL, SpeedRules.ADDED)

    def _start_files(self) -> list[RuleFile]:
        """Return the files that say where the wall starts."""
        if self._rules.grids > 1:
            return [load_shipped("board/start-each")]
        beside_a_clue = self._speed_files_with(Role.START)
        if beside_a_clue and self._speeds_up_the_base and self._traits.has_number:
            return beside_a_clue
        return [load_shipped("board/start")]

    def _base_speed_files(self, base: Collection[RuleFile]) -> list[RuleFile]:
        if not self._speeds_up_the_base:
            return []
        roles = [Role.CLUE_CELLS]
        if self._traits.is_large_and_covered:
            roles.append(Role.LARGE_GRIDS)
        if self._traits.has_givens and self._options.constraints is ConstraintMode.ENFORCED:
            roles.append(Role.GIVENS)
        if load_shipped("clues/general") in base:
            roles.append(Role.GENERAL_CLUES)
        if any(("run", 4) in parse_file(file).defines for file in base):
            roles.append(Role.RUNS)
        return [file for role in roles for file in self._speed_files_with(role)]

    def _refuse_undefined_predicates(self) -> None:
        """Users edit the shipped files too, so these get the check that a variant gets."""
        defined = PUBLIC.union(INTERNAL_FACTS, DEFINED_IN, *(parse_file(file).defines for file in self.common_files))
        for file in self.common_files:
            lint.check_reads(parse_file(file), defined)


def with_definitions(
    files: list[RuleFile],
    changes: Collection[str],
    wanted: Collection[Signature] = (),
    fast_forms: Mapping[str, str] = {},
) -> list[RuleFile]:
    """Add what the files include, and the files that define the predicates which they read or which are wanted."""
    while True:
        used = _read_by(files, changes).union(wanted)
        names = [fast_forms.get(name, name) for predicate, name in DEFINED_IN.items() if predicate in used]
        needed = [*files, *map(load_shipped, names)]
        complete = list(dict.fromkeys(included for file in needed for included in file.with_includes()))
        if complete == files:
            return files
        files = complete


def applies(statement: Statement, changes: Collection[str]) -> bool:
    """Tell whether a shipped rule can fire. Some wait for a change, and some for its absence, with changed/1."""
    for atom in statement.atoms:
        is_guard = atom.signature == CHANGED and atom.key and not atom.nested
        if is_guard and (atom.key in changes) == atom.negated:
            return False
    return True


def _read_by(files: Iterable[RuleFile], changes: Collection[str]) -> set[Signature]:
    """Return the predicates that the rules of these files read, leaving out rules that cannot fire."""
    read: set[Signature] = set()
    for file in files:
        for statement in parse_file(file).statements:
            if applies(statement, changes):
                read.update(atom.signature for atom in statement.atoms if not atom.defines)
    return read


def _switched_off_in(files: Sequence[RuleFile]) -> set[str]:
    """Return the base rules that someone has switched off in the shipped files themselves."""
    atoms = (atom for file in files for atom in parse_file(file).atoms)
    return {atom.key for atom in atoms if atom.defines and atom.signature == OFF and atom.key}


def _is_citable(file: RuleFile) -> bool:
    """Tell whether a hint may use a speed file without citing a clue.

    Where a clue may stand is nothing that a hint need name. Nor is its highest number, if that forbids nothing.
    """
    parsed = parse_file(file)
    reads = parsed.reads - {("candidate", 2)}
    rules = [statement for statement in parsed.statements if statement.kind == "rule"]
    has_constraint = any(not any(atom.defines for atom in rule.atoms) for rule in rules)
    if ("_highest", 3) in reads and has_constraint:
        return False
    return reads.isdisjoint({*ABOUT_A_CLUE, *INTERNAL_FACTS}) and "clue" not in file.header.needs
