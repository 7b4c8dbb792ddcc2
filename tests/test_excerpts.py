"""An excerpt answers as the whole ground program does."""

from itertools import product
from random import Random

import pytest
from support import thinned

from tapa_asp.solver.excerpts import Excerpt, Remainder
from tapa_asp.solver.grounding import Grounding

CHOSEN, DERIVED = [f"p({n})" for n in range(5)], [f"p({n})" for n in range(5, 11)]


def random_program(random):
    """No loop runs through a negation, so only its constraints and edges forbid anything."""

    def body(below, loops=()):
        literals = [random.choice(["", "not "]) + atom for atom in random.sample(below, 3)]
        if random.random() < 0.3:
            weighed = (f"{random.randint(1, 3)},{n} : {literal}" for n, literal in enumerate(literals))
            return f"#sum {{ {'; '.join(weighed)} }} >= {random.randint(1, 4)}"
        return ", ".join(
            [*literals[: random.randint(1, 2)], *random.sample(loops, min(len(loops), random.randint(0, 1)))]
        )

    lines = ["{ p(0..2) }.", random.choice(["{ p(3) } :- p(0).", "p(3) :- p(0).", "#external p(3). [free]"])]
    lines.append(f"#external p(4). [{random.choice(['true', 'false', 'free'])}]")
    for layer, below in ((DERIVED[:3], CHOSEN), (DERIVED[3:], CHOSEN + DERIVED[:3])):
        for _ in range(5):
            first, second = random.sample(layer, 2)
            head = random.choice([first, first, f"{{ {first}; {second} }}", f"{first}; {second}"])
            lines.append(f"{head} :- {body(below, layer)}.")
    lines += [f":- {body(CHOSEN + DERIVED)}, {random.choice(DERIVED)}." for _ in range(random.randint(0, 2))]
    lines += [f"#edge ({n},{1 - n}) : {random.choice(DERIVED)}." for n in range(2 * (random.random() < 0.3))]
    return "\n".join(lines)


@pytest.mark.parametrize("seed", thinned(range(3), 3))
def test_an_excerpt_allows_what_the_whole_program_allows(seed):
    random, verdicts = Random(seed), set()
    for _ in range(250):
        whole = Grounding((), text := random_program(random), records=True)
        atoms = sorted(whole.atoms("p", 1).values())
        remainder = Remainder(whole.recorded, (), ())
        settled = [atom * random.choice((1, -1)) for atom in random.sample(atoms[:4], random.randint(0, 2))]
        # Hints settle only what some solution has.
        settled = settled if list(whole.models(1, settled)) else []
        remainder.settle(settled)
        excerpt = Excerpt(remainder, (), ())
        for _ in range(2):
            asked = random.sample(atoms, 2)
            for signs in product((1, -1), repeat=2):
                supposed = [atom * sign for atom, sign in zip(asked, signs, strict=True)]
                expected = bool(list(whole.models(1, [*settled, *supposed])))
                assert bool(list(excerpt.grounding.models(1, excerpt.literals(supposed)))) == expected, (text, settled)
                verdicts.add(expected)
    assert verdicts == {True, False}
