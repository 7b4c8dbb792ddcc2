"""Parses a rule file into clingo's syntax trees, finds the atoms and variables in them, and builds new ones."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from clingo import Control, MessageCode, SymbolType, ast
from clingo.ast import AST, ASTType, Sign

from ...model.marks import Signature
from ..files.rule_file import RuleFile
from .diagnostics import rule_error

Tree = AST

Role = Literal["derived", "chosen", "read"]
"""What a statement does with an atom. A plain head derives it, and any other head or an `#external` chooses it."""

_START_OF_PROGRAM = ast.Position("<program>", 1, 1)
NOWHERE = ast.Location(_START_OF_PROGRAM, _START_OF_PROGRAM)
"""The location of a statement that stands in no file."""

_WITH_BODY = (ASTType.Rule, ASTType.External, ASTType.Edge, ASTType.Heuristic)
# A variable in one of these nodes is local to it.
_WITH_LOCAL_VARIABLES = (ASTType.ConditionalLiteral, ASTType.BodyAggregateElement)


class Occurrence(NamedTuple):
    """An atom in a statement."""

    holder: AST
    """The literal, or the directive, whose `atom` it is."""
    role: Role
    negated: bool = False
    element: tuple[AST, ...] = ()
    """If it stands in an element of an aggregate or in a conditional literal, these are all the literals of that."""

    @property
    def functions(self) -> list[tuple[Signature, AST]]:
        """Its predicate and its term. A pool such as `p(1;2,3)` has such a pair for each member."""
        return list(_functions(self.holder.atom.symbol, sign=""))


class _Log:
    """Collects the messages of clingo, whose exceptions do not say what is wrong."""

    def __init__(self) -> None:
        self.messages: list[str] = []

    def add(self, code: MessageCode, message: str) -> None:
        self.messages.append(message)


def parse(file: RuleFile, lines_before: int = 0) -> list[AST]:
    """Return a new tree for each statement of a file, which the caller may change.

    Their line numbers are higher by `lines_before`. That gives each file of a program its own range of lines,
    by which a message of clingo can be traced back to it.
    """
    trees: list[AST] = []
    log = _Log()
    try:
        ast.parse_string("\n" * lines_before + file.code.text, trees.append, logger=log.add)
    except RuntimeError as error:
        raise rule_error([*log.messages, str(error)], lambda line: (file, line - lines_before), file) from None
    # The parser starts with a `#program base.` of its own.
    return trees[1:]


def load(control: Control, statements: Iterable[AST]) -> None:
    """Add statements to clingo's program."""
    with ast.ProgramBuilder(control) as builder:
        for statement in statements:
            builder.add(statement)


def as_part(name: str, statements: Iterable[AST]) -> list[AST]:
    """Put the statements below `#program name.`, so that they can be grounded by themselves."""
    return [ast.Program(NOWHERE, name, []), *statements]


def check_safety(file: RuleFile) -> None:
    """Raise an InputError if the file has an unsafe variable or a bad solver option.

    In a whole program, clingo finds these mistakes too late to say which file has them.
    """
    log = _Log()
    try:
        control = Control([*file.header.solver.values(), "--warn=none"], log.add)
        load(control, parse(file))
        # This checks the rules, and grounds none of them.
        control.ground([])
    except RuntimeError as error:
        raise rule_error([*log.messages, str(error)], lambda line: (file, line), file) from None


def _functions(term: AST, sign: str) -> Iterator[tuple[Signature, AST]]:
    """Yield the function terms of an atom. The `sign` is a minus inside a classical negation, and else empty."""
    kind = term.ast_type
    if kind == ASTType.Function:
        signature = (sign + term.name, len(term.arguments))
        yield signature, term
    elif kind == ASTType.UnaryOperation:
        opposite_sign = "" if sign else "-"
        yield from _functions(term.argument, opposite_sign)
    elif kind == ASTType.Pool:
        for member in term.arguments:
            yield from _functions(member, sign)


def occurrences(tree: AST) -> Iterator[Occurrence]:
    """Yield the atoms of a statement: those of its head, and then those of its body."""
    kind = tree.ast_type
    if kind == ASTType.Rule:
        yield from _in_head(tree.head)
    elif kind == ASTType.External:
        yield Occurrence(tree, "chosen")
    elif kind == ASTType.Heuristic:
        yield Occurrence(tree, "read")
    if kind in _WITH_BODY:
        yield from body_occurrences(tree.body)


def body_occurrences(body: Iterable[AST]) -> Iterator[Occurrence]:
    """Yield the atoms of a body, with those in its aggregates."""
    for literal in body:
        if literal.ast_type == ASTType.ConditionalLiteral:
            yield from _in_conditional_literal(literal, "read")
        else:
            yield from _in_literal(literal, "read", element=())


def _in_head(head: AST) -> Iterator[Occurrence]:
    if head.ast_type == ASTType.Literal:
        yield from _in_literal(head, "derived", element=())
    else:
        for element in head_elements(head):
            yield from _in_conditional_literal(element, "chosen")


def head_elements(head: AST) -> list[AST]:
    """Return the conditional literals of a choice, a head aggregate or a disjunction. A plain head has none."""
    kind = head.ast_type
    if kind == ASTType.HeadAggregate:
        return [element.condition for element in head.elements]
    if kind in (ASTType.Aggregate, ASTType.Disjunction):
        return list(head.elements)
    return []


def _in_conditional_literal(conditional: AST, role: Role) -> Iterator[Occurrence]:
    """Yield the atoms of `literal : conditions`. The literal has the given role, and the conditions are only read."""
    literal = conditional.literal
    conditions = list(conditional.condition)
    element = (literal, *conditions)
    yield from _in_literal(literal, role, element)
    for condition in conditions:
        yield from _in_literal(condition, "read", element)


def _in_literal(literal: AST, role: Role, element: tuple[AST, ...]) -> Iterator[Occurrence]:
    atom = literal.atom
    kind = atom.ast_type
    if kind == ASTType.SymbolicAtom:
        is_negated = literal.sign != Sign.NoSign
        # Even in a head, an atom after `not` is only read.
        yield Occurrence(literal, "read" if is_negated else role, is_negated, element)
    elif kind == ASTType.Aggregate:
        for member in atom.elements:
            yield from _in_conditional_literal(member, "read")
    elif kind == ASTType.BodyAggregate:
        for member in atom.elements:
            conditions = tuple(member.condition)
            for condition in conditions:
                yield from _in_literal(condition, "read", conditions)


def children(node: AST) -> list[AST]:
    """Return the nodes straight below this one."""
    found: list[AST] = []
    for key in node.child_keys:
        # An attribute holds one node, a sequence of them, or None.
        value = getattr(node, key)
        if isinstance(value, AST):
            found.append(value)
        elif value is not None:
            found += value
    return found


def walk(root: AST, closed: tuple[ASTType, ...] = ()) -> Iterator[AST]:
    """Yield every node of a tree in reading order, but none inside a node of one of the `closed` types."""
    # Terms may nest deeper than Python can recurse.
    waiting = [root]
    while waiting:
        node = waiting.pop()
        yield node
        # Asking clingo for the type of a node is slow, so that is skipped if no type is closed.
        if not closed or node.ast_type not in closed:
            waiting += reversed(children(node))


def constant_name(term: AST) -> str | None:
    """Return the name of a term that is a constant such as `clues`, or None for any other node."""
    kind = term.ast_type
    if kind == ASTType.SymbolicTerm and term.symbol.type == SymbolType.Function and not term.symbol.arguments:
        name = term.symbol.name
    elif kind == ASTType.Function and not term.arguments:
        name = term.name
    else:
        return None
    # The empty tuple is a function without a name.
    return str(name) or None


def variable_names(*roots: AST, in_pools: bool = True) -> list[str]:
    """Return the names of the global variables in these trees, each once. `in_pools` says whether to look in pools."""
    closed: tuple[ASTType, ...] = _WITH_LOCAL_VARIABLES
    if not in_pools:
        closed += (ASTType.Pool,)
    names = []
    for root in roots:
        names += [node.name for node in walk(root, closed) if node.ast_type == ASTType.Variable]
    return list(dict.fromkeys(names))


def instance_variables(body: Iterable[AST]) -> list[str]:
    """Return the names of the variables that have one value in each ground instance of a body."""
    # A variable in a pool has no value in the other members of the pool.
    return [name for name in variable_names(*body, in_pools=False) if name != "_"]


def atom_of(name: str, arguments: list[AST], location: ast.Location, sign: Sign = Sign.NoSign) -> AST:
    """Build a literal for a head or a body. A name that starts with a minus sign gives a classical negation."""
    term = ast.Function(location, name.removeprefix("-"), arguments, external=False)
    if name.startswith("-"):
        term = ast.UnaryOperation(location, ast.UnaryOperator.Minus, term)
    return ast.Literal(location, sign, ast.SymbolicAtom(term))


def constraint(body: list[AST], location: ast.Location) -> AST:
    """Build the statement `:- Body.`"""
    false = ast.Literal(location, Sign.NoSign, ast.BooleanConstant(value=False))
    return ast.Rule(location, false, body)


def fresh_variables(count: int, location: ast.Location) -> list[AST]:
    """Build the variables X1, X2 and so on."""
    return [ast.Variable(location, f"X{number}") for number in range(1, count + 1)]


def variables_compared_by_size(tree: AST) -> set[str]:
    """Return the variables that a statement compares with <, <=, > or >=, unless it has a string anywhere."""
    names = set()
    for node in walk(tree):
        if node.ast_type == ASTType.SymbolicTerm and node.symbol.type == SymbolType.String:
            return set()
        if node.ast_type == ASTType.Guard and _compares_sizes(node):
            names.update(variable_names(node.term))
        if node.ast_type == ASTType.Comparison and _compares_sizes(node.guards[0]):
            names.update(variable_names(node.term))
    return names


def _compares_sizes(guard: AST) -> bool:
    return guard.comparison not in (ast.ComparisonOperator.Equal, ast.ComparisonOperator.NotEqual)
