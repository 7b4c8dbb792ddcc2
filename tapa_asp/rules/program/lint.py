"""Mistakes that clingo lets pass though they change the solutions. Each check raises an error or yields warnings."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from ...model.errors import InputError
from ...model.items import SIDES
from ...model.marks import Signature
from ...model.messages import Message, nearest
from ...model.phrases import listed
from ...model.puzzle import BOOK_KEYS, PLACES_LAYER
from ..syntax.parsed_file import ParsedFile, constant_terms
from ..syntax.trees import instance_variables
from ..vocabulary import EXTENSIBLE, HALVES, HOOKS, KEY_ITEM, LAYER, OPEN, PARAM, PARAM_ITEM, READ_ONLY, show
from .variant import Variant

# How alike two names must be for one to be suggested. A mere warning asks for more than an error does.
_ALIKE_FOR_AN_ERROR = 0.6
_ALIKE_FOR_A_WARNING = 0.75
_OPERATORS = "+-*/\\|"
_EXTENDED_BY = {signature: name for name, signatures in EXTENSIBLE.items() for signature in signatures}


def check_directives(parsed: ParsedFile) -> Iterator[Message]:
    """Refuse a #program part that is never grounded, and warn of optimisation, which is ignored."""
    # A #minimize is one statement for each of its elements, and gets one warning.
    optimising_lines = {}
    for statement in parsed.statements:
        if statement.starts_another_part:
            reason = "rules after this #program line would never be used. Remove it, or write '#program base.'"
            raise parsed.error(reason, statement.tree)
        if statement.kind == "optimisation":
            optimising_lines[statement.line] = statement.tree
    for tree in optimising_lines.values():
        yield parsed.error("optimisation is ignored: every solution counts.", tree).message


def check_hint_words(parsed: ParsedFile) -> Iterator[Message]:
    """Warn of a text in braces, in a `% hint:` comment, to which one instance of the rule below gives no value."""
    source = parsed.file.source
    if parsed.file.shipped or "hint:" not in source.text:
        return
    # A comment belongs to every statement that starts on the line below it.
    variables_by_line = defaultdict[int, set[str]](set)
    for statement in parsed.statements:
        if statement.kind in ("rule", "edge", "external"):
            variables_by_line[statement.line].update(instance_variables(statement.tree.body))
    for line, variables in variables_by_line.items():
        for name, offset in source.hint_placeholders(line):
            if name not in variables:
                choice = f"It has {listed(sorted(variables))}." if variables else "It has none."
                reason = f"{{{name}}} is no variable of the rule below, outside its aggregates. {choice}"
                if any(operator in name for operator in _OPERATORS):
                    reason += f" Braces do no arithmetic: add Value = {name} to the rule, and write {{Value}}."
                yield source.error(reason, offset).message


def check_reads(parsed: ParsedFile, defined: Collection[Signature]) -> None:
    """Refuse a predicate that is read but never defined, which is most often misspelt."""
    for atom in parsed.atoms:
        if atom.signature not in defined and atom.signature not in parsed.may_be_undefined:
            name = show(atom.signature)
            hint = _suggestion(atom.signature, defined, _ALIKE_FOR_AN_ERROR)
            hint = hint or f"If it is meant to be optional, add: #defined {name}."
            raise parsed.error(f"{name} is not defined by any rule. {hint}", atom.term)


def check_heads(variant: Variant, variants: Sequence[Variant]) -> Iterator[Message]:
    """Look for helpers that were meant to be words of the vocabulary, and for marks that nothing defines."""
    for signature, place in variant.answers.items():
        if signature not in variant.helpers:
            hint = _suggestion(signature, variant.helpers, _ALIKE_FOR_AN_ERROR)
            raise InputError(f"the answer {show(signature)} is not defined by any rule. {hint}".strip(), place)
    read = {signature for other in variants for signature in other.reads} | variant.answers.keys()
    for signature in sorted(variant.helpers):
        parsed, head = next((parsed, atom) for parsed, atom in variant.atoms(signature) if atom.defines)
        if signature in READ_ONLY:
            raise parsed.error(_defined_by_the_puzzle(signature), head.term)
        if doubt := _doubt_about(signature, is_read=signature in read):
            yield parsed.error(doubt, head.term).message


def _defined_by_the_puzzle(signature: Signature) -> str:
    advice = "Give your helper another name."
    if signature == PARAM:
        advice = "For a default, write: %@ param: NAME, default VALUE"
    return f"{show(signature)} comes from the puzzle and cannot be defined. {advice}"


def _doubt_about(helper: Signature, *, is_read: bool) -> str | None:
    name = show(helper)
    # Neighbours of one's own look like a change to the wall, even in a file that reads them.
    if helper in _EXTENDED_BY and (not is_read or helper == HOOKS["adjacent"]):
        return f"{name} has no effect on the base rules. To add to the usual one, say: extend({_EXTENDED_BY[helper]})."
    if helper == KEY_ITEM and not is_read:
        return f"{name} has no effect on the answer key. Put its rules below the line: #program key."
    if not is_read and (hint := _suggestion(helper, {*OPEN, *HOOKS.values()}, _ALIKE_FOR_A_WARNING)):
        return f"{name} is defined, but nothing reads it. {hint}"
    return None


def refuse_reserved_names(variant: Variant) -> None:
    """Refuse to read what no rule is given, since the rule would silently see nothing."""
    for parsed, atom in variant.atoms(PARAM, HALVES, PARAM_ITEM, LAYER):
        if atom.signature in variant.helpers:
            continue
        if atom.signature == LAYER:
            if atom.key == PLACES_LAYER:
                reason = f"the layer '{PLACES_LAYER}' is for generate, and no rule sees it. Give yours another name."
                raise parsed.error(reason, atom.term)
        elif atom.key in SIDES:
            reason = f"'{atom.key}:' holds outside clues. Read them as outside({atom.key},Index,Value)."
            raise parsed.error(f"{reason} For a parameter, take another name.", atom.term)
        elif atom.key in BOOK_KEYS:
            reason = f"'{atom.key}:' is for booklets, and no rule sees it. Give your parameter another name."
            raise parsed.error(reason, atom.term)


def check_constants(variant: Variant, variants: Sequence[Variant]) -> Iterator[Message]:
    """Warn of a name that is another file's #const. Only under plain clingo would it have that value."""
    owners: dict[str, str] = {}
    for other in variants:
        for parsed in other.parsed_files:
            owners |= dict.fromkeys(parsed.constants, parsed.file.path)
    foreign = owners.keys() - {name for parsed in variant.parsed_files for name in parsed.constants}
    if not foreign:
        return
    for parsed in variant.parsed_files:
        for statement in parsed.statements:
            if parsed.file.shipped or statement.is_ignored:
                continue
            for name, term in constant_terms(statement.tree, variant.helpers):
                if name in foreign:
                    foreign.remove(name)
                    reason = f"{name} has no value here: its #const is private to {owners[name]}. #include that file."
                    yield parsed.error(reason, term).message


def _suggestion(signature: Signature, known: Collection[Signature], least_likeness: float) -> str:
    name = nearest(signature[0], {name for name, _ in known}, least_likeness)
    matches = sorted(other for other in known if other[0] == name)
    return f"Did you mean {' or '.join(map(show, matches))}?" if matches else ""
