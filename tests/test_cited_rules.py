"""A rule that a hint, a clash or a fault cites is needed, and is quoted in its own variant's words."""

import pytest
from support import FAULTS, error_of, write

import tapa_asp


def test_a_mark_that_cannot_be_is_ruled_out_by_the_rule_that_places_marks():
    steps = tapa_asp.hint(tapa_asp.load(FAULTS / "digits.tapa", rules=FAULTS / "digits.lp"), whole_path=True).steps
    assert steps[1].rules == (f"{FAULTS / 'digits.lp'}:3",)
    assert set(steps[1].ruled_out) == {f"digit({cell},{n})" for cell in ("2,1", "3,2") for n in (1, 2)}
    about_first_row = [step for step in steps if "first row" in step.text and len(step.rules) == 1]
    assert about_first_row and all(mark.startswith("digit(1,") for s in about_first_row for mark in s.ruled_out)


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
    assert (fault.rule, fault.description, words[:-1] in step.text, "2x2" in step.text) == (
        "no_pool",
        words,
        True,
        False,
    )


def test_says_takes_a_base_rule():
    assert "a.lp:1:1: found 'pool, No.'" in error_of(tapa_asp.parse, ".", rules=write("a.lp", "%@ says: pool, No."))


def test_of_two_rules_that_deny_a_colour_the_broken_one_is_named():
    rules = write("a.lp", "-black(1,2) :- black(1,1).\n-black(1,1..1;2,2) :- rows(1).")
    (fault,) = tapa_asp.check(tapa_asp.parse(". .\nanswer:\n# +", rules=rules)).faults
    assert fault.rule.endswith("a.lp:2")
