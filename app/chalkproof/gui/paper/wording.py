"""What the Paper page says of a paper and its problems."""

from collections import Counter
from typing import NamedTuple

from chalkproof.gui.report.standing import VERDICT_LOOKS
from chalkproof.gui.theme.colours import Tone
from chalkproof.gui.words import say
from chalkproof.library.papers.overview import Overview, Standing
from chalkproof.spec.report import VERDICT_NAMES
from chalkproof.system.language import Words


class Look(NamedTuple):
    tone: Tone
    icon: str
    words: Words


STANDINGS: dict[Standing, Look] = {
    **{verdict: Look(*VERDICT_LOOKS[verdict], words) for verdict, words in VERDICT_NAMES.items()},
    "failed": Look("bad", "warning", Words("Failed", "失败")),
    "doubtful": Look("warning", "warning", Words("Check the reading", "请核对读题")),
    "waiting": Look("neutral", "waiting", Words("Waiting", "等待中")),
}


def progress_of(overview: Overview) -> tuple[int, int]:
    """How many pages are read of how many, and once they all are, the same of the problems."""
    if not overview.is_split:
        return overview.pages_read, len(overview.turns)
    return sum(entry.problem_id is not None for entry in overview.entries), len(overview.entries)


def summary_of(overview: Overview) -> str:
    done, total = progress_of(overview)
    if not overview.is_split:
        return say(Words(f"{done} of {total} pages read", f"已读取 {done} / {total} 页"))
    if done < total:
        return say(Words(f"{done} of {total} problems done", f"已完成 {done} / {total} 题"))
    if not total:
        return say(Words("No problems. Draw a box round one to add it.", "没有题目。可框选一道题来添加。"))
    counts = Counter(entry.needs_a_look for entry in overview.entries)
    verified, others = counts[False], counts[True]
    words = Words(f"{verified} of {total} verified", f"共 {total} 题，{verified} 题已验证")
    rest = Words(f" · {others} {'needs' if others == 1 else 'need'} a look", f" · {others} 题需要查看")
    return say(words) + (say(rest) if others else "")
