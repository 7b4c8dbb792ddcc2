"""Rewrites whatever can forbid a shading so that it can be switched on alone, and says where it is broken.

`:- Body.` becomes `_broken(Number, Clue, Variables) :- Body.`; asp/tools/switches.lp does the rest.
A statement that forbids in no such plain way may be waived: `{ _broken(...) } :- Body.`, and it holds unless it is.
"""

from collections.abc import Collection, Iterator, Sequence

from clingo import Function, Number, String, ast
from clingo.ast import AST, ASTType, Sign

from ...model.marks import Signature
from ..vocabulary import ABOUT_A_CLUE, SHADING
from . import heads, trees


class Switcher:
    def __init__(self, number: int, per_clue: bool, placed: Collection[Signature] | None) -> None:
        """`placed` are the answer's own predicates about cells, or None if nobody asks where a rule is broken."""
        self._number, self._per_clue, self._placed = number, per_clue, placed

    def rewritten(self, tree: AST, loops: bool) -> list[AST] | None:
        """None if the statement forbids nothing. `loops` says that its head rests on its own absence."""
        if tree.ast_type == ASTType.Edge:
            return self._waivable(tree)
        derivation, violation = heads.split(tree)
        waive = derivation is not None and (loops or heads.may_be_empty(derivation))
        if violation is None and not waive:
            return None
        parts = [] if derivation is None else self._waivable(derivation) if waive else [derivation]
        if violation is not None:
            broken = self._broken(violation, tree.location)
            parts += [ast.Rule(tree.location, broken, violation), *self._places(broken, violation)]
        return parts

    def _waivable(self, tree: AST) -> list[AST]:
        body, location = list(tree.body), tree.location
        broken = self._broken(body, location)
        waiver = ast.Aggregate(location, None, [ast.ConditionalLiteral(location, broken, [])], None)
        unless_waived = tree.update(body=[*body, broken.update(sign=Sign.Negation)])
        return [ast.Rule(location, waiver, body), unless_waived, *self._places(broken, body)]

    def _broken(self, body: list[AST], location: ast.Location) -> AST:
        # A variable in a pool has no value in the other members of the pool.
        names = [name for name in trees.variable_names(*body, in_pools=False) if name != "_"]
        values = [ast.SymbolicTerm(location, String(" ".join(names))), *(ast.Variable(location, n) for n in names)]
        clue = ast.SymbolicTerm(location, Function("none"))
        for found, cell in _cells(body, [("clue", 2)]) if self._per_clue else ():
            if not (found.negated or found.element):
                clue = ast.Function(location, "", cell, 0)
                break
        number = ast.SymbolicTerm(location, Number(self._number))
        return trees.atom_of("_broken", [number, clue, ast.Function(location, "", values, 0)], location)

    def _places(self, broken: AST, body: list[AST]) -> Iterator[AST]:
        if self._placed is None:
            return
        location, (number, _, values) = broken.location, broken.atom.symbol.arguments
        instance = trees.atom_of("_broken", [number, ast.Variable(location, "_"), values], location)
        all_bound = len(trees.variable_names(*body)) == len(trees.variable_names(*body, in_pools=False))
        for found, cell in _cells(body, {*SHADING, *ABOUT_A_CLUE, *self._placed}):
            if all_bound or not found.element:
                yield ast.Rule(location, trees.atom_of("_at", [number, *cell], location), [instance, *found.element])


def _cells(body: list[AST], signatures: Collection[Signature]) -> Iterator[tuple[trees.Occurrence, list[AST]]]:
    """The atoms of these predicates whose first two arguments name one cell."""
    for found in trees.body_occurrences(body):
        (signature, term), *more = found.functions
        cell = list(term.arguments)[:2]
        if not more and len(cell) == 2 and signature in signatures and _is_definite(cell):
            yield found, cell


def _is_definite(terms: Sequence[AST]) -> bool:
    nodes = [node for term in terms for node in trees.walk(term)]
    has_many = any(node.ast_type in (ASTType.Pool, ASTType.Interval) for node in nodes)
    return not has_many and "_" not in trees.variable_names(*terms)
