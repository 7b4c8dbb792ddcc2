"""What the head of a rule derives, and what it demands."""

from typing import NamedTuple

from clingo import ast
from clingo.ast import AST, ASTType, Sign

from ..vocabulary import SHADING
from . import trees

_OPPOSITE = {Sign.NoSign: Sign.Negation, Sign.Negation: Sign.DoubleNegation, Sign.DoubleNegation: Sign.Negation}


class Split(NamedTuple):
    """Two statements that together say what one rule said."""

    derivation: AST | None
    violation: list[AST] | None
    """The body of a constraint."""


def demand_colours(rule: AST) -> None:
    """Any cell may be shaded, so to derive a colour is to demand it. Rewrites the head to say just that."""
    head = rule.head
    elements = trees.head_elements(head)
    if head.ast_type == ASTType.Literal:
        _demand(head, counted=False)
    for element in elements:
        _demand(element.literal, counted=head.ast_type != ASTType.Disjunction)


def _demand(literal: AST, counted: bool) -> None:
    if not _derives(literal):
        return
    functions = trees.Occurrence(literal, "derived").functions
    if not all(signature in SHADING for signature, _ in functions):
        return
    literal.sign = Sign.DoubleNegation
    if functions[0][1].name == "white" and not counted:
        # That asks nothing of a position off the grid.
        literal.sign = Sign.Negation
        for _, term in functions:
            term.name = "black"


def _derives(literal: AST) -> bool:
    return bool(literal.sign == Sign.NoSign and literal.atom.ast_type == ASTType.SymbolicAtom)


def split(rule: AST) -> Split:
    head, body = rule.head, list(rule.body)
    kind = head.ast_type
    if kind == ASTType.Literal:
        if _derives(head):
            return Split(rule, None)
        is_false = head.atom.ast_type == ASTType.BooleanConstant and not head.atom.value and head.sign == Sign.NoSign
        return Split(None, body if is_false else [*body, _opposite(head)])
    derives = any(_derives(element.literal) for element in trees.head_elements(head))
    if kind == ASTType.Disjunction:
        return Split(rule, None) if derives else Split(None, [*body, *map(_opposite_element, head.elements)])
    choice = rule.update(head=head.update(left_guard=None, right_guard=None)) if derives else None
    if head.left_guard is None and head.right_guard is None:
        return Split(choice, None)
    return Split(choice, [*body, ast.Literal(head.location, Sign.Negation, _in_a_body(head))])


def without_demands(statement: AST) -> list[AST]:
    derivation = split(statement).derivation if statement.ast_type == ASTType.Rule else statement
    return [] if derivation is None else [derivation]


def may_be_empty(rule: AST) -> bool:
    """A disjunction that may have nothing to derive forbids its body."""
    head = rule.head
    return head.ast_type == ASTType.Disjunction and not any(
        _derives(e.literal) and not e.condition for e in head.elements
    )


def _opposite(literal: AST) -> AST:
    return literal.update(sign=_OPPOSITE[Sign(literal.sign)])


def _opposite_element(element: AST) -> AST:
    return element.update(literal=_opposite(element.literal)) if element.condition else _opposite(element.literal)


def _in_a_body(aggregate: AST) -> AST:
    if aggregate.ast_type == ASTType.Aggregate:
        return aggregate
    elements = [
        ast.BodyAggregateElement(element.terms, [element.condition.literal, *element.condition.condition])
        for element in aggregate.elements
    ]
    return ast.BodyAggregate(
        aggregate.location, aggregate.left_guard, aggregate.function, elements, aggregate.right_guard
    )
