"""The reasons that several checks give when they cannot tell."""

from chalkproof.checking.findings import CannotTell, cannot_tell


def no_such_check() -> CannotTell:
    return cannot_tell("There is no check for this kind of question.", "此类问题尚无核验方法。")


def not_one_answer_each() -> CannotTell:
    return cannot_tell("There is not one answer for each thing asked.", "答案的个数与所求的个数不符。")


def not_a_value() -> CannotTell:
    return cannot_tell("The answer is not a value.", "答案不是一个值。")


def not_solved() -> CannotTell:
    return cannot_tell("The answer is not solved for the unknown.", "答案尚未解出未知数。")


def misnamed() -> CannotTell:
    return cannot_tell("The answer names other things than were asked for.", "答案所标的名称与所求不符。")


def unit_out_of_place() -> CannotTell:
    return cannot_tell("The answer has a unit, but the givens have none.", "答案带有单位，而已知条件没有。")


def fixed_letter_left() -> CannotTell:
    return cannot_tell("The answer holds a letter that the givens fix.", "答案中含有可由已知条件求出的字母。")


def parameter_not_fixed() -> CannotTell:
    return cannot_tell("The givens do not fix the parameter.", "已知条件不能确定参数的值。")


def no_values_for_other_letters() -> CannotTell:
    return cannot_tell("No values were found for the other letters.", "未能为其他字母找到合适的取值。")


def other_number_of_roots() -> CannotTell:
    return cannot_tell("The equation has another number of roots.", "方程的根的个数与题意不符。")


def missed_a_change() -> CannotTell:
    return cannot_tell("The search missed a point where the givens change.", "搜索遗漏了条件发生变化的点。")


def too_many_whole_numbers() -> CannotTell:
    return cannot_tell("There are too many whole numbers to try them all.", "整数太多，无法逐一检验。")


def terms_not_buildable() -> CannotTell:
    return cannot_tell("The terms cannot be built one by one here.", "此处无法逐项算出各项。")
