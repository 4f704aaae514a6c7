import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkproof.maths.context import context_of
from chalkproof.maths.parser import parse
from chalkproof.reading.statements.read import read_statement
from chalkproof.system.errors import LimitError

# A statement, then for each question "givens => task targets".
READINGS = [
    ("3x+1=7", "3x+1=7 => solve x"),
    ("2+3=?", "=> evaluate 2+3"),
    ("2(x+1)-x", "=> simplify 2(x+1)-x"),
    ("What is 3 x 4?", "=> evaluate 3*4"),
    ("若5x=20，则x=____", "5x=20 => solve x"),
    ("Solve the simultaneous equations y+x=5 and x-y=1.", "y+x=5; x-y=1 => solve x; y"),
    ("解方程组 {x+y=3, x-y=1}", "x+y=3; x-y=1 => solve x; y"),
    ("Solve v = u + at for t", "v=u+a*t => solve t"),
    ("Make h the subject of V = bh", "V=b*h => solve h"),
    ("解关于x的方程：kx=b", "k*x=b => solve x"),
    ("Solve 2x+a=5 when a=1", "2x+a=5; a=1 => solve x"),
    ("Solve 2e+3=7", "2e+3=7 => solve e"),
    ("Solve cos x = 1 for 0° ≤ x < 90°", "cos x=1; 0°≤x<90° => solve x"),
    ("Solve cos x = 1 for 0 ≤ x < 360", "cos x=1; 0°≤x<360° => solve x"),
    ("Solve cos x = x for 0 ≤ x < 90", "cos x=x; 0≤x<90 => solve x"),
    ("Solve cos x = 1 for 0 ≤ x < 7", "cos x=1; 0≤x<7 => solve x"),
    ("Find the negative root of x^2=9", "x^2=9; x<0 => solve x"),
    ("Solve x^2=9 except x=3", "x^2=9; x≠3 => solve x"),
    ("If x is not negative and x^2=9, find x.", "x≥0; x^2=9 => solve x"),
    ("若x²=9且x不是正数，求x的值", "x≤0; x^2=9 => solve x"),
    ("求不等式2x<7的正整数解", "2x<7; x>0; x∈ℤ => solve x"),
    ("List the integers that satisfy -2<x≤3", "-2<x≤3; x∈ℤ => solve x"),
    ("Find the larger root of x^2=x", "x^2=x => evaluate greatest(x)"),
    ("Find x^2 where x is the positive root of x^2=x+6", "x^2=x+6; x>0 => evaluate x^2"),
    ("已知x=2是关于x的方程3x+a=5的解，求a的值", "3*2+a=5 => solve a"),
    ("当x为何值时，代数式2x与x-3的值相等？", "2x=x-3 => solve x"),
    ("When a = 2 and b = 3, work out the value of ab.", "a=2; b=3 => evaluate ab"),
    ("If 3x=12, what is 2x+1?", "3x=12 => evaluate 2x+1"),
    ("Evaluate k! when k=3", "k=3 => evaluate k!"),
    ("求3与4的和的平方的相反数", "=> evaluate -(3+4)^2"),
    ("Find the reciprocal of the sum of the squares of 3 and 4", "=> evaluate 1/(3^2+4^2)"),
    ("Find the product of the roots of x^2=x+1", "roots(x^2=x+1, x, x_1, x_2) => evaluate x_1 x_2"),
    ("Find the sum of the roots of (x-1)^2=0", "roots((x-1)^2=0, x, x_1, x_2) => evaluate x_1+x_2"),
    ("What is 20% more than 50?", "=> evaluate 50*(1+20%)"),
    ("x decreased by 20% is 40. Find x.", "x*(1-20%)=40 => solve x"),
    ("Assume all variables are non-zero. Solve x^2=3x.", "x^2=3x; x≠0 => solve x"),
    ("Find the natural number x such that x^2=x", "x^2=x; x∈ℤ; x>0 => solve x"),
    ("Solve x^2=4 where x is between -1 and -5", "x^2=4; x>-5; x<-1 => solve x"),
    ("已知x=t+1，y=2t，用含x的代数式表示y", "x=t+1; y=2t => solve y; t"),
    ("已知二次函数f(x)=(m-1)x²+m²，f(0)=1，求m的值", "f(x)=(m-1)x^2+m^2; m-1≠0; f(0)=1 => solve m"),
    ("关于x的一元一次方程mx+m²=m的解是x=0，求m的值", "m*0+m^2=m; m≠0 => solve m"),
    ("一元二次不等式kx²+kx+1>0恒成立，求k的取值范围", "for_all(k*x^2+k*x+1>0, x); k≠0 => solve k"),
    ("The quotient of two numbers is 3 and their sum is -8. Find the numbers.", "x/y=3; x+y=-8 => solve x; y"),
    ("16的平方根是____", "r^2=16 => solve r"),
    ("16的算术平方根是____", "=> evaluate √16"),
    ("Add 2, 3 and 4", "=> evaluate 2+3+4"),
    ("Subtract 3 from 5", "=> evaluate 5-3"),
    ("Expand and simplify (x+1)(x+2)", "=> expand (x+1)(x+2)"),
    ("把x²-9分解因式", "=> factorise x^2-9"),
    ("Sketch the graph of y = x^2", "=> sketch y=x^2"),
    ("Show that 2(a+1) = 2a+2", "=> prove 2(a+1)=2a+2"),
    ("先化简，再求值：x+2x，其中x=3。", "x=3 => evaluate x+2x"),
    ("Evaluate 2x when x=1 and when x=2", "x=1 => evaluate 2x", "x=2 => evaluate 2x"),
    ("Evaluate 2x when (a) x=1 (b) x=2", "x=1 => evaluate 2x", "x=2 => evaluate 2x"),
    ("Find the cube of (a) 2 (b) 5", "=> evaluate 2^3", "=> evaluate 5^3"),
    ("解下列方程：（1）2x=4；（2）x²=9", "2x=4 => solve x", "x^2=9 => solve x"),
    ("Solve 2x=4. Solve 3x=9.", "2x=4 => solve x", "3x=9 => solve x"),
    ("(a) Solve 2x=4. (b) Hence find x+1.", "2x=4 => solve x", "2x=4 => evaluate x+1"),
    ("Find the positive root of x^2=4. Find the negative root.", "x^2=4; x>0 => solve x", "x^2=4; x<0 => solve x"),
]
STATEMENTS = [statement for statement, *_ in READINGS]


@pytest.mark.parametrize("row", READINGS, ids=range(len(READINGS)))
def test_readings(row):
    statement, *expected = row
    problem = read_statement(statement)

    def trees(formulas):
        return [parse(formula, context_of(problem)) for formula in formulas if formula.strip()]

    assert problem.uncertainties == ()
    for question, reading in zip(problem.questions, expected, strict=True):
        givens, goal = reading.split("=> ")
        task, targets = goal.split(" ", 1)
        assert (question.task, trees(question.targets)) == (task, trees(targets.split(";")))
        assert set(trees(fact.formal for fact in problem.conditions_of(question))) == set(trees(givens.split(";")))


@pytest.mark.parametrize("statement", [*STATEMENTS, "Solve x^2=2 to 2dp", "Solve 1/2x=4", "Solve 3x=) and sing"])
def test_the_text_reads_as_the_same_spec(statement):
    problem = read_statement(statement)
    assert read_statement(problem.text) == problem


@pytest.mark.parametrize("intruder", ["banana", "never", "勿"])
def test_no_word_is_passed_over(intruder):
    for words in (statement.split(" ") for statement in STATEMENTS):
        for place in range(len(words) + 1):
            statement = " ".join([*words[:place], intruder, *words[place:]])
            assert any(intruder in doubt.source for doubt in read_statement(statement).uncertainties), statement


@pytest.mark.parametrize(
    ("statement", "form"),
    [
        ("Solve x^2=x+1 by completing the square, to 2 d.p.", ("method(completing_the_square)", "decimal_places(2)")),
        ("用公式法解方程：x²=x+1（结果精确到0.001）", ("method(quadratic_formula)", "decimal_places(3)")),
        ("Solve x^2=2. Give your answers correct to three significant figures.", ("significant_figures(3)",)),
        ("Work out 1/2+1/3, giving your answer as a fraction.", ("as_fraction()",)),
    ],
)
def test_demands(statement, form):
    problem = read_statement(statement)
    assert (problem.questions[0].form, problem.uncertainties) == (form, ())


@pytest.mark.parametrize(
    ("statement", "task", "formals"),
    [
        ("Which of these is a root of 2x=4? A. 1 B. 2 C. x=3", "choose", ["2*1=4", "2*2=4", "2*3=4"]),
        ("Which of these is not positive? A. 1 B. 2 C. 0", "choose", ["1≤0", "2≤0", "0≤0"]),
        ("方程x²=4的解是( ) A.x=2 B.x1=2，x2=-2 C.2或-2 D.无解", "solve", ["x=2", "x_1=2, x_2=-2", "2, -2", "∅"]),
    ],
)
def test_options(statement, task, formals):
    problem = read_statement(statement)
    assert (problem.format, problem.questions[0].task, problem.uncertainties) == ("multiple_choice", task, ())
    assert [parse(option.formal) for option in problem.options] == [parse(formal) for formal in formals]


def test_the_rest_is_read_round_an_unread_clause():
    problem = read_statement("Solve x^2=4 and give only the root that Ada prefers.")
    assert [question.task for question in problem.questions] == ["solve"]
    assert [(doubt.kind, doubt.source) for doubt in problem.uncertainties] == [
        ("unread", "give only the root that Ada prefers")
    ]


def test_facts_carry_their_words():
    problem = read_statement("Solve x^2=4, where x is positive")
    assert [fact.source for fact in problem.conditions] == ["$x^{2} = 4$", "where $x$ is positive"]


@pytest.mark.parametrize(
    "statement",
    [
        "",
        "Describe a volcano.",
        "Find y.",
        "Evaluate 2x+1",
        "y = 2x + 1",
        "Solve ax=b",
        "Solve 3x+2 = )",
        "Do not simplify 2x+3x",
        "求x²+1的某个量",
        "What is half of 10 plus 2?",
        "Subtract 3, 5",
        "How many roots does x^3+x=0 have?",
        "Let f(x) = x^2. The domain of f is x ≥ 0.",
        "What is 80 minus 25%?",
        "Add 20% to 50.",
        "Find the sum of the squares of the real roots of x^4-1=0",
        "Find the sum of the geometric series 1 + 3 + ... + 3^n",
        "Let a, b be the two real roots of x^2+x+1=0. Find a+b.",
        "求16和25的平方根",
        "求1/2和3的相反数",
        "解下列不等式：2x<6；3x>3",
        "Express y in terms of z if y=2x+1",
        "The roots of x^2-3x+m=0 are positive. Find the range of m.",
        "关于x的方程mx=6的解是正整数，求整数m的值",
        "Find the sum of the real roots of x^2-6x+9=0",
        "求方程x²+x+1=0的两个实数根之和",
        "Find the derivative of f(x)=ax^2 with respect to a",
        "Find the term independent of x in the expansion of (x+y/x)^2",
        "Find the variance of the sample 2, 4, 6, 8",
        "数据1,2,3,4,5,6,7,8,9的下四分位数是____",
        "A box contains 3 red pens and 2 blue pencils. A pen is chosen. Find the probability that it is red.",
        "A die is rolled three times. Find the probability that the sum of the two numbers is 7.",
        "A coin is tossed 3 times. Find the probability of getting at least one head and one tail.",
        "解方程：2x=4；3x=9",
        "Find the positive root and the negative root of x^2=4",
        "If x=2 is a root of x^2+kx=6, find the roots",
        "If x=1, y=2; if x=2, y=3. Find y.",
    ],
)
def test_no_question_is_invented(statement):
    problem = read_statement(statement)
    assert problem.questions == ()
    assert problem.uncertainties


@pytest.mark.parametrize("statement", ["Solve 1/2x=4", "Solve 2x=4!", "Solve 2x+1=9 (3)", "Solve x+y=3 x-y=1"])
def test_a_formula_with_two_readings_is_doubtful(statement):
    assert "doubtful" in [doubt.kind for doubt in read_statement(statement).uncertainties]


@pytest.mark.parametrize("statement", ["x" * 20_001, "Evaluate " + "(" * 200 + "1" + ")" * 200], ids=["long", "deep"])
def test_limits(statement):
    with pytest.raises(LimitError):
        read_statement(statement)


_SCRAPS = sorted({word for statement in STATEMENTS for word in statement.split()} | set("$\\(){}\n_，的求解"))


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(_SCRAPS), max_size=9), st.sampled_from(["", " "]))
def test_any_jumble_gives_a_question_or_a_reason(scraps, gap):
    problem = read_statement(gap.join(scraps))
    assert problem.questions or problem.uncertainties
    assert not any("@" in fact.formal for fact in problem.facts())


@pytest.mark.parametrize("statement", ["Solve $2x+1=5$ $3$", "解不等式：$2x<6$ $(1)$"])
def test_a_number_beside_an_equation_is_not_what_is_solved(statement):
    problem = read_statement(statement)
    assert problem.uncertainties
    assert not problem.questions
