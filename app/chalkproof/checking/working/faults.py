"""What is said of one line."""

from chalkproof.checking.findings import Finding, Test
from chalkproof.system.language import Words

LINE = Test(Words("The line follows", "此行推导成立"), "support")
FOLLOWS = LINE.passed("It follows.", "推导正确。")
UNCHECKED = LINE.skipped("Nothing in this line could be checked.", "此行没有可以核验的内容。")


def wrong(*sentences: Words) -> Finding:
    english, chinese = zip(*sentences, strict=True)
    return LINE.failed(" ".join(filter(None, english)), "".join(chinese))
