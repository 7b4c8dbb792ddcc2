"""An excerpt answers as the whole ground program does."""

from itertools import product
from random import Random

import pytest
from support import thinned

from tapa_asp.solver.excerpts import Excerpt, Remainder
from tapa_asp.solver.grounding import Grounding

CHOSEN = [f"p({number})" for number in range(5)]
LOWER_LAYER = [f"p({number})" for number in range(5, 8)]
UPPER_LAYER = [f"p({number})" for number in range(8, 11)]
DERIVED = LOWER_LAYER + UPPER_LAYER


def random_body(random, below, own_layer=()):
    """Return a body that reads atoms from `below` in any way, and perhaps one of its own layer without negation."""
    literals = [random.choice(["", "not "]) + atom for atom in random.sample(below, 3)]
    if random.random() < 0.3:
        elements = [f"{random.randint(1, 3)},{number} : {literal}" for number, literal in enumerate(literals)]
        return f"#sum {{ {'; '.join(elements)} }} >= {random.randint(1, 4)}"
    literals = literals[: random.randint(1, 2)]
    if own_layer and random.random() < 0.5:
        literals.append(random.choice(own_layer))
    return ", ".join(literals)


def random_program(random):
    """Return a program with no loop through a negation, so that only its constraints and edges forbid anything."""
    lines = [
        "{ p(0..2) }.",
        random.choice(["{ p(3) } :- p(0).", "p(3) :- p(0).", "#external p(3). [free]"]),
        f"#external p(4). [{random.choice(['true', 'false', 'free'])}]",
    ]
    for layer, below in ((LOWER_LAYER, CHOSEN), (UPPER_LAYER, CHOSEN + LOWER_LAYER)):
        for _ in range(5):
            first, second = random.sample(layer, 2)
            head = random.choice([first, first, f"{{ {first}; {second} }}", f"{first}; {second}"])
            lines.append(f"{head} :- {random_body(random, below, layer)}.")
    for _ in range(random.randint(0, 2)):
        lines.append(f":- {random_body(random, CHOSEN + DERIVED)}, {random.choice(DERIVED)}.")
    if random.random() < 0.3:
        lines.append(f"#edge (0,1) : {random.choice(DERIVED)}.")
        lines.append(f"#edge (1,0) : {random.choice(DERIVED)}.")
    return "\n".join(lines)


def has_model(grounding, assumptions):
    return len(list(grounding.models(1, assumptions))) > 0


@pytest.mark.parametrize("seed", thinned(range(3), 3))
def test_an_excerpt_allows_what_the_whole_program_allows(seed):
    random = Random(seed)
    verdicts = set()
    for _ in range(250):
        text = random_program(random)
        whole = Grounding((), text, records=True)
        atoms = sorted(whole.atoms("p", 1).values())
        remainder = Remainder(whole.recorded, switches=(), violations=())
        settled = [random.choice((atom, -atom)) for atom in random.sample(atoms[:4], random.randint(0, 2))]
        # Hints settle only what some solution has.
        if not has_model(whole, settled):
            settled = []
        remainder.settle(settled)
        excerpt = Excerpt(remainder, options=(), guided=())
        for _ in range(2):
            first, second = random.sample(atoms, 2)
            for assumed in product((first, -first), (second, -second)):
                expected = has_model(whole, [*settled, *assumed])
                assert has_model(excerpt.grounding, excerpt.literals(assumed)) == expected, (text, settled)
                verdicts.add(expected)
    assert verdicts == {True, False}
