"""The school methods that several tasks and topics name."""

from chalkproof.solving.working import Reason

SIMPLIFY = Reason("Simplify", "化简")
SUBSTITUTE = Reason("Substitute", "代入求值", key=True)
COMPLETE_THE_SQUARE = Reason("Complete the square", "配方", key=True)
MODULUS_NOT_NEGATIVE = Reason("A modulus is never negative", "绝对值非负", key=True)
TEST_EACH_OPTION = Reason("Test each option", "逐项检验", key=True)
