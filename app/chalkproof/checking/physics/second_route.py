"""Holds the results of the laws against models from first principles, and says which results no model reaches."""

from collections.abc import Iterable, Iterator

from chalkproof.checking.findings import Finding, Test
from chalkproof.checking.physics.models.model import Case, Values
from chalkproof.checking.physics.models.registry import BUILDERS
from chalkproof.checking.physics.models.trial import Trial
from chalkproof.maths.latex import to_latex
from chalkproof.physics.roles import symbol_of
from chalkproof.physics.setting import Setting
from chalkproof.system.language import Words

SECOND_ROUTE = Test(Words("A second route from first principles", "由基本原理另行核验"), "require")
ONE_ROUTE = Test(SECOND_ROUTE.name, "support")


def check_by_models(setting: Setting, values: Values) -> Iterator[Finding]:
    """`values` are all that the laws give."""
    links = [link for link in setting.route.to(setting.targets) if link.name in values]
    known = [*setting.givens, *({"g"} & setting.known.keys())]
    case = Case(setting.situations, set(known), {name: values[name] for name in (*known, *(n for n, _ in links))})
    earlier = {link.name: [*known, *(name for name, _ in links[:place])] for place, link in enumerate(links)}
    reached: set[str] = set()
    for model in filter(None, (build(case) for build in BUILDERS)):
        try:
            trial = Trial(model, case.values, values)
        except (ArithmeticError, ValueError):
            # Such as an object at the focus, whose rays never cross.
            yield _disagreement(model.name)
            continue
        if trial.unmet:
            yield _disagreement(model.name)
        elif fixed := [name for name in earlier if trial.fixes(name, earlier[name])]:
            reached.update(fixed)
            yield SECOND_ROUTE.passed(
                f"{model.name.en}: the same {_listed(fixed, ', ')}, without the table of laws.",
                f"{model.name.zh}：不用公式表，得到相同的 {_listed(fixed, '、')}。",
            )
    if alone := list(dict.fromkeys(law.name for name, law in links if name not in reached)):
        yield ONE_ROUTE.skipped(
            f"No second route for: {'; '.join(law.en for law in alone)}. There the solution and its check use the same"
            " table of laws, so make sure that the law suits the problem.",
            f"以下规律没有第二种核验途径：{'、'.join(law.zh for law in alone)}。"
            "求解与核验用的是同一公式，请确认它符合题意。",
        )


def _disagreement(model: Words) -> Finding:
    return SECOND_ROUTE.skipped(
        f"{model.en}: the givens and the results of the laws do not fit together, so a law may not hold here.",
        f"{model.zh}：已知条件与按公式求得的结果不相符，所用规律可能不适用。",
    )


def _listed(names: Iterable[str], comma: str) -> str:
    return comma.join(f"${to_latex(symbol_of(name))}$" for name in names)
