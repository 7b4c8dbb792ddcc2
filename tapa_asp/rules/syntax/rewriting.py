"""Small changes to the statements of a rule file, and the few statements that a program adds to those of its files."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping

from clingo import Function, ast
from clingo.ast import AST, ASTType

from ...model.marks import Signature
from . import trees
from .parsed_file import Atom, Statement, constant_terms
from .trees import NOWHERE

# A shipped rule has `not off(Rule)` or `not changed(Rule)` in its body, so that a variant can take its place.
_GUARDS = (("off", 1), ("changed", 1))
_STRING_OR_VARIABLE = re.compile(r""""(?:\\.|[^"\\])*"|(?<![\w'])(?P<variable>_*[A-Z][\w']*)""")


def rename(statement: Statement, tree: AST, predicates: Mapping[Signature, str], constants: Mapping[str, str]) -> bool:
    """Give predicates and constants their new names in a fresh tree of the statement. Return whether it changed."""
    has_new_constants = _rename_constants(statement, tree, predicates, constants)
    has_new_predicates = _rename_predicates(statement, tree, predicates)
    return has_new_constants or has_new_predicates


def _rename_constants(
    statement: Statement, tree: AST, helpers: Collection[Signature], new_names: Mapping[str, str]
) -> bool:
    if not new_names:
        return False
    uses = [(name, node) for name, node in constant_terms(tree, helpers) if name in new_names]
    if statement.kind == "constant" and tree.name in new_names:
        uses.append((tree.name, tree))
    for name, node in uses:
        if node.ast_type == ASTType.SymbolicTerm:
            node.symbol = Function(new_names[name])
        else:
            node.name = new_names[name]
    return bool(uses)


def _rename_predicates(statement: Statement, tree: AST, new_names: Mapping[Signature, str]) -> bool:
    def name_for(signature: Signature) -> str:
        return new_names.get(signature, signature[0])

    # Walking a tree is slow, and most statements keep all their names.
    if all(name_for(atom.signature) == atom.signature[0] for atom in statement.atoms):
        return False
    functions = []
    for occurrence in trees.occurrences(tree):
        functions += occurrence.functions
    for signature, term in functions:
        # The minus sign of classical negation is a node of its own, around the term.
        term.name = name_for(signature).removeprefix("-")
    return True


def without_idle_guards(statement: Statement, tree: AST, changes: Collection[str]) -> AST:
    """Return the tree without each guard such as `not off(Rule)` whose rule is not among the changes.

    Such a guard always holds, but it still slows the grounding down.
    """
    idle = {f"not {atom.term}" for atom in statement.atoms if _is_guard(atom) and atom.key not in changes}
    if not idle:
        return tree
    return tree.update(body=[literal for literal in tree.body if str(literal) not in idle])


def _is_guard(atom: Atom) -> bool:
    return atom.signature in _GUARDS and atom.negated and not atom.nested and bool(atom.key)


def closing(changes: Iterable[str], answers: Mapping[Signature, str], shown: Iterable[Signature]) -> Iterator[AST]:
    """Yield the statements that end a program.

    - Each of the `changes` gets a fact `changed(Name).`
    - Each of the `answers` gets a rule such as `answer(link(X1,X2,X3,X4)) :- link(X1,X2,X3,X4).` The key is the
      predicate as the program calls it, and the value is the name that its rule file gave it.
    - Each predicate that is `shown` gets a `#show` statement.
    """
    for name in sorted(changes):
        constant = ast.Function(NOWHERE, name, [], external=False)
        yield ast.Rule(NOWHERE, trees.atom_of("changed", [constant], NOWHERE), [])
    for (name, arity), declared_name in answers.items():
        variables = trees.fresh_variables(arity, NOWHERE)
        mark = ast.Function(NOWHERE, declared_name, variables, external=False)
        yield ast.Rule(NOWHERE, trees.atom_of("answer", [mark], NOWHERE), [trees.atom_of(name, variables, NOWHERE)])
    for name, arity in shown:
        yield ast.ShowSignature(NOWHERE, name, arity, positive=True)


def printed(tree: AST) -> str:
    """Write a changed statement so that clingo can parse it.

    Renaming may give the members of a pool different names, as in (p(1);q(1,2)), which has no syntax.
    """
    has_mixed_pool = any(len({name for (name, _), _ in found.functions}) > 1 for found in trees.occurrences(tree))
    return " ".join(map(str, tree.unpool())) if has_mixed_pool else str(tree)


def with_numbered_variables(text: str) -> str:
    """Return the text of a statement with its variables called V0, V1 and so on, in the order in which they stand."""
    numbers: dict[str, int] = {}

    def numbered(match: re.Match[str]) -> str:
        if not match["variable"]:
            return match[0]
        return f"V{numbers.setdefault(match[0], len(numbers))}"

    return _STRING_OR_VARIABLE.sub(numbered, text)
