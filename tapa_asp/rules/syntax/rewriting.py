"""Small changes to statements, and the few that a program adds to its rule files."""

from collections.abc import Collection, Iterable, Iterator, Mapping

from clingo import Function, ast
from clingo.ast import AST, ASTType

from ...model.marks import Signature
from . import trees
from .outline import Statement, constant_terms

_NOWHERE = ast.Location(*[ast.Position("<program>", 1, 1)] * 2)


def rename(statement: Statement, tree: AST, predicates: Mapping[Signature, str], constants: Mapping[str, str]) -> bool:
    """Changes a fresh tree of the statement, and says whether there was anything to change."""
    terms = [
        (name, term) for name, term in (constant_terms(tree, predicates) if constants else ()) if name in constants
    ]
    terms += [(tree.name, tree)] if statement.kind == "constant" and tree.name in constants else []
    for name, term in terms:
        if term.ast_type == ASTType.SymbolicTerm:
            term.symbol = Function(constants[name])
        else:
            term.name = constants[name]
    if all(predicates.get(atom.signature, atom.signature[0]) == atom.signature[0] for atom in statement.atoms):
        return bool(terms)
    for signature, term in [function for found in trees.occurrences(tree) for function in found.functions]:
        term.name = predicates.get(signature, signature[0]).removeprefix("-")
    return True


def without_idle_guards(statement: Statement, tree: AST, changes: Collection[str]) -> AST:
    """A guard such as `not off(Rule)` costs time, even when nobody can have switched the rule off."""
    guards = (a for a in statement.atoms if a.signature in (("off", 1), ("changed", 1)) and not a.nested)
    idle = {f"not {atom.term}" for atom in guards if atom.key and atom.negated and atom.key not in changes}
    return tree.update(body=[literal for literal in tree.body if str(literal) not in idle]) if idle else tree


def closing(changes: Iterable[str], answers: Mapping[Signature, str], shown: Iterable[Signature]) -> Iterator[AST]:
    """`answers` has each predicate of the answer, with the name that its file gave it."""
    for name in sorted(changes):
        yield ast.Rule(_NOWHERE, trees.atom_of("changed", [ast.Function(_NOWHERE, name, [], 0)], _NOWHERE), [])
    for (name, arity), declared in answers.items():
        variables = trees.fresh_variables(arity, _NOWHERE)
        mark = trees.atom_of("answer", [ast.Function(_NOWHERE, declared, variables, 0)], _NOWHERE)
        yield ast.Rule(_NOWHERE, mark, [trees.atom_of(name, variables, _NOWHERE)])
    yield from (ast.ShowSignature(_NOWHERE, name, arity, 1) for name, arity in shown)
