"""Demands on how an answer is reached and written: methods and rounding."""

from chalkproof.maths.tree import ZERO, Node, Number, apply
from chalkproof.reading.statements.algebra.meanings import EVERY_LETTER, Clause
from chalkproof.reading.statements.rules import Lexicon

DEMANDS = lexicon = Lexicon()

for _name, _wording in (
    ("quadratic_formula", "[the] quadratic formula|the formula|[求根]公式法|求根公式"),
    ("completing_the_square", "completing the square|配方法"),
    ("factorising", "factorising|factorizing|factoring|factorisation|factorization|因式分解法|分解因式法"),
    ("square_roots", "the square root property|taking square roots|[直接]开平方法"),
    ("substitution", "[the] substitution|代入[消元]法"),
    ("elimination", "[the] elimination|加减[消元]法|消元法"),
    ("grouping", "grouping|分组[分解]法"),
    ("common_factor", "taking out (a|the) common factor|提[取]公因式法"),
    ("trial_and_error", "trial and error|十字相乘法"),
    ("splitting_the_middle_term", "splitting the middle term|the ['|\"] ac ['|\"]"),
    ("distributing", "the (distributive (law|property)|vertical|foil|grid)|foil|[乘法]分配律"),
    (
        "special_products",
        "the (binomial squares|conjugate|product of [complex] conjugates) pattern|(乘法|平方差|完全平方)公式",
    ),
    ("binomial_theorem", "the binomial theorem|pascal ' s triangle|二项式定理"),
    ("common_denominator", "the (lcd|(lowest|least) common denominator)|通分"),
    ("laws_of_logarithms", "the (laws|properties|(product|quotient|power) property) of logarithms"),
    ("change_of_base", "the change [-] of [-] base formula|换底公式"),
    ("division", "writing it as division"),
    ("by_primes", "the prime factors|prime (factorisation|factorization)|listing multiples|短除法"),
    ("zero_product", "the zero [-] product property"),
    ("graph", "graphing|图(象|像)法"),
    ("matrix", "a matrix|matrices|row operations"),
    ("cramer", "cramer ' s rule|determinants|克拉默法则"),
):
    lexicon.words("method", f"method({_name})", f"[the method of] ({_wording}) [method]")


@lexicon.rule("clause", "(by|[by] using|with|use) <method> [to]", "[利|运|使]用 <method>", "<method>")
def _demand(demand: str) -> Clause:
    return Clause(form=(demand,))


def _places(count: int) -> str:
    return f"decimal_places({count})"


lexicon.add(
    "rounding",
    "<count> (decimal (place|places)|decimals|dp|位小数)|小数点后 <count> 位",
    lambda count: _places(int(count.digits)),
)
lexicon.add(
    "rounding",
    "<count> ((significant|sig [.]) (figure|figures|digit|digits|fig|figs)|sf|(位|个) 有效数字)",
    lambda count: f"significant_figures({count.digits})",
)
for _count, _wording in enumerate(
    (
        "the nearest (whole number|integer|unit)|整数|个位",
        "the nearest tenth|十分位",
        "the nearest hundredth|百分位",
        "the nearest thousandth|千分位",
        "the nearest ten [-] thousandth|万分位",
    )
):
    lexicon.words("rounding", _places(_count), _wording)


for _count, _wording in enumerate(("ten|十位", "hundred|百位", "thousand|千位"), 1):
    lexicon.words("rounding", _places(-_count), f"[the nearest] ({_wording})")


@lexicon.rule("rounding", "[the nearest] <number>")
def _to_a_power_of_ten(node: Node) -> str | None:
    """精确到 0.01"""
    digits = node.digits if isinstance(node, Number) else ""
    return _places(len(digits) - 2) if digits.startswith("0.") and digits[2:].lstrip("0") == "1" else None


lexicon.words(
    "answer",
    True,
    "(give|giving|write|writing|express|expressing|leave|leaving|state|round|rounding|enter) (your|the|each|all"
    "|any) [final] "
    "(answer|answers|solution|solutions|result|results|root|roots)",
)
lexicon.add(
    "clause",
    "([<answer>] [correct|accurate|rounded|round|rounding|approximate it] to|[结果|答案] (保留[到]|精确到"
    "|四舍五入到)) <rounding:demand>",
    lambda *_, demand: _demand(demand),
)
lexicon.add("clause", r"\( <rounding> \)", _demand)

lexicon.words(
    "clause",
    Clause((apply("not_equal", EVERY_LETTER, ZERO),)),
    "[assume [that]] (all|the) variables (are|represent) non [-] zero",
)

# Answers are exact, in their simplest form and in intervals unless something else is demanded.
lexicon.words(
    "clause",
    Clause(),
    "[<answer>] (in [its|their] (simplest|lowest|exact|simplified) [radical|surd] (form|terms)|in surd form|exactly)",
    "[<answer>|write] ((in|using) interval notation|(with|using) [only] positive (indices|exponents))",
    "(give|giving) [an] exact (answer|answers|values|solutions)|simplify (your|the) (answer|result)",
    "none of the denominators (is|are) zero|[where] <letters> are numbers",
    "if you find more than one [,] [then] (list|enter) (them|the values [you find]) [in increasing order]",
    "[,] separated by commas",
    "your answer should be (in simplest form|an integer|a common fraction)",
    "(find|give) the exact (answer|solution) and then|<answer> in (standard form|terms of i)",
    "write (each|the) expression in terms of i",
    "[assume [that]] (all|the) variables (are|represent) real numbers",
    "if (there is|you find) more than one [solution|value|answer] , [then] (list|enter"
    "|separate) them [all] [,] [separated] (by|with) commas",
    "(enter|list) (all [the] [possible]|the|your) (solutions|values|answers|roots) [,] separated by commas"
    "|algebraically|simultaneously",
    "[结果] (保留根号|化为最简[形式|分数]|用区间表示)|用 (适当|合适|简便) [的] 方法",
)
