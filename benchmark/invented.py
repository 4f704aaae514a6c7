"""Problems made up from patterns, as the pipeline would leave them, to fill a library with."""

import random
import re
from collections.abc import Callable

from chalkproof.spec import Answer, AnswerSpec, Fact, ProblemSpec, Question, Step, ValidationReport, Work
from chalkproof.system.language import language_of

TAGS = ("homework", "期中考试", "year 9", "错题", "mock exam")
_VERDICTS = {"verified": 80, "partly_checked": 8, "unchecked": 10, "contradicted": 2}

# A type and a formal given, which settle the topic, then statements. # is a number, and @ a word from _WORDS.
_PATTERNS = {
    ("algebra", "x = 1"): (
        "Solve the equation $x^{2} - #x + # = 0$.",
        "Find the value of $x$ for which $\\frac{#}{#}x + # = #$.",
        "@name buys # @things and # @things for # pounds. Find the cost of one of the @things.",
        "解方程 $x^{2} + #x - # = 0$。",
        "已知关于 $x$ 的方程 $#x^{2} - #x + k = 0$ 有两个相等的实数根，求 $k$ 的值。",
        "@名买了#个@物和#个@物，共用去#元，求每个@物的价格。",
    ),
    ("algebra", "x > 1"): ("Solve the inequality $#x - # \\le #$.", "求不等式 $x^{2} - #x < #$ 的解集。"),
    ("algebra", "f(x) = x^2"): (
        "Given that $f(x) = #x^{2} + \\sqrt{#}x$, find the least value of the function.",
        "已知函数 $f(x) = x^{3} - #x^{2} + #$，求它的单调区间。",
    ),
    ("algebra", "sin(x) = 1"): (
        "Find all $x$ with $#\\sin x = \\sqrt{#}$.",
        "已知 $\\sin x = \\frac{#}{#}$，求 $\\tan x$。",
    ),
    ("algebra", "sequence(a)"): (
        "The first term of an arithmetic sequence is # and the common difference is #. Find the sum of # terms.",
        "已知等差数列 $\\{a_n\\}$ 的首项为#，公差为#，求前#项的和。",
    ),
    ("algebra", "draws(2)"): (
        "@name has # red and # blue @things, and takes two at random. Find the probability that both are red.",
        "袋中有#个红色@物和#个白色@物，@名任取两个，求都是红色的概率。",
    ),
    ("geometry", "AB = 1"): (
        "In triangle $ABC$, $\\angle C = 90^\\circ$, $AC = #$ and $BC = #$. Find the area of the triangle.",
        "A chord of a circle of radius # is # from the centre. Find the length of the chord.",
        "在三角形 $ABC$ 中，已知 $AB = #$，$\\angle B = #^\\circ$，求三角形的面积。",
        "已知圆的半径为#，弦 $AB$ 的长为#，求圆心到弦的距离。",
    ),
    ("physics", "a = 1"): (
        "@name's car accelerates from # m/s to # m/s in # s. Find the acceleration and the distance travelled.",
        "质量为# kg的@物在# N的水平拉力作用下由静止开始运动，求加速度。",
    ),
    ("physics", "I = 1"): (
        "Resistors of # Ω and # Ω are joined in parallel across # V. Find the current in the battery.",
        "两个电阻分别为# Ω和# Ω，串联后接在# V的电源上，求电路中的电流。",
    ),
}
_WORDS = {
    "name": "Maya Tom Aisha Chen Olga Pedro Ravi Sara Kofi Lena Hugo Yuki",
    "things": "tickets pens apples marbles stamps cards books beads counters shirts oranges rulers",
    "名": "小明 小红 小刚 李华 王芳 张老师",
    "物": "球 木块 苹果 笔记本 玩具 杯子 箱子",
}
_GAP = re.compile(f"#|@({'|'.join(_WORDS)})")
_METHODS = ("Substitute", "Collect like terms", "Factorise", "Pythagoras' theorem", "移项", "代入", "勾股定理")


def invented_problem(chance: random.Random) -> Work:
    (kind, formal), statements = chance.choice(list(_PATTERNS.items()))
    text = _GAP.sub(_filler(chance), chance.choice(statements))
    givens, questions = (Fact(formal=formal),), (Question(task="solve"),)
    problem = ProblemSpec(text=text, language=language_of(text), type=kind, conditions=givens, questions=questions)
    steps = tuple(Step(content=text, reason=method) for method in chance.sample(_METHODS, 3))
    solution = AnswerSpec(steps=steps, answers=(Answer(name="x", latex=str(chance.randint(1, 500))),))
    [verdict] = chance.choices(list(_VERDICTS), list(_VERDICTS.values()))
    return Work(statement=text, problem=problem, solution=solution, report=ValidationReport(verdict=verdict))


def _filler(chance: random.Random) -> Callable[[re.Match[str]], str]:
    return lambda gap: chance.choice(_WORDS[gap[1]].split()) if gap[1] else str(int(100 ** chance.random()))
