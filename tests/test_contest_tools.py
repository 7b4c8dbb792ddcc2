"""The setter's tools on the contest variants, invented layouts, and designs."""

from collections import Counter
from dataclasses import replace

import pytest
from checker import CONTEST_VARIANTS, is_solution, read
from support import ROOT, error_of, long, parts_of, sampled, tapa, thinned, write

import tapa_asp

NO_EDGE = ":- clue(R,C), not cell(R+Down,C+Across), Down = -1..1, Across = -1..1."


def assert_sound(result):
    assert result.status == "unique", result.notes
    text = tapa_asp.convert(result.puzzle, "tapa")
    (solution,) = tapa_asp.solve(tapa_asp.parse(text), plain=True).solutions
    assert solution == result.solutions[0] and is_solution(read(text), parts_of(solution)), text


def bundled(name):
    return tapa_asp.load(ROOT / "puzzles" / name / "6x6.tapa")


@pytest.mark.parametrize("name", sampled([*CONTEST_VARIANTS, "make-room"], 14))
def test_every_tool_serves_a_puzzle_that_was_made_from_a_size_alone(name):
    # No 4x4 has a puzzle for peers.
    assert_sound(made := tapa_asp.generate(*[5 if name == "peers" else 4] * 2, seed=3, variants=name, minimal=True))
    puzzle, wall = made.puzzle, parts_of(made.solutions[0])
    report = tapa_asp.check(puzzle, plain=True)
    assert (report.sound, report.redundant, report.redundant_extras) == (True, (), ())
    steps = tapa_asp.hint(puzzle, whole_path=True).steps
    assert {part for step in steps for part in (*step.shade, *step.marks)} == wall
    for cell, text in list(puzzle.clues.items())[:1]:
        options = tapa_asp.options(puzzle, cell).options
        assert options == tapa_asp.options(puzzle, cell, plain=True).options
        assert (text, "unique") in [option[:2] for option in options]
        for option in options[-2:]:
            assert tapa_asp.solve(replace(puzzle, clues={**puzzle.clues, cell: option.clue})).status == option.status


@pytest.mark.parametrize("name", thinned(["nanro", "latin", "rope", "compass", "place", "regional-match"], 3))
def test_a_draft_keeps_its_layout(name):
    puzzle = bundled(name)
    draft = replace(puzzle, clues=dict(list(puzzle.clues.items())[:1]))
    assert_sound(made := tapa_asp.finish(draft, seed=1))
    assert made.puzzle.params == draft.params and set(draft.items) <= set(made.puzzle.items)


def test_what_a_draft_lacks_is_invented_round_its_clues():
    draft = tapa_asp.parse("variant: place\nto-place: 2 3\n3 . . . .\n" + ". . . . .\n" * 4)
    assert_sound(made := tapa_asp.finish(draft, seed=1))
    assert (made.puzzle.params, made.puzzle.clues[1, 1]) == ({"to_place": "2 3"}, "3")
    assert len(made.puzzle.layers["grey"]) == 2


def test_two_variants_share_the_regions_that_both_would_invent():
    assert_sound(tapa_asp.generate(5, 5, seed=1, variants=("nanro", "memorized")))


@long
def test_given_sizes_may_be_larger_than_invented_ones_while_another_variant_invents():
    rules, params = ("island-sizes", "rope"), {"sizes": "9 3 2 1 1"}
    assert_sound(made := tapa_asp.generate(6, 6, seed=1, variants=rules, params=params, minimal=True))
    assert made.puzzle.params["sizes"] == params["sizes"]


@long
def test_small_islands_are_preferred_and_give_way_to_a_clue_that_needs_a_large_one():
    def largest(made):
        assert_sound(made)
        return max(map(int, made.puzzle.params["sizes"].split()))

    assert largest(tapa_asp.generate(6, 11, seed=1, variants="island-sizes", minimal=True)) <= 5
    rows = [". " * 11] * 2 + [". . . . . 2 . . . . ."] + [". " * 11] * 3
    draft = tapa_asp.parse("\n".join(rows), variants="island-sizes")
    assert largest(tapa_asp.finish(draft, seed=1, minimal=True)) >= 7


@long
def test_compact_areas_give_way_to_a_draft_that_needs_a_long_one():
    rows = "2....3.....2 ..5......5.. ............ ...........4 .....5...... ........5... 4...7....... ............"
    draft = tapa_asp.parse("\n".join(map(" ".join, [*rows.split(), "....4....4.."])), variants="nurikabe")
    assert_sound(made := tapa_asp.finish(draft, seed=1))
    assert made.solutions[0].shaded.isdisjoint([(7, 4), (7, 3), (6, 3), (5, 3)])


def test_seeds_give_different_layouts():
    layouts = {str(tapa_asp.generate(4, 4, seed=seed, variants="nanro").puzzle.layers) for seed in range(3)}
    assert len(layouts) == 3


def test_a_design_binds_the_generator_and_not_the_solver():
    design = write("d.lp", f"{NO_EDGE} :- clue_item(_,_,_,4).")
    assert_sound(made := tapa_asp.generate(6, 6, seed=1, design=design))
    assert all(1 < row < 6 and 1 < col < 6 and "4" not in text for (row, col), text in made.puzzle.clues.items())
    assert made.puzzle.variants == ()


def test_a_design_may_keep_clues_that_the_solver_can_spare():
    made = tapa_asp.generate(5, 5, seed=1, design=write("d.lp", ":- #count { R,C : clue(R,C) } < 9."))
    assert_sound(made)
    assert len(made.puzzle.clues) == 9


@pytest.mark.parametrize(("least", "most"), [(4, 6), (2, 3)])
def test_a_design_sets_the_sizes_of_regions_even_against_the_usual_ones(least, most):
    rule = f":- layer(regions,_,_,X), not {least} <= #count {{ R,C : layer(regions,R,C,X) }} <= {most}."
    done = tapa("generate", "--size", "5x5", "--variant", "nanro", "--seed", 1, "--design", write("d.lp", rule))
    sizes = Counter(tapa_asp.parse(done.stdout).layers["regions"].values()).values()
    assert sum(sizes) == 25 and least <= min(sizes) and max(sizes) <= most


@long
def test_a_design_sees_the_items_of_clues_that_are_read_off():
    made = tapa_asp.generate(4, 5, seed=1, variants="triangular", design=write("d.lp", ":- clue_item(_,_,2,_)."))
    assert_sound(made)
    assert all(text.isdigit() for text in made.puzzle.clues.values())


def test_a_design_that_cannot_be_met_or_is_no_design_says_so():
    made = tapa_asp.generate(3, 3, design=write("d.lp", ":- clue(_,_)."))
    assert made.status == "none" and "under the design" in made.notes[0]
    assert "e.lp: a design can only forbid" in error_of(tapa_asp.generate, 4, 4, design=write("e.lp", "off(no_pool)."))
    assert "f.lp:1:" in error_of(tapa_asp.generate, 4, 4, design=write("f.lp", ":- clu(1,1)."))


def test_a_size_that_the_rule_does_not_allow_is_refused_at_once():
    assert "not square" in error_of(tapa_asp.generate, 5, 6, variants="latin")


def test_a_hint_has_the_words_of_the_rule_file_for_a_mark():
    steps = tapa_asp.hint(bundled("latin"), whole_path=True).steps
    row, col, letter = (step := next(step for step in steps if step.marks)).marks[0].arguments
    assert f"r{row}c{col} holds {letter.strip(chr(34))}" in step.text
    assert not any("letter(" in step.text for step in steps)


def test_the_clue_of_a_rope_is_never_spare_but_can_clash():
    text = "variant: rope\nrope: r1c1 r1c2 r1c3\n{} . .\n. . .\n. . 0\n"
    assert tapa_asp.check(tapa_asp.parse(text.format("3"))).conflict == ((1, 1),)
    assert tapa_asp.check(tapa_asp.parse("variant: rope\n0 0 . .\n")).redundant == ((1, 1),)
    assert tapa_asp.check(tapa_asp.parse("variant: rope\nrope: r1c1 r1c2\n0 0 . .\n")).redundant == ()


def test_a_clue_with_two_lists_is_read_solved_and_written_by_the_tools():
    rules = """%@ spelling: two lists
        in_row(R,C,N) :- clue(R,C), N = #count { B : black(R,B) }.
        :- clue(R,C), in_row(R,C,N), not second_item(R,C,1,N).
        extend(true_item).
        true_item(R,C,I,N) :- run(R,C,I,N).
        true_item(R,C,second(1),N) :- in_row(R,C,N), N > 0."""
    puzzle = tapa_asp.parse("2|1 . .\n. . .", rules=write("two.lp", rules))
    assert set(map(str, tapa_asp.solutions(puzzle))) == {".#./.##", ".#./.#.", "..#/###"}
    assert {option.clue for option in tapa_asp.options(puzzle, (1, 1)).options} >= {"2|1", "3|2", "0|0"}
    assert tapa_asp.check(tapa_asp.generate(4, 4, seed=1, rules="two.lp").puzzle).sound


@pytest.mark.parametrize(
    "head",
    ["path(R,C,1,1,1)", "grid(R,C,1)", "bad_input(R,C)", "block(1,R,C)", "true_item(R,C,1,1)", "token_part(R,C,1)"],
)
def test_a_word_is_a_helper_in_a_file_that_defines_it_as_one(head):
    rules = write("old.lp", f"extend(drawing). {head} :- black(R,C). :- {head}, R = 1, C = 1.")
    puzzle = tapa_asp.parse("variant: neanderthal\n. .\n. M", rules=rules)
    assert tapa_asp.count(puzzle).count == 0
    assert tapa_asp.draw(tapa_asp.solve(tapa_asp.parse(". .", rules=rules))).count(b"<svg") == 1


def test_an_answer_may_have_the_name_of_a_word():
    rules = write("old.lp", "%@ answer: grid/3\n{ grid(1,1,7) }.")
    assert {x.marks for x in tapa_asp.solutions(tapa_asp.parse(".", rules=rules))} == {(), ("grid(1,1,7)",)}


def test_the_part_for_the_generator_is_no_rule_for_the_solver_or_for_plain_clingo():
    rules = write("a.lp", "#program generate.\n:- black(1,1).\n#program base.\n:- black(1,2).\n")
    assert [str(x) for x in tapa_asp.solutions(tapa_asp.parse(". .", rules=rules))] == ["#."]
    program = tapa("facts", "--program", "--rules", rules, "-", stdin=". .").stdout
    assert ":- black(1,2)." in program and ":- black(1,1)." not in program


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("%@ entry: top, numbr", "a.lp:1:1: found the form 'numbr'"),
        ("%@ spelling: list of clue", "cannot be the spelling"),
        ("%@ grids: 9", "Expected 2 to 4"),
        ("%@ says: star/2, {3} shines", "found {3}"),
        ("%@ with: nothing-known", "unknown variant 'nothing-known'"),
        (":- path(cord,_,_,R,C), black(R,C).", "Add the line: %@ path: cord"),
    ],
)
def test_a_slip_in_a_declaration_is_named(rules, cause):
    assert cause in error_of(lambda: tapa_asp.solve(tapa_asp.parse(". .", rules=write("a.lp", rules))))
