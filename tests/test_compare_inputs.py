"""`compare` says "same" only if no puzzle that a user could type tells the two sides apart."""

import pytest
from serving import Server
from support import FAULTS, ROOT, error_of, tapa, write

import tapa_asp

AT_MOST_K = ":- param(k,K), #count { C : black(1,C) } > K."
LEFT = ":- outside(left,R,N), #count { C : black(R,C) } != N."
FORK = "fork(R,C) :- black(R,C), #count { A,B : adjacent(R,C,A,B), black(A,B) } > 2."


def edited(variant, old, new):
    """Write a copy of a built-in variant with one edit."""
    text = (ROOT / "asp" / "variants" / f"{variant}.lp").read_text(encoding="utf-8")
    assert old in text
    return write("edited.lp", text.replace(old, new, 1))


def compare(first, second, size=(1, 3), **options):
    return tapa_asp.compare(write("a.lp", first), write("b.lp", second), size=size, **options)


def test_a_constant_that_is_defined_from_another_differs_with_it():
    assert tapa_asp.compare(FAULTS / "const-2.lp", FAULTS / "const-1.lp", size=(3, 3)).relation == "stricter"


def test_each_value_of_a_parameter_is_tried_unless_it_is_fixed():
    copy = edited("balance", "param_halves(pivot,Pivot)", "cols(Pivot)")
    found = tapa_asp.compare("balance", copy)
    assert found.relation == "different"
    assert "pivot:" in found.only_first
    done = tapa("compare", "balance", copy, "--size", "2x2", "--set", "pivot=1")
    assert done.returncode == 0
    assert "with the given 'pivot:'" in done.stdout


def test_a_question_mark_is_tried():
    found = tapa_asp.compare("classic", "zero-question", size=(2, 4))
    assert found.relation == "looser"
    assert list(tapa_asp.parse(found.only_second).clues.values()) == ["?"]


def test_a_size_that_one_side_refuses_is_a_difference():
    found = tapa_asp.compare("classic", FAULTS / "one-row-only.lp")
    assert (found.relation, len(found.sizes)) == ("stricter", 25)
    assert tapa_asp.compare(FAULTS / "one-row-only.lp", "classic", size=(3, 3)).relation == "looser"


def test_links_in_the_other_order_get_a_message():
    copy = edited("like-loop", "(R,C) < (R2,C2)", "(R,C) > (R2,C2)")
    assert "with the later cell first" in error_of(tapa_asp.compare, "like-loop", copy, size=(2, 2))


@pytest.mark.parametrize(
    ("first", "second", "relation", "shown"),
    [
        # Constants.
        (
            "#const a=1. #const b=a. #const c=b. :- black(1,c).",
            "#const a=2. #const b=a. #const c=b. :- black(1,c).",
            "different",
            "",
        ),
        # Clues that `generate` would not write.
        ("off(connected).", 'off(connected). :- clue_item(R,C,1,1), clue_item(R,C,2,"?").', "stricter", "1?"),
        ("%@ items: 2\noff(clues).", "%@ items: 2\noff(clues). :- clue_item(_,_,2,8).", "stricter", "8"),
        ("%@ items: 2\noff(clues).", "%@ items: 1\noff(clues).", "stricter", ""),
        ("%@ generate: 1", "%@ generate: 1\n:- clue_item(_,_,_,0).", "stricter", "0"),
        ('%@ symbols: X\nextend(means). means("X",1).', "", "stricter", "X"),
        ("%@ symbols: X", "", "same", ""),
        # Holes.
        ("", ":- hole(1,2).", "stricter", "~"),
        ("", "%@ needs: rectangle", "stricter", "~"),
        (":- white(1,1).", ":- not black(1,1).", "stricter", "~"),
        # Parameters.
        (f"%@ param: k, 0..3, default 1\n{AT_MOST_K}", f"%@ param: k, 0..3, default 2\n{AT_MOST_K}", "looser", ""),
        (
            f"%@ param: k, 0..3, default 1\n{AT_MOST_K}",
            f"%@ param: k, 0..2, default 1\n{AT_MOST_K}",
            "stricter",
            "k: 3",
        ),
        (f"%@ param: k, 0..3, default 1\n{AT_MOST_K}", f"%@ param: k, 0..3\n{AT_MOST_K}", "stricter", ""),
        ("%@ param: k, 0..3, in halves, optional", "%@ param: k, 0..3, optional", "stricter", ".5"),
        ("", "%@ param: k, 0..20, optional", "stricter", "k: "),
        ("%@ param: k, one of a b", '%@ param: k, one of a b\n:- param(k,"b").', "stricter", "k: b"),
        ("%@ param: k, default 1", "%@ param: k, default 1\n:- param(k,77).", "stricter", "k: 77"),
        (
            "%@ param: j, 0..2\n%@ param: k, 0..2",
            "%@ param: j, 0..2\n%@ param: k, 0..2\n:- param(j,2), param(k,1).",
            "stricter",
            "j: 2\nk: 1",
        ),
        ("%@ param: k, 0..9000, default 1", "%@ param: k, 0..8000, default 1", "not same", "k: 8001"),
        # Outside clues and layers.
        ("%@ place: left, a b", "%@ place: left, a", "stricter", "left: b"),
        (":- outside(top,1,3), black(1,1).", "", "looser", "top: 3"),
        ("", "#defined layer/4. :- layer(dots,R,C,_), black(R,C).", "stricter", "dots:"),
    ],
)
def test_a_difference_is_found_in_any_input(first, second, relation, shown):
    found = compare(first, second)
    assert found.relation == relation
    assert shown in (found.only_first or found.only_second or "")


@pytest.mark.parametrize(
    ("first", "second", "left_out"),
    [
        ("%@ param: k, default 1", "%@ param: k, default 1\n:- param(k,5000).", "other values of 'k:'"),
        (f"%@ place: left, 1..3\n{LEFT}", f"%@ place: left, 1..3\n{LEFT[:-1]}, N < 5000.", "other values of 'left:'"),
        ("", '#defined layer/4. :- layer(dots,1,1,"star").', "other values of 'dots:'"),
        ("%@ path: rope", "%@ path: rope\n:- path(rope,1,3,_,_).", "other values of 'rope:'"),
        (
            "%@ spelling: number\noff(clues).",
            "%@ spelling: number\noff(clues). :- clue_item(_,_,_,5000).",
            "the clues that were not tried",
        ),
        ("", "%@ answer: star/2\n{ star(R,C) } :- black(R,C).", "the marks of the answers"),
        ("", "#external x(R,C) : cell(R,C). [true]\n:- not x(1,1).", "grids with holes"),
    ],
)
def test_what_is_left_out_is_named_and_is_never_the_same(first, second, left_out):
    found = compare(first, second)
    assert (found.relation, found.left_out, found.complete) == ("undecided", (left_out,), False)


def test_an_undecided_comparison_has_its_own_words_and_exit_code():
    rare = write("rare.lp", "%@ param: k, optional\n:- param(k,5000).")
    done = tapa("compare", "classic", rare, "--size", "2x2")
    assert done.returncode == 3
    assert done.stdout.startswith("Undecided")
    assert "left out other values of 'k:'" in done.stdout
    assert tapa("compare", "classic", rare, "--size", "2x2", "--set", "k=1").returncode == 0


def test_stricter_is_not_claimed_if_the_other_way_round_is_open():
    first = write("a.lp", "%@ param: k, optional\n:- param(k,5000).")
    done = tapa("compare", first, write("b.lp", ":- black(1,1)."), "--size", "2x2")
    assert done.returncode == 1
    assert "Not the same: a accepts something that b refuses." in done.stdout
    assert "left out other values of 'k:'" in done.stdout


@pytest.mark.parametrize(
    "shared",
    [
        "%@ param: k, default 1\n:- param(k,K), #count { R,C : fork(R,C) } > K.",
        f"%@ place: left, 1..3\n{LEFT}\n:- fork(2,2).",
        '%@ symbols: A-Z\nextend(means). means("A",1). :- fork(2,2).',
    ],
)
def test_an_endless_input_is_covered_if_the_edit_does_not_touch_it(shared):
    found = compare(f"{FORK}\n{shared}", f"{FORK.replace('> 2', '>= 3')}\n{shared}\n:- black(4,4).", size=(3, 3))
    assert (found.relation, found.complete) == ("same", True)


def test_a_proof_that_needs_an_endless_input_does_not_cover_it():
    """The second rule follows from the first only while k is small."""
    shared = "%@ param: k, default 1\n:- black(1,1), not param(k,5000)."
    assert compare(shared, f"{shared}\n:- black(1,1), black(1,2).").relation == "undecided"


def test_no_rule_can_read_a_given():
    """This is why no given needs to be tried."""
    assert "not defined" in error_of(compare, "", ":- given_black(1,1).")
    rules = write(
        "reader.lp", "#defined given_black/2. #defined given_white/2. :- given_black(1,1). :- given_white(1,2)."
    )
    assert len(list(tapa_asp.solutions(tapa_asp.parse("# +", rules=rules)))) == 1


def test_the_page_words_an_undecided_comparison(tmp_path):
    rules = {"mine.lp": "%@ param: k, optional\n:- param(k,5000)."}
    with Server(tmp_path) as server:
        reply = server.ask(
            "compare", rulePath="mine.lp", rules=rules, other={}, puzzle={"rows": 1, "cols": 2}, usesBoard=True
        )
    assert reply["conclusion"][0].startswith("Undecided: no difference between classic Tapa and the edited file")
    assert reply["conclusion"][1] == "The search on 1x2 left out other values of 'k:'."


@pytest.mark.parametrize(
    ("reworded", "is_same"),
    [
        (":- not matches((Row,Col)), written_clue(Row,Col).", True),
        (":- not matches((C,R)), written_clue(C,R).", True),
        (":- written_clue(R,C), not matches((C,R)).", False),
    ],
)
def test_other_names_for_variables_and_another_order_need_no_trial_of_clues(reworded, is_same):
    copy = edited("visionary", ":- written_clue(R,C), not matches((R,C)).", reworded)
    found = tapa_asp.compare("visionary", copy, size=(1, 2))
    assert (found.relation == "same") == is_same
    assert bool(found.only_first) != is_same


def test_a_file_that_stands_in_for_a_built_in_variant_is_named():
    write("line.lp", ":- black(1,1).")
    found = tapa_asp.compare("classic", "line", size=(1, 2))
    assert found.relation == "stricter"
    assert found.notes == ("line.lp replaces the built-in variant line.",)


def test_a_file_with_the_name_of_a_built_in_variant_is_compared_with_that_and_not_with_itself():
    write("line.lp", ":- black(1,1).")
    assert tapa_asp.compare("line", "line.lp", size=(1, 2)).relation == "stricter"
    found = tapa_asp.compare("line.lp", "Tapa Line", size=(1, 2))
    assert (found.relation, found.notes) == ("looser", ())
