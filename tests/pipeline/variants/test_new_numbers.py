from decimal import Decimal

import pytest

from chalkproof.pipeline.variants.numerals import numerals_in, rewritten
from chalkproof.pipeline.variants.slots import looks_right
from chalkproof.pipeline.variants.tidiness import are_as_tidy
from chalkproof.spec import Answer


def change_of(pairs):
    return {Decimal(str(old)): Decimal(str(new)) for old, new in pairs.items()}


@pytest.mark.parametrize(
    ("text", "pairs", "expected"),
    [
        ("(2) $2x^{2} + a_2 = 2$", {2: 5}, "(2) $5x^{2} + a_2 = 5$"),
        (r"$\sqrt[3]{3}$ in Fig. 3", {3: 7}, r"$\sqrt[3]{7}$ in Fig. 3"),
        ("4.50 m, 20,000 A", {4.5: 6, 20000: 30000}, "6.00 m, 30,000 A"),
        ("10 N and 2×10^3 N", {10: 15}, "15 N and 2×10^3 N"),
        ("∠C = 90°, AB = 90", {90: 60}, "∠C = 90°, AB = 60"),
        ("A 6 V cell and an $8$ Ω lamp", {6: 18, 8: 4}, "An 18 V cell and a $4$ Ω lamp"),
    ],
)
def test_only_amounts_are_rewritten(text, pairs, expected):
    assert rewritten(text, change_of(pairs)) == expected


@pytest.mark.parametrize(
    ("text", "sound", "unsound"),
    [
        (r"\frac{2}{5}", {2: 3}, {5: 6}),
        (r"\sqrt{6}", {6: 7}, {6: 9}),
        ("50%, 30%, 20%", {50: 45, 30: 35}, {50: 45}),
        ("2, 4, 6, 8", {2: 3, 4: 6, 6: 9, 8: 12}, {8: 9}),
        ("3x + 5", {3: 4}, {3: 5}),
    ],
)
def test_patterns_among_the_numbers_are_kept(text, sound, unsound):
    assert [looks_right(change_of(pairs), (), numerals_in(text)) for pairs in (sound, unsound)] == [True, False]


@pytest.mark.parametrize(
    ("old", "tidy", "untidy"),
    [
        ("3, 4", "-2, 5", "4"),
        ("7", "-12", r"\frac{7}{2}"),
        ("7", "28", "700"),
        (r"2\sqrt{3}", r"\sqrt{5}", "4"),
        (r"\frac{1}{2}", r"-\frac{5}{6}", r"\frac{5}{61}"),
        ("(-2, 1]", "(-8, 3]", "[-8, 3]"),
    ],
)
def test_an_answer_stays_of_its_sort(old, tidy, untidy):
    judged = [are_as_tidy([Answer(latex=old)], [Answer(latex=new)], is_physics=False) for new in (tidy, untidy)]
    assert judged == [True, False]
