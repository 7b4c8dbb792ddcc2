"""Joins the chosen rule files into one program for clingo."""

from collections.abc import Iterator
from functools import cached_property
from itertools import starmap
from typing import NamedTuple

from ...model.marks import Signature
from ..files.rule_file import RuleFile
from ..syntax import heads, rewriting
from ..syntax.outline import outline
from ..syntax.switches import Switcher
from ..syntax.trees import Tree
from ..vocabulary import BAD_INPUT, DRAWING, INTERNAL_FACTS, LIBRARY_FAULT, MISUSE, PUBLIC, SHADING, TRUE_ITEMS, show
from . import namespaces
from .conditions import condition
from .dependencies import Dependencies, Flow, Node
from .member import Entry, Member
from .namespaces import Namespace
from .rule_set import RuleSet
from .selection import Allowance, Contents, Purpose, Selection, applies
from .wording import Rule, rule_of

# Helper atoms never multiply a count. The 2 keeps choices from one model to the next.
_PROJECTION = "--project=show,2"


class Source(NamedTuple):
    """A statement of a rule file, and what it becomes in the program."""

    member: Member
    entry: Entry
    trees: list[Tree]
    rule: int | None
    """Its number among the program's `rules`, if it is one."""


class Program:
    def __init__(self, rules: RuleSet, purpose: Purpose, contents: Contents, allowance: Allowance) -> None:
        self.purpose, self._variants = purpose, rules.variants
        self.selection = selection = Selection(rules, purpose, contents, allowance)
        core = list(map(outline, selection.core))
        companions = {variant: list(map(outline, files)) for variant, files in selection.companions.items()}
        taken = PUBLIC.union(INTERNAL_FACTS, *(file.defines | file.reads for file in core))
        self.namespaces = namespaces.assign(rules, companions, taken)
        self.members: list[Member] = []
        lines = 0
        of_variants = ((v, [*map(outline, selection.rules_of[v]), *companions[v]]) for v in rules.variants)
        for variant, files in [(None, core), *of_variants]:
            for file in files:
                self.members.append(Member(file, variant, self.namespaces[variant] if variant else Namespace(), lines))
                lines += file.file.source.text.count("\n") + 2
        for file in starmap(condition, enumerate(purpose.conditions)):
            names = {signature: name for signature in file.reads for name in self.names_for(signature)}
            self.members.append(Member(file, None, Namespace(names), lines))
            lines += file.file.source.text.count("\n") + 2
        self._answers = {self.namespaces[v].name_of(name): name[0] for v in rules.variants for name in v.answers}
        self.solution: set[Node] = {("black", 2), *self._answers}
        flows = [entry.flow for member in self.members for entry in member.entries]
        self.dependencies = Dependencies(flows)
        self._unseen = {*DRAWING, *TRUE_ITEMS, BAD_INPUT}.difference(purpose.reads, *(flow.reads for flow in flows))
        self._unseen |= {*purpose.unused, MISUSE, LIBRARY_FAULT}
        self.reads_holes = ("hole", 2) in {*purpose.reads}.union(*(member.outline.reads for member in self.members))
        """A window has thousands."""
        self._kept: set[Node] | None = None
        if purpose.constraints == "off":
            self._kept = self.dependencies.below([*purpose.reads, *self.solution])
            self.dependencies = Dependencies(flow for flow in flows if self._kept.intersection(flow.heads))
        self.is_settled = self.dependencies.is_settled_by({*self.solution, *purpose.assumed})
        settings = {name: option for member in self.members for name, option in member.file.header.solver.items()}
        if any(entry.statement.kind == "edge" for member in self.members for entry in member.entries):
            # In a second round of merging equivalent atoms, clingo 5.8 can get the condition of an #edge wrong.
            settings["eq"] = "--eq=0"
        projection = [] if self.is_settled and allowance.may_skip_projection else [_PROJECTION]
        self.options = [*projection, "--warn=no-atom-undefined", *settings.values()]
        self.rules: list[Rule] = []
        """In a switchable program: those that can forbid something, and those that define marks."""
        self.definers: dict[Signature, list[int]] = {}
        """The numbers of the latter, by their predicate."""
        self.sources = list(self._sources())
        self.closing = list(self._closing())
        self.statements = [*(tree for source in self.sources for tree in source.trees), *self.closing]

    def library_reports(self, signature: Signature) -> dict[Signature, str]:
        """Return the names under which library files report with this predicate, each with the file to blame."""
        suspects = [variant for variant in self.namespaces if variant.may_misuse_a_library]
        return {self.namespaces[variant].name_of(signature): variant.main.path for variant in suspects}

    def _sources(self) -> Iterator[Source]:
        loops = self.dependencies.in_unsteady_loops() if self.purpose.constraints.startswith("switchable") else None
        for member in self.members:
            for entry in member.entries:
                if entry.tree is not None and not (member.file.shipped and self._is_idle(member, entry)):
                    number = len(self.rules)
                    trees = self._trees(member, entry, entry.tree, loops)
                    yield Source(member, entry, trees, number if len(self.rules) > number else None)

    def _trees(self, member: Member, entry: Entry, tree: Tree, loops: set[Node] | None) -> list[Tree]:
        if self.purpose.constraints == "without a wall":
            return [tree] if self._is_about_the_layout(entry.flow) else []
        if self._kept is not None:
            is_kept = entry.statement.kind == "constant" or not self._kept.isdisjoint(entry.flow.heads)
            return heads.without_demands(tree) if is_kept else []
        if loops is not None and (switched := self._switched(member, entry, tree, loops)):
            return switched
        return [
            tree if member.variant else rewriting.without_idle_guards(entry.statement, tree, self.selection.changes)
        ]

    def _is_about_the_layout(self, flow: Flow) -> bool:
        return self.dependencies.below([*flow.heads, *flow.reads]).isdisjoint(self._left_to_the_solver)

    @cached_property
    def _left_to_the_solver(self) -> set[Node]:
        """The answer, the clues, and each free choice that the inventing of a layout does not rest on."""
        chosen = {head for x in self.members for entry in x.entries if entry.flow.chooses for head in entry.flow.heads}
        inventing = (node for flow in self.inventing_flows for node in (*flow.heads, *flow.reads))
        return {*SHADING, *self.solution, ("clue", 2)} | chosen - self.dependencies.below(inventing)

    @property
    def inventing_flows(self) -> Iterator[Flow]:
        """Of the parts `#program generate.`, and of the tools that serve them."""
        for member in self.members:
            file = member.file
            for entry in member.entries if file.invents or file.folder == "tools" else ():
                if file.folder == "tools" or file.is_in_generate_part(entry.statement.line):
                    yield entry.flow

    def _is_idle(self, member: Member, entry: Entry) -> bool:
        """For a shipped statement. Leaving it out saves the time to ground it."""
        if member.variant and any(atom.signature == MISUSE for atom in entry.statement.atoms):
            return not member.variant.may_misuse_a_library
        if member.variant and any(atom.signature == LIBRARY_FAULT for atom in entry.statement.atoms):
            return not (self.purpose.finds_faults and member.variant.may_misuse_a_library)
        is_unused = bool(entry.flow.heads) and self._unseen.issuperset(entry.flow.heads)
        return is_unused or not applies(entry.statement, self.selection.changes)

    def _switched(self, member: Member, entry: Entry, tree: Tree, loops: set[Node]) -> list[Tree] | None:
        is_a_word = entry.flow.heads and not member.variant
        if entry.statement.kind not in ("rule", "edge") or member.file.folder == "tools" or is_a_word:
            return None
        rule, number = rule_of(entry.statement, member, self._variants), len(self.rules)
        placed = self._answers if self.purpose.constraints.endswith("places") else None
        switcher = Switcher(number, rule.name != "white_clues", placed)
        switched = switcher.rewritten(tree, not loops.isdisjoint(entry.flow.heads))
        defined = [(name, arity) for (own, arity), name in self._answers.items() if (own, arity) in entry.flow.heads]
        for signature in defined:
            self.definers.setdefault(signature, []).append(number)
        self.rules += [rule] if switched or defined else []
        return switched

    def _closing(self) -> Iterator[Tree]:
        solution = [("black", 2), *([("answer", 1)] if self._answers else [])]
        shown = [self.purpose.shown] if self.purpose.shown else solution
        return rewriting.closing(self.selection.changes, self._answers, shown)

    def locate(self, line: int) -> tuple[RuleFile, int]:
        member = next(member for member in reversed(self.members) if member.lines_before < line)
        return member.file, line - member.lines_before

    def names_for(self, signature: Signature) -> dict[str, str]:
        """The names that a predicate goes by in the program, each with the variant that defines it."""
        found = {space.predicates[signature]: v.name for v, space in self.namespaces.items() if signature in v.helpers}
        in_core = signature in PUBLIC or any(signature in member.outline.defines for member in self.members)
        return found or ({signature[0]: ""} if in_core else {})

    def readable(self) -> str:
        """The same rules with their comments, for people and for plain clingo."""
        parts, read = [], set[str]()
        for member in self.members:
            parts.append(f"%%%%%%%% {ascii(member.file.label)[1:-1]}\n\n{member.readable()}\n")
            read.update(map(show, map(member.namespace.name_of, member.outline.reads)))
        # clingo would remark on each atom that this puzzle gives no rule for.
        declared = " ".join(f"#defined {name}." for name in sorted(read))
        return "\n".join([*parts, *map(str, self._closing()), declared]) + "\n"

    @property
    def known_predicates(self) -> list[str]:
        return [show(name) for name in PUBLIC.union(*(member.outline.defines for member in self.members))]
