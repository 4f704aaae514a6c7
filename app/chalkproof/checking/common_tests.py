"""The kinds of check that every subject reports under the same name."""

from chalkproof.checking.findings import Test
from chalkproof.system.language import Words

RECOMPUTED = Test(Words("Answer recomputed", "重新计算答案"), "recompute")
CHOICE = Test(Words("The option chosen", "所选选项"), "require")
UNIT = Test(Words("The unit", "单位"), "require")
USED = Test(Words("Every given used", "已知条件均已使用"), "require")
PROOF = Test(Words("The steps prove the claim", "各步推出了结论"), "require")
