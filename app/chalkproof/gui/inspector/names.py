"""The names that the inspector gives to the fields of specs and to their fixed values."""

from chalkproof.gui.words import say
from chalkproof.system.language import Words

NAMES = {
    "conditions": Words("Conditions", "条件"),
    "objects": Words("Objects", "图形对象"),
    "relations": Words("Relations", "关系"),
    "questions": Words("Questions", "所求"),
    "options": Words("Options", "选项"),
    "uncertainties": Words("Needs a look", "需要确认"),
    "diagram": Words("Figure spec", "作图数据"),
    "task": Words("Task", "任务"),
    "form": Words("Form", "形式"),
    "solve": Words("Solve for", "求解"),
    "evaluate": Words("Find", "求"),
    "simplify": Words("Simplify", "化简"),
    "expand": Words("Expand", "展开"),
    "factorise": Words("Factorise", "因式分解"),
    "prove": Words("Prove", "证明"),
    "sketch": Words("Sketch", "作图"),
    "choose": Words("Choose", "选择"),
    "other": Words("Other", "其他"),
    "kind": Words("Kind", "类型"),
    "geometry": Words("Plane figure", "平面图形"),
    "function": Words("Graph", "函数图象"),
    "points": Words("Points", "点"),
    "targets": Words("Asked", "所求"),
    "results": Words("Results", "结果"),
    "frame": Words("Frame", "范围"),
    "name": Words("Name", "名称"),
    "x": Words("x", "x"),
    "y": Words("y", "y"),
    "x_min": Words("x from", "x 最小值"),
    "x_max": Words("x to", "x 最大值"),
    "y_min": Words("y from", "y 最小值"),
    "y_max": Words("y to", "y 最大值"),
    "variable": Words("Variable", "自变量"),
    "curves": Words("Curves", "曲线"),
    "curve": Words("Curve", "曲线"),
    "role": Words("Role", "作用"),
    "root": Words("Root", "零点"),
    "intersection": Words("Intersection", "交点"),
    "extremum": Words("Turning point", "极值点"),
    "intercept": Words("Intercept", "截距"),
    "trace": Words("On the curve", "曲线上的点"),
    "label": Words("Label", "标注"),
    "layer": Words("Layer", "图层"),
    "question": Words("Question", "题目"),
    "solution": Words("Solution", "解答"),
    "True": Words("Yes", "是"),
    "False": Words("No", "否"),
}


def name_of(key: object) -> str:
    """A field or value that is not listed yet is shown by its own name."""
    words = NAMES.get(str(key))
    return say(words) if words else str(key).replace("_", " ").capitalize()
