"""Rewrites a statement that can forbid a shading, so that it can be switched on alone and says where it is broken.

A constraint `:- Body.` becomes `_broken(Number, Clue, Variables) :- Body.`, and asp/tools/switches.lp does the rest.

Some statements forbid a shading in a less plain way, as `#edge` does. The solver may waive one of those, by choosing
`{ _broken(...) } :- Body.` The statement itself then holds only where it is not waived.
"""

from collections.abc import Collection, Iterator, Sequence

from clingo import Function, Number, String, ast
from clingo.ast import AST, ASTType, Sign

from ...model.marks import Signature
from ..vocabulary import ABOUT_A_CLUE, SHADING
from . import heads, trees


class Switcher:
    """Rewrites the statements that belong to one switch."""

    def __init__(self, number: int, per_clue: bool, placed: Collection[Signature] | None) -> None:
        """The `number` stands for the switch in `_broken`. With `per_clue`, there is a switch for each clue.

        `placed` has the predicates of the marks that stand in cells. It is None if nobody asks where a rule is broken.
        """
        self._number = number
        self._per_clue = per_clue
        self._placed = placed

    def rewritten(self, tree: AST, loops: bool) -> list[AST] | None:
        """Return the statements that replace this one, or None if it forbids nothing.

        `loops` says that its head depends on its own negation, as in `p :- q, not p.`, which forbids q.
        """
        if tree.ast_type == ASTType.Edge:
            return self._waivable(tree)
        derivation, violation = heads.split(tree)
        statements = []
        if derivation is not None:
            if loops or heads.may_be_empty(derivation):
                statements += self._waivable(derivation)
            elif violation is None:
                return None
            else:
                statements.append(derivation)
        if violation is not None:
            broken = self._broken_atom(violation, tree.location)
            statements.append(ast.Rule(tree.location, broken, violation))
            statements += self._rules_for_places(broken, violation)
        return statements or None

    def _waivable(self, tree: AST) -> list[AST]:
        """Return the choice to waive a statement, the statement for where it is not waived, and where that is."""
        body = list(tree.body)
        location = tree.location
        broken = self._broken_atom(body, location)
        choice = ast.Aggregate(location, None, [ast.ConditionalLiteral(location, broken, [])], None)
        unless_waived = tree.update(body=[*body, broken.update(sign=Sign.Negation)])
        return [ast.Rule(location, choice, body), unless_waived, *self._rules_for_places(broken, body)]

    def _broken_atom(self, body: list[AST], location: ast.Location) -> AST:
        """Return `_broken(Number, Clue, Variables)`. Its last argument has a string of the names, and their values."""
        names = trees.instance_variables(body)
        label = ast.SymbolicTerm(location, String(" ".join(names)))
        variables = [ast.Variable(location, name) for name in names]
        number = ast.SymbolicTerm(location, Number(self._number))
        clue = self._clue_term(body, location)
        return trees.atom_of("_broken", [number, clue, _tuple_of([label, *variables], location)], location)

    def _clue_term(self, body: list[AST], location: ast.Location) -> AST:
        """Return the cell `(R,C)` of the clue that a body is about, or else the constant `none`."""
        if self._per_clue:
            for occurrence, cell in _atoms_with_cells(body, [("clue", 2)]):
                if not occurrence.negated and not occurrence.element:
                    return _tuple_of(cell, location)
        return ast.SymbolicTerm(location, Function("none"))

    def _rules_for_places(self, broken: AST, body: list[AST]) -> Iterator[AST]:
        """Yield a rule `_at(Number, R, C) :- _broken(...).` for each cell that the body is about."""
        if self._placed is None:
            return
        location = broken.location
        number, _, variables = broken.atom.symbol.arguments
        is_broken = trees.atom_of("_broken", [number, ast.Variable(location, "_"), variables], location)
        # `_broken` leaves out a variable that stands only in a pool, and an element of an aggregate may need its value.
        has_all_variables = len(trees.variable_names(*body)) == len(trees.variable_names(*body, in_pools=False))
        for occurrence, cell in _atoms_with_cells(body, {*SHADING, *ABOUT_A_CLUE, *self._placed}):
            if has_all_variables or not occurrence.element:
                head = trees.atom_of("_at", [number, *cell], location)
                yield ast.Rule(location, head, [is_broken, *occurrence.element])


def _tuple_of(terms: list[AST], location: ast.Location) -> AST:
    # To clingo, a tuple is a function without a name.
    return ast.Function(location, "", terms, external=False)


def _atoms_with_cells(
    body: list[AST], signatures: Collection[Signature]
) -> Iterator[tuple[trees.Occurrence, list[AST]]]:
    """Yield each atom of these predicates whose first two arguments name just one cell, with those arguments."""
    for occurrence in trees.body_occurrences(body):
        functions = occurrence.functions
        if len(functions) > 1:
            continue
        signature, term = functions[0]
        cell = list(term.arguments)[:2]
        if signature in signatures and len(cell) == 2 and _has_one_value(cell):
            yield occurrence, cell


def _has_one_value(terms: Sequence[AST]) -> bool:
    """Tell whether the terms are free of pools, intervals and anonymous variables."""
    for term in terms:
        if any(node.ast_type in (ASTType.Pool, ASTType.Interval) for node in trees.walk(term)):
            return False
    return "_" not in trees.variable_names(*terms)
