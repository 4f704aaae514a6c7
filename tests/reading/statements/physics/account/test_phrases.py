import re

import pytest

from chalkproof.physics.roles import is_role
from chalkproof.reading.statements.physics.account.phrases import Phrases
from chalkproof.reading.statements.physics.account.tokens import keys_of, tokens_in
from chalkproof.reading.statements.physics.account.words import TABLES
from chalkproof.reading.statements.physics.lexicon import grammar


def found(table, text, roles=None):
    return [(each.conditions, each.is_strict) for each in Phrases(table).occurrences(tokens_in(text, roles or {}))]


@pytest.mark.parametrize("forms", ["move moves moved moving", "stop stops stopped", "box boxes", "carry carries"])
def test_the_forms_of_a_word_are_one(forms):
    assert len({keys_of(form) for form in forms.split()}) == 1


def test_a_phrase_ignores_determiners_and_may_stand_in_two_sections():
    assert found("[a] hit-(ground|floor) [strictly b] hit-floor", "hitting the floor") == [(("a", "b"), True)]


def test_a_phrase_names_the_role_of_its_quantity():
    assert [bool(found("[] by-<F|ΔT>", "by #", {3: role})) for role in ("ΔT", "v")] == [True, False]


def test_every_role_that_a_phrase_names_exists():
    named = {role for roles in re.findall("<([^>]*)>", "".join(TABLES)) for role in roles.split("|")}
    assert not {role for role in named if not is_role(role)}


def test_no_structural_word_is_idle():
    lexicon = Phrases(*TABLES)
    words = [word for word in grammar.STRUCTURAL.split()[1:] if "(" not in word]
    for word in words:
        tokens = tokens_in(word, {})
        whole = [each for each in lexicon.occurrences(tokens) if len(each.places) == len(tokens)]
        assert not any("" in each.conditions for each in whole), word
