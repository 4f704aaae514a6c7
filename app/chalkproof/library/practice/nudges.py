"""The gentlest hint: how to set about any problem of a topic."""

from chalkproof.system.language import Words

_ANY = Words(
    "Write down what is given and what is asked. What links them?", "写出已知和所求，想一想它们之间有什么联系。"
)
_PHYSICS = Words(
    "List the quantities with their units. Which law links them to the one asked for?",
    "列出各已知量及其单位。哪条规律能把它们和所求量联系起来？",
)
_NUDGES = {
    "number": Words(
        "Brackets and powers come first, then × and ÷, then + and −.", "先算括号和乘方，再算乘除，最后算加减。"
    ),
    "expressions": Words(
        "Look at its shape first. Is there a common factor, or an identity that you know?",
        "先观察式子的结构：有没有公因式，能不能用学过的公式？",
    ),
    "equations": Words(
        "What kind of equation is it? Do the same to both sides, one step at a time.",
        "先判断方程的类型，再对两边做同样的变形，一步一步来。",
    ),
    "inequalities": Words(
        "Find where the two sides are equal, and then think about which way the sign points.",
        "先找出两边相等的位置，再考虑不等号的方向。",
    ),
    "functions": Words(
        "Make a rough sketch, and note where the function is defined.", "画一个草图，并注意函数的定义域。"
    ),
    "trigonometry": Words(
        "Which identity links these angles and ratios? Mind the quadrant.", "哪个公式能联系这些角和函数值？注意象限。"
    ),
    "sequences": Words(
        "Write out the first few terms. How does each follow from the one before?",
        "写出前几项，看看相邻两项有什么关系。",
    ),
    "calculus": Words(
        "Is it a sum, a product, or one function inside another? That decides the rule.",
        "它是和、积，还是复合函数？据此选择法则。",
    ),
    "probability": Words(
        "What are all the outcomes, and does their order matter?", "所有可能的结果有哪些？是否与顺序有关？"
    ),
    "statistics": Words(
        "Put the data in order, and recall the definition.", "先把数据整理好，再回想所求统计量的定义。"
    ),
    "geometry": Words(
        "Mark every given on a sketch. Which triangle or circle holds what is asked for?",
        "把已知条件都标在图上。所求的量在哪个三角形或圆中？",
    ),
}


def nudge_for(topic: str, *, is_physics: bool) -> Words:
    return _PHYSICS if is_physics else _NUDGES.get(topic, _ANY)
