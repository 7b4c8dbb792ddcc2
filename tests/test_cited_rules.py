"""A rule that a hint, a clash or a fault cites is needed, and is quoted in its own variant's words."""

import pytest
from support import FAULTS, error_of, write

import tapa_asp


def test_a_step_cites_the_rule_that_places_marks_though_it_goes_without_saying():
    steps = tapa_asp.hint(tapa_asp.load(FAULTS / "digits.tapa", rules=FAULTS / "digits.lp"), whole_path=True).steps
    (step,) = [step for step in steps if (1, 1) in step.white]
    assert set(step.rules) == {"clues", *(f"{FAULTS / 'digits.lp'}:{line}" for line in (3, 6, 9))}
    assert not any(mark.startswith("digit(2,1,") for step in steps for mark in step.ruled_out)


@pytest.mark.parametrize(
    ("variant", "words"),
    [
        ("classic", "A clue lists the runs in the ring around it."),
        ("line", "A clue lists the runs in the ring around it."),
        ("canal-view", "A clue is one number: the shaded cells in the four unbroken straight lines"),
        ("like-loop", "A clue gives the lengths of the loop's visits to its ring."),
        ("pata", "Clues give the runs of white cells instead."),
    ],
)
def test_a_broken_clue_and_a_clash_quote_the_variant(variant, words):
    (fault, *_) = tapa_asp.check(tapa_asp.parse("3 .\n. .\nanswer:\n+ #\n+ +", variants=variant)).faults
    (clash,) = tapa_asp.check(tapa_asp.parse("7 . .\n. . .", variants=variant)).conflict_rules
    assert [(found.rule, found.description[: len(words)]) for found in (fault, clash)] == [("clues", words)] * 2


@pytest.mark.parametrize(
    ("lead", "words"),
    [
        ("%@ about: About.\n%@ says: no_pool, Says.\n% Comment.", "Says."),
        ("%@ about: About.\n% Comment.", "About."),
        ("% Comment.", "Comment."),
        ("", "The rule no_pool, as mine changes it."),
    ],
)
def test_the_words_of_a_users_file(lead, words):
    rules = write("mine.lp", f"{lead}\noff(block). block(top,1,1..2).")
    (fault,) = tapa_asp.check(tapa_asp.parse(". .\nanswer:\n# #", rules=rules)).faults
    (step,) = tapa_asp.hint(tapa_asp.parse("# .", rules=rules)).steps
    assert (fault.rule, fault.description) == ("no_pool", words)
    assert (step.cells, "2x2" in step.text) == (((1, 1), (1, 2)), False)


def test_says_takes_a_base_rule():
    assert "a.lp:1:1: found 'pool, No.'" in error_of(tapa_asp.parse, ".", rules=write("a.lp", "%@ says: pool, No."))


def test_of_two_rules_that_deny_a_colour_the_broken_one_is_named():
    rules = write("a.lp", "-black(1,2) :- black(1,1).\n-black(1,1..1;2,2) :- rows(1).")
    (fault,) = tapa_asp.check(tapa_asp.parse(". .\nanswer:\n# +", rules=rules)).faults
    assert fault.rule.endswith("a.lp:2")
