"""Joins the chosen rule files into one program for clingo."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ...model.marks import Signature
from ..files.rule_file import RuleFile
from ..syntax import heads, rewriting
from ..syntax.parsed_file import ParsedFile, parse_file
from ..syntax.switches import Switcher
from ..syntax.trees import Tree
from ..vocabulary import (
    ANSWER,
    BAD_INPUT,
    CLUE_TEXT,
    DRAWING,
    HOLE,
    INTERNAL_FACTS,
    LIBRARY_FAULT,
    MISUSE,
    PUBLIC,
    SHADING,
    TRUE_ITEMS,
    show,
)
from . import namespaces
from .conditions import condition
from .dependencies import Dependencies, Dependency, Predicate
from .named_rules import NamedRule, named_rule
from .namespaces import Namespace
from .options import ConstraintMode, Optimisations, ProgramOptions, PuzzleTraits
from .program_file import ProgramFile, ProgramStatement
from .rule_set import RuleSet
from .selection import Selection, applies
from .variant import Variant

# With this, helper atoms never multiply a count. The 2 keeps the solver's choices from one model to the next.
_PROJECTION = "--project=show,2"


class Translation(NamedTuple):
    """A statement of a rule file, and what it becomes in the program."""

    source: ProgramFile
    statement: ProgramStatement
    trees: list[Tree]
    rule_number: int | None
    """This is its place among the program's `rules`, if it is one of them."""


class Program:
    """All rules for a kind of puzzle, as syntax trees. Only the puzzle's facts are still missing.

    It is made in three steps: the files are chosen, their private names are renamed, and each statement is translated.
    """

    def __init__(
        self, rules: RuleSet, options: ProgramOptions, traits: PuzzleTraits, optimisations: Optimisations
    ) -> None:
        self._options = options
        self._variants = rules.variants
        self.selection = Selection(rules, options, traits, optimisations)

        taken = self._names_of_the_base()
        self.namespaces = namespaces.assign(rules, taken)
        self._speed_namespaces = namespaces.for_speed_files(rules, self.selection, self.namespaces, taken)
        self.files: list[ProgramFile] = []
        self._add_files()
        self._mark_names: dict[Signature, str] = {}
        """These map the predicates of the marks, as the program names them, to the names in their files."""
        for variant in rules.variants:
            for signature in variant.answers:
                self._mark_names[self.namespaces[variant].name_of(signature)] = signature[0]
        self.solution: set[Predicate] = {("black", 2), *self._mark_names}

        self._all_dependencies = [statement.dependency for file in self.files for statement in file.statements]
        self.dependencies = Dependencies(self._all_dependencies)
        if options.constraints is ConstraintMode.DROPPED:
            self._needed = self.dependencies.below([*options.reads, *self.solution])
            self.dependencies = Dependencies(filter(self._is_needed, self._all_dependencies))
        self.has_one_model_per_solution = self.dependencies.is_determined_by({*self.solution, *options.assumed})
        self.reads_holes = HOLE in options.reads or any(HOLE in file.parsed.reads for file in self.files)
        self.clingo_options = self._clingo_options(optimisations)

        self.rules: list[NamedRule] = []
        """In a switchable program, these are the statements that can forbid something or that define marks."""
        self.rules_defining: dict[Signature, list[int]] = {}
        """For each predicate of the marks, these are the numbers of the rules that define it."""
        self.translations = list(self._translate())
        self.closing = list(self._closing())
        """The program adds these statements to its files: the facts of changed/1, answer/1 and #show."""
        self.trees = [tree for translation in self.translations for tree in translation.trees] + self.closing

    # Choosing and renaming the files.

    def _names_of_the_base(self) -> set[Signature]:
        taken = PUBLIC | INTERNAL_FACTS
        for parsed in map(parse_file, self.selection.common_files):
            taken |= parsed.defines | parsed.reads
        return taken

    def _add_files(self) -> None:
        for file in self.selection.common_files:
            self._add(parse_file(file), None, Namespace())
        for variant in self._variants:
            for file in self.selection.own_files[variant]:
                self._add(parse_file(file), variant, self.namespaces[variant])
            for file in self.selection.added_files[variant]:
                self._add(parse_file(file), variant, self._speed_namespaces[variant])
        for number, text in enumerate(self._options.conditions):
            parsed = condition(number, text)
            names = {signature: name for signature in parsed.reads for name in self.names_for(signature)}
            self._add(parsed, None, Namespace(names))

    def _add(self, parsed: ParsedFile, variant: Variant | None, namespace: Namespace) -> None:
        lines_before = 0
        if self.files:
            last = self.files[-1]
            lines_before = last.lines_before + last.file.source.text.count("\n") + 2
        self.files.append(ProgramFile(parsed, variant, namespace, lines_before))

    def _clingo_options(self, optimisations: Optimisations) -> list[str]:
        settings: dict[str, str] = {}
        for source in self.files:
            settings |= source.file.header.solver
        if any(statement.original.kind == "edge" for source in self.files for statement in source.statements):
            # In a second round of merging equivalent atoms, clingo 5.8 can get the condition of an #edge wrong.
            settings["eq"] = "--eq=0"
        options = ["--warn=no-atom-undefined", *settings.values()]
        if self.has_one_model_per_solution and optimisations.may_skip_projection:
            return options
        return [_PROJECTION, *options]

    # Translating the statements.

    def _translate(self) -> Iterator[Translation]:
        for source in self.files:
            for statement in source.statements:
                if statement.tree is None or (source.file.shipped and self._is_idle(source, statement)):
                    continue
                next_number = len(self.rules)
                trees = self._trees_for(source, statement, statement.tree)
                is_a_rule = len(self.rules) > next_number
                yield Translation(source, statement, trees, next_number if is_a_rule else None)

    def _is_idle(self, source: ProgramFile, statement: ProgramStatement) -> bool:
        """Tell whether a shipped statement can be left out, which saves the time to ground it."""
        if source.variant:
            signatures = {atom.signature for atom in statement.original.atoms}
            if MISUSE in signatures:
                return not source.variant.may_misuse_a_library
            if LIBRARY_FAULT in signatures:
                return not (source.variant.may_misuse_a_library and self._options.finds_faults)
        defined = statement.dependency.heads
        if defined and self._unread.issuperset(defined):
            return True
        return not applies(statement.original, self.selection.changes)

    @cached_property
    def _unread(self) -> set[Predicate]:
        """These predicates exist only for Python to read, and this time neither Python nor a rule does."""
        unread: set[Predicate] = {*DRAWING, *TRUE_ITEMS, BAD_INPUT}
        unread.difference_update(self._options.reads)
        for dependency in self._all_dependencies:
            unread.difference_update(dependency.reads)
        return unread | {*self._options.unused, MISUSE, LIBRARY_FAULT}

    def _trees_for(self, source: ProgramFile, statement: ProgramStatement, tree: Tree) -> list[Tree]:
        constraints = self._options.constraints
        if "inventing" in self._options.tools and self._only_draws(statement.dependency):
            # A line along a path that is still open would be grounded for every pair of cells.
            return []
        if constraints is ConstraintMode.ONLY_OF_THE_LAYOUT:
            return [tree] if self._is_about_the_layout(statement.dependency) else []
        if constraints is ConstraintMode.DROPPED:
            is_kept = statement.original.kind == "constant" or self._is_needed(statement.dependency)
            return heads.without_demands(tree) if is_kept else []
        if constraints is ConstraintMode.NOT_OF_CLUE_TEXTS and source.variant:
            return [] if self._is_only_for_texts(statement.dependency) else [tree]
        if constraints.are_switchable and (switchable := self._made_switchable(source, statement, tree)):
            return switchable
        if source.variant:
            return [tree]
        return [rewriting.without_idle_guards(statement.original, tree, self.selection.changes)]

    def _only_draws(self, dependency: Dependency) -> bool:
        return bool(dependency.heads) and self._unread.intersection(DRAWING).issuperset(dependency.heads)

    def _is_only_for_texts(self, dependency: Dependency) -> bool:
        if dependency.heads:
            return self._apart_from_texts.isdisjoint(dependency.heads)
        return self._rests_on_texts(dependency)

    def _rests_on_texts(self, dependency: Dependency) -> bool:
        return not self.dependencies.below(dependency.reads).isdisjoint(CLUE_TEXT)

    @cached_property
    def _apart_from_texts(self) -> set[Predicate]:
        """The solution rests on these predicates, and so do the constraints that do not ask what a clue says."""
        constraints = [dependency for dependency in self._all_dependencies if not dependency.heads]
        read = [predicate for one in constraints if not self._rests_on_texts(one) for predicate in one.reads]
        return self.dependencies.below([*read, *self.solution])

    def _is_needed(self, dependency: Dependency) -> bool:
        return not self._needed.isdisjoint(dependency.heads)

    def _is_about_the_layout(self, dependency: Dependency) -> bool:
        return self.dependencies.below([*dependency.heads, *dependency.reads]).isdisjoint(self._left_to_the_solver)

    @cached_property
    def _left_to_the_solver(self) -> set[Predicate]:
        """These are the answer, the clues, and each free choice that the inventing of a layout does not rest on."""
        chosen = {head for dependency in self._all_dependencies if dependency.chooses for head in dependency.heads}
        for dependency in self.inventing_dependencies():
            chosen -= self.dependencies.below([*dependency.heads, *dependency.reads])
        return {*SHADING, *self.solution, ANSWER, ("clue", 2), *chosen}

    def _made_switchable(self, source: ProgramFile, statement: ProgramStatement, tree: Tree) -> list[Tree] | None:
        """Rewrite a statement so that a question can switch it on, and enter it in `rules`.

        Return None if it forbids nothing.
        """
        defined = statement.dependency.heads
        is_a_definition = bool(defined) and source.variant is None
        if statement.original.kind not in ("rule", "edge") or source.file.folder == "tools" or is_a_definition:
            return None
        rule = named_rule(statement.original, source, self._variants)
        number = len(self.rules)
        with_cells = self._options.constraints is ConstraintMode.SWITCHABLE_WITH_CELLS
        switcher = Switcher(number, rule.name != "white_clues", self._mark_names if with_cells else None)
        switchable = switcher.rewritten(tree, not self._unstratified.isdisjoint(defined))
        marks = [(name, own[1]) for own, name in self._mark_names.items() if own in defined]
        for signature in marks:
            self.rules_defining.setdefault(signature, []).append(number)
        if switchable or marks:
            self.rules.append(rule)
        return switchable

    @cached_property
    def _unstratified(self) -> set[Predicate]:
        return self.dependencies.unstratified()

    def _closing(self) -> Iterator[Tree]:
        if self._options.shown:
            shown = [self._options.shown]
        elif self._mark_names:
            shown = [("black", 2), ANSWER]
        else:
            shown = [("black", 2)]
        return rewriting.closing(self.selection.changes, self._mark_names, shown)

    # What callers ask of the finished program.

    def inventing_dependencies(self) -> Iterator[Dependency]:
        """Yield those of the parts `#program generate.`, and of the tools that serve them."""
        for source in self.files:
            file = source.file
            for statement in source.statements:
                if file.folder == "tools" or (file.invents and file.is_in_generate_part(statement.original.line)):
                    yield statement.dependency

    def library_reports(self, signature: Signature) -> dict[Signature, str]:
        """Return the names under which library files report with this predicate, each with the file to blame."""
        suspects = [variant for variant in self._variants if variant.may_misuse_a_library]
        return {self.namespaces[variant].name_of(signature): variant.main.path for variant in suspects}

    def locate(self, line: int) -> tuple[RuleFile, int]:
        """Return the file and its own line for a line of the whole program."""
        source = next(source for source in reversed(self.files) if source.lines_before < line)
        return source.file, line - source.lines_before

    def names_for(self, signature: Signature) -> dict[str, str]:
        """Return the names that a predicate goes by in the program, each with the variant that defines it, or ""."""
        names = {}
        for variant, namespace in self.namespaces.items():
            if signature in variant.helpers:
                names[namespace.predicates[signature]] = variant.name
        if not names and signature in self._known_predicates:
            names[signature[0]] = ""
        return names

    @property
    def _known_predicates(self) -> set[Signature]:
        return PUBLIC.union(*(source.parsed.defines for source in self.files))

    @property
    def known_predicates(self) -> list[str]:
        """These are written as in black/2, for a message that suggests one."""
        return [show(signature) for signature in self._known_predicates]

    def readable(self) -> str:
        """Return the same rules with their comments, for people and for plain clingo."""
        sections = []
        read: set[str] = set()
        for source in self.files:
            label = ascii(source.file.label)[1:-1]
            sections.append(f"%%%%%%%% {label}\n\n{source.readable()}\n")
            read.update(show(source.namespace.name_of(signature)) for signature in source.parsed.reads)
        # clingo would remark on each atom that this puzzle gives no rule for.
        declarations = " ".join(f"#defined {name}." for name in sorted(read))
        return "\n".join([*sections, *map(str, self.closing), declarations]) + "\n"
