"""What was found about a function, as a result and as the last line of the working."""

from collections.abc import Mapping, Sequence

import sympy

from chalkproof.maths.topics.functions.operators import ASYMPTOTES
from chalkproof.maths.tree import apply, joined
from chalkproof.solving.regions import region_tree
from chalkproof.solving.tasks.part import Result
from chalkproof.solving.trees import maths
from chalkproof.solving.values import ascending
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

CONCLUDE = Reason("State the result", "写出结论", key=True)
FEATURE_NAMES: Mapping[str, Words] = {
    "domain": Words("domain", "定义域"),
    "allowed_inputs": Words("allowed values", "自变量的取值范围"),
    "intercepts": Words("intercepts", "与坐标轴的交点"),
    "range": Words("range", "取值范围"),
    "greatest": Words("greatest value", "最大值"),
    "least": Words("least value", "最小值"),
    "zeros": Words("zeros", "零点"),
    "root_count": Words("number of solutions", "解的个数"),
    "period": Words("least positive period", "最小正周期"),
    "graph_vertex": Words("vertex", "顶点坐标"),
    "graph_axis": Words("axis of symmetry", "对称轴"),
    "increasing_intervals": Words("intervals of increase", "单调递增区间"),
    "decreasing_intervals": Words("intervals of decrease", "单调递减区间"),
    "local_maximum": Words("local maximum", "极大值"),
    "local_minimum": Words("local minimum", "极小值"),
    "maximum_place": Words("place of the local maximum", "极大值点"),
    "minimum_place": Words("place of the local minimum", "极小值点"),
    "turning_count": Words("number of turning points", "极值点的个数"),
    "turning_points": Words("turning points", "极值点的坐标"),
    "stationary_points": Words("stationary points", "驻点坐标"),
    "area_between": Words("area", "面积"),
    **dict.fromkeys(ASYMPTOTES, Words("asymptotes", "渐近线")),
}


def conclude(operator: str, result: Result, working: Working) -> Result:
    if name := FEATURE_NAMES.get(operator):
        shown = maths(result.tree)
        working.say(Words(f"The {name.en}: {shown}", f"{name.zh}为 {shown}"), CONCLUDE, lead="therefore")
    return result


def of_values(values: Sequence[sympy.Expr], working: Working) -> Result:
    ordered = ascending(values)
    return Result(None, joined("list", [*map(working.tree, ordered)] or [apply("empty_set")]), tuple(ordered))


def of_region(region: sympy.Set, working: Working) -> Result:
    return Result(None, region_tree(region, working.style), region=region)
