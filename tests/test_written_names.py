"""The names that a user types for a predicate and for a new variant."""

import pytest

from tapa_asp.model.marks import parse_signature
from tapa_asp.rules.files.catalog import can_name_a_variant


@pytest.mark.parametrize(
    ("text", "signature"),
    [("black/2", ("black", 2)), ("_in_run'/12", ("_in_run'", 12)), ("done/0", ("done", 0))],
)
def test_a_predicate_is_read_as_its_name_and_arity(text, signature):
    assert parse_signature(text) == signature


@pytest.mark.parametrize("text", ["", "black", "black/", "/2", "Black/2", "black/-1", "black/100", "black/2/3", "a/²"])
def test_other_text_is_no_predicate(text):
    assert parse_signature(text) is None


@pytest.mark.parametrize("name", ["no-forks", "No Forks 2", "без_вилок", "tapa-loop"])
def test_plain_words_can_name_a_variant(name):
    assert can_name_a_variant(name)


@pytest.mark.parametrize("name", ["", "-x", "_x", "a/b", "a.b", "a,b", "Tapa", "classic tapa", "Классическая тапа"])
def test_punctuation_and_the_names_of_classic_tapa_cannot(name):
    assert not can_name_a_variant(name)
