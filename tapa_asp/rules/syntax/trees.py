"""clingo's syntax trees, and where the atoms, constants and variables stand in them."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from clingo import Control, SymbolType, ast
from clingo.ast import AST, ASTType, Sign

from ...model.marks import Signature
from ..files.rule_file import RuleFile
from .diagnostics import rule_error

Tree = AST

Role = Literal["derived", "chosen", "read"]
"""What a statement does with an atom. Only a plain head derives it; any other head leaves room for choice."""

_WITH_BODY = (ASTType.Rule, ASTType.External, ASTType.Edge, ASTType.Heuristic)


class Occurrence(NamedTuple):
    """An atom in a statement."""

    holder: AST
    """The literal, or the directive, whose `atom` it is."""
    role: Role
    negated: bool = False
    element: tuple[AST, ...] = ()
    """Inside an aggregate or a conditional literal: all literals of that element."""

    @property
    def functions(self) -> list[tuple[Signature, AST]]:
        """A term for each member of a pool."""
        return list(_functions(self.holder.atom.symbol, ""))


def parse(file: RuleFile, lines_before: int = 0) -> list[AST]:
    """New trees, which the caller may change. Their lines are counted on from `lines_before`."""
    trees: list[AST] = []
    messages: list[str] = []
    try:
        ast.parse_string("\n" * lines_before + file.code.text, trees.append, logger=lambda _, m: messages.append(m))
    except RuntimeError as error:
        raise rule_error([*messages, str(error)], lambda line: (file, line - lines_before), file) from None
    # The parser starts with a `#program base.` of its own.
    return trees[1:]


def load(control: Control, statements: Iterable[AST]) -> None:
    with ast.ProgramBuilder(control) as builder:
        for statement in statements:
            builder.add(statement)


def as_part(name: str, statements: Iterable[AST]) -> list[AST]:
    """So that they can be grounded by themselves."""
    nowhere = ast.Location(*[ast.Position("<program>", 1, 1)] * 2)
    return [ast.Program(nowhere, name, []), *statements]


def check_safety(file: RuleFile) -> None:
    """In a whole program, clingo finds these mistakes too late to say whose they are."""
    messages: list[str] = []
    try:
        control = Control([*file.header.solver.values(), "--warn=none"], lambda _, message: messages.append(message))
        load(control, parse(file))
        control.ground([])
    except RuntimeError as error:
        raise rule_error([*messages, str(error)], lambda line: (file, line), file) from None


def _functions(term: AST, sign: str) -> Iterator[tuple[Signature, AST]]:
    kind = term.ast_type
    if kind == ASTType.Function:
        yield (sign + term.name, len(term.arguments)), term
    elif kind == ASTType.UnaryOperation:
        yield from _functions(term.argument, "" if sign else "-")
    elif kind == ASTType.Pool:
        for member in term.arguments:
            yield from _functions(member, sign)


def occurrences(tree: AST) -> Iterator[Occurrence]:
    kind = tree.ast_type
    if kind == ASTType.Rule:
        yield from _head_occurrences(tree.head)
    elif kind in (ASTType.External, ASTType.Heuristic):
        yield Occurrence(tree, "chosen" if kind == ASTType.External else "read")
    if kind in _WITH_BODY:
        yield from body_occurrences(tree.body)


def body_occurrences(body: Iterable[AST]) -> Iterator[Occurrence]:
    for literal in body:
        if literal.ast_type == ASTType.ConditionalLiteral:
            yield from _in_element(literal, "read")
        else:
            yield from _in_literal(literal, "read", ())


def _head_occurrences(head: AST) -> Iterator[Occurrence]:
    if head.ast_type == ASTType.Literal:
        yield from _in_literal(head, "derived", ())
    for element in head_elements(head):
        yield from _in_element(element, "chosen")


def head_elements(head: AST) -> list[AST]:
    """The conditional literals of a choice, a head aggregate or a disjunction."""
    kind = head.ast_type
    if kind == ASTType.HeadAggregate:
        return [element.condition for element in head.elements]
    return list(head.elements) if kind in (ASTType.Aggregate, ASTType.Disjunction) else []


def _in_element(element: AST, role: Role) -> Iterator[Occurrence]:
    literals = (element.literal, *element.condition)
    for position, literal in enumerate(literals):
        yield from _in_literal(literal, "read" if position else role, literals)


def _in_literal(literal: AST, role: Role, element: tuple[AST, ...]) -> Iterator[Occurrence]:
    atom = literal.atom
    kind = atom.ast_type
    if kind == ASTType.SymbolicAtom:
        negated = literal.sign != Sign.NoSign
        yield Occurrence(literal, "read" if negated else role, negated, element)
    elif kind == ASTType.Aggregate:
        for member in atom.elements:
            yield from _in_element(member, "read")
    elif kind == ASTType.BodyAggregate:
        for member in atom.elements:
            literals = tuple(member.condition)
            for inner in literals:
                yield from _in_literal(inner, "read", literals)


def children(node: AST) -> list[AST]:
    found: list[AST] = []
    for key in node.child_keys:
        value = getattr(node, key)
        found += [value] if isinstance(value, AST) else value or ()
    return found


def walk(root: AST, closed: tuple[ASTType, ...] = ()) -> Iterator[AST]:
    """Every node, in reading order, but none inside a node of a closed type. Terms may nest too deep to recurse."""
    waiting = [root]
    while waiting:
        yield (node := waiting.pop())
        if not closed or node.ast_type not in closed:
            waiting += reversed(children(node))


def constant_name(term: AST) -> str | None:
    kind = term.ast_type
    if kind == ASTType.SymbolicTerm and term.symbol.type == SymbolType.Function and not term.symbol.arguments:
        return str(term.symbol.name) or None
    return str(term.name) or None if kind == ASTType.Function and not term.arguments else None


def variable_names(*roots: AST, in_pools: bool = True) -> list[str]:
    """Those outside aggregate elements and conditional literals."""
    closed = (ASTType.ConditionalLiteral, ASTType.BodyAggregateElement, *(() if in_pools else (ASTType.Pool,)))
    nodes = (node for root in roots for node in walk(root, closed))
    return list(dict.fromkeys(node.name for node in nodes if node.ast_type == ASTType.Variable))


def atom_of(name: str, arguments: list[AST], location: ast.Location, sign: Sign = Sign.NoSign) -> AST:
    function = ast.Function(location, name.removeprefix("-"), arguments, 0)
    term = ast.UnaryOperation(location, ast.UnaryOperator.Minus, function) if name[0] == "-" else function
    return ast.Literal(location, sign, ast.SymbolicAtom(term))


def constraint(body: list[AST], location: ast.Location) -> AST:
    return ast.Rule(location, ast.Literal(location, Sign.NoSign, ast.BooleanConstant(0)), body)


def fresh_variables(count: int, location: ast.Location) -> list[AST]:
    return [ast.Variable(location, f"X{number}") for number in range(1, count + 1)]
