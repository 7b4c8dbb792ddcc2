"""A copy of a built-in variant keeps its speed rules for just as long as they follow from its rules."""

import re
from random import Random

import pytest
from support import ROOT, run_here, thinned, trials, write

import tapa_asp
from tapa_asp.rules.files.rule_file import load_shipped
from tapa_asp.rules.fingerprints import built_ins_with_speed_rules
from tapa_asp.rules.program.speed_files import variant_helped_by
from tapa_asp.rules.program.variant import Variant
from tapa_asp.rules.shortcuts import shortcuts_for
from tapa_asp.rules.syntax.parsed_file import parse_file
from tapa_asp.running.tasks import Solve

HELPED = [file.name for file in built_ins_with_speed_rules()]


def text_of(variant):
    return (ROOT / "asp" / "variants" / f"{variant}.lp").read_text(encoding="utf-8")


def parts_of(variant):
    """Return the lines of a built-in's header with its includes, and its statements."""
    parsed = parse_file(load_shipped(f"variants/{variant}"))
    head = re.findall(r"(?m)^(?:%@ (?!example)|#include).*", text_of(variant))
    return head, [parsed.text_of(statement) for statement in parsed.statements]


def is_helped(*paths):
    """Tell whether a speed file of some variant is in use."""
    shortcuts = shortcuts_for(tuple(map(str, paths)))
    return any(variant_helped_by(file) for file in shortcuts.optimisations.speed_files)


def solutions(puzzle, plain=False):
    result = run_here(Solve(None), puzzle, plain)
    assert not result.error
    return set(result.solutions)


@pytest.mark.parametrize("variant", thinned(HELPED, 3))
def test_rules_may_be_added_and_put_in_another_order(variant, tmp_path):
    head, statements = parts_of(variant)
    lines = [*head, ":- black(1,1), black(2,2).", *reversed(statements)]
    assert is_helped(tmp_path / write("mine.lp", "\n".join(lines)))


@pytest.mark.parametrize(
    ("variant", "old", "new"),
    [
        ("row", "%@ title: Tapa Row", "% Mine.\n%@ title: My rows"),
        ("bw", "reached", "edge_step"),
        ("bw", "R2", "Row"),
        ("bw", "%@ needs: one_grid", "%@ needs: squares, one_grid\n%@ answer: star/2\n{ star(1,1) }."),
        ("1-n", "in_row", "row_at_least"),
        ("islands", "too_far", "beyond"),
        ("islands", "%@ needs: white_clues", "%@ needs: white_clues\n#const most = 3.\n:- island(R,_,R+most,_)."),
    ],
)
def test_a_harmless_edit_keeps_the_speed_rules(variant, old, new, tmp_path):
    assert old in text_of(variant)
    assert is_helped(tmp_path / write("mine.lp", text_of(variant).replace(old, new)))


@pytest.mark.parametrize(
    ("variant", "old", "new"),
    [
        ("row", "!= 0.", "> 0."),
        ("row", "%@ needs: one_grid", "%@ needs: one_grid\n%@ symbols: *"),
        ("bw", ":- white(R,C), not reached(R,C).", ""),
        ("bw", "not reached(R,C).", "not reached(C,R)."),
        ("bw", "not reached(R,C).", "not first_so_far(R,C)."),
        ("1-n", "in_column", "in_row"),
        ("islands", "%@ needs: white_clues", ""),
    ],
)
def test_an_edit_to_a_rule_ends_the_speed_rules(variant, old, new, tmp_path):
    assert old in text_of(variant)
    assert not is_helped(tmp_path / write("mine.lp", text_of(variant).replace(old, new)))


@pytest.mark.parametrize(
    ("variant", "added"),
    [
        ("bw", "reached(2,2)."),
        ("bw", "{ first_so_far(2,2) }."),
        ("bw", "#external reached(2,2). [true]"),
        ("bw", "off(connected)."),
        ("bw", "extend(adjacent). adjacent(1,1,2,2)."),
        ("bw", "adjacent(1,1,2,2)."),
        ("bw", '#include "two-grids.lp".'),
        ("islands", ":- too_far(_,_,_,_)."),
        ("islands", "too_far(1,1,1,2)."),
        ("islands", "off(white_clues)."),
        ("canal-view", "met(1,1)."),
        ("black-holes", "#const masses = 1. mass(1,1,1)."),
    ],
)
def test_a_rule_that_changes_what_the_others_say_ends_the_speed_rules(variant, added, tmp_path):
    write("two-grids.lp", "%@ grids: 2\n")
    assert not is_helped(tmp_path / write("mine.lp", f"{added}\n{text_of(variant)}"))


def test_a_second_file_ends_the_speed_rules_only_if_it_shares_a_helper(tmp_path):
    copy = tmp_path / write("mine.lp", text_of("islands"))
    assert is_helped(copy, tmp_path / write("apart.lp", "corner(1,1). :- corner(R,C), black(R,C)."))
    assert not is_helped(copy, tmp_path / write("feeding.lp", "too_far(1,1,1,2)."))


def randomly_edited(variant, random):
    """Shuffle the rules, give the helpers names that speed files use, and add rules about them. Some edits harm."""
    head, statements = parts_of(variant)
    helpers = sorted(Variant([load_shipped(f"variants/{variant}")]).helpers)
    for name, arity in random.sample(helpers, min(len(helpers), 1)):
        atom = f"{name}({','.join(random.choices('123', k=arity))})"
        statements.append(random.choice([f":- {atom}.", f":- not {atom}, black(2,2).", f"{atom}."]))
    statements.append(random.choice([":- black(1,1).", "parity(1,1,1). highest_count(1).", "off(no_pool)."]))
    random.shuffle(statements)
    if random.random() < 0.3:
        statements.remove(random.choice([text for text in statements if text.startswith(":-")] or statements))
    rules = "\n".join(statements)
    new_names = random.sample(["row_at_least", "edge_step", "run_limit", "may_say", "mine"], len(helpers))
    for (name, _), new_name in zip(helpers, new_names, strict=True):
        rules = re.sub(rf"\b{name}\b", new_name, rules)
    return "\n".join([*head, rules])


@pytest.mark.parametrize("variant", thinned(["islands", "1-n", "bw", "dissected", "equal", "row"], 2))
def test_a_randomly_edited_copy_has_the_solutions_of_its_plain_rules(variant):
    for seed in range(trials(4, 20)):
        random = Random(seed)
        rules = write(f"mine{seed}.lp", randomly_edited(variant, random))
        grid = tapa_asp.parse(". . . .\n" * 3, rules=rules)
        puzzle = grid.edited({random.choice(grid.cells): random.choice(["?", "2", "3"])})
        assert solutions(puzzle) == solutions(puzzle, plain=True), seed
