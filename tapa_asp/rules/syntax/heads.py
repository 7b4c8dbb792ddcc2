"""Separates what the head of a rule derives from what it demands.

The head of `1 { star(R,C) : col(C) } 1 :- row(R).` does both: it lets stars be derived, and it demands one in each row.
"""

from typing import NamedTuple

from clingo import ast
from clingo.ast import AST, ASTType, Sign

from ..vocabulary import SHADING
from . import trees

_OPPOSITE = {Sign.NoSign: Sign.Negation, Sign.Negation: Sign.DoubleNegation, Sign.DoubleNegation: Sign.Negation}


class Split(NamedTuple):
    """A rule and a constraint that together say what one rule said. Either may be missing."""

    derivation: AST | None
    """The rule that derives the same atoms."""
    violation: list[AST] | None
    """The body of the constraint."""


def demand_colours(rule: AST) -> None:
    """Change each `black` and `white` in the head of a rule, so that it is demanded and no longer derived.

    The base rules already let any cell have either colour. So the rule keeps its meaning, and defines neither.
    """
    head = rule.head
    if head.ast_type == ASTType.Literal:
        _demand_colour(head, is_counted=False)
    for element in trees.head_elements(head):
        _demand_colour(element.literal, is_counted=head.ast_type != ASTType.Disjunction)


def _demand_colour(literal: AST, is_counted: bool) -> None:
    """Change one literal of a head, if it derives a colour. `is_counted` says that it stands in an aggregate."""
    if not _derives(literal):
        return
    functions = trees.Occurrence(literal, "derived").functions
    if not all(signature in SHADING for signature, _ in functions):
        return
    terms = [term for _, term in functions]
    if terms[0].name == "white" and not is_counted:
        # A position off the grid has neither colour. `not black` holds there, where `not not white` would fail.
        literal.sign = Sign.Negation
        for term in terms:
            term.name = "black"
    else:
        literal.sign = Sign.DoubleNegation


def _derives(literal: AST) -> bool:
    """Tell whether a literal in a head can make an atom true."""
    return bool(literal.sign == Sign.NoSign and literal.atom.ast_type == ASTType.SymbolicAtom)


def split(rule: AST) -> Split:
    """Split a rule into what it derives and what it forbids."""
    kind = rule.head.ast_type
    if kind == ASTType.Literal:
        return _split_plain_rule(rule)
    if kind == ASTType.Disjunction:
        return _split_disjunction(rule)
    return _split_aggregate(rule)


def _split_plain_rule(rule: AST) -> Split:
    head = rule.head
    if _derives(head):
        return Split(derivation=rule, violation=None)
    violation = list(rule.body)
    # The parser gives a constraint the head #false.
    is_constraint = head.atom.ast_type == ASTType.BooleanConstant and not head.atom.value and head.sign == Sign.NoSign
    if not is_constraint:
        violation.append(_opposite(head))
    return Split(derivation=None, violation=violation)


def _split_disjunction(rule: AST) -> Split:
    if _any_element_derives(rule.head):
        return Split(derivation=rule, violation=None)
    all_fail = [_opposite_element(element) for element in rule.head.elements]
    return Split(derivation=None, violation=[*rule.body, *all_fail])


def _split_aggregate(rule: AST) -> Split:
    """Split a choice or another aggregate into a choice without bounds, and a constraint that has the bounds."""
    head = rule.head
    derivation = None
    if _any_element_derives(head):
        derivation = rule.update(head=head.update(left_guard=None, right_guard=None))
    violation = None
    if head.left_guard is not None or head.right_guard is not None:
        out_of_bounds = ast.Literal(head.location, Sign.Negation, _as_body_aggregate(head))
        violation = [*rule.body, out_of_bounds]
    return Split(derivation, violation)


def _any_element_derives(head: AST) -> bool:
    return any(_derives(element.literal) for element in trees.head_elements(head))


def without_demands(statement: AST) -> list[AST]:
    """Return what is left of a statement once its constraint is split off. Nothing is left of a mere constraint."""
    if statement.ast_type != ASTType.Rule:
        return [statement]
    derivation = split(statement).derivation
    return [] if derivation is None else [derivation]


def may_be_empty(rule: AST) -> bool:
    """Tell whether the head is a disjunction that may have nothing to derive. The rule then forbids its body."""
    head = rule.head
    if head.ast_type != ASTType.Disjunction:
        return False
    return not any(_derives(element.literal) and not element.condition for element in head.elements)


def _opposite(literal: AST) -> AST:
    return literal.update(sign=_OPPOSITE[Sign(literal.sign)])


def _opposite_element(element: AST) -> AST:
    """Return the literal for a body that holds just when this element of a disjunction fails."""
    if element.condition:
        return element.update(literal=_opposite(element.literal))
    return _opposite(element.literal)


def _as_body_aggregate(aggregate: AST) -> AST:
    """Return an aggregate for a body that counts what this one counts in a head."""
    if aggregate.ast_type == ASTType.Aggregate:
        return aggregate
    elements = []
    for element in aggregate.elements:
        conditional = element.condition
        elements.append(ast.BodyAggregateElement(element.terms, [conditional.literal, *conditional.condition]))
    return ast.BodyAggregate(
        aggregate.location, aggregate.left_guard, aggregate.function, elements, aggregate.right_guard
    )
