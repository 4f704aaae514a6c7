"""Sets, what is made of them and how many members they have."""

from functools import partial

from chalkproof.maths.operators import SETS
from chalkproof.maths.tree import Node, Symbol, apply, children, contains, is_a, number
from chalkproof.reading.statements.algebra.meanings import Clause, Term, asking, both, combined, joined
from chalkproof.reading.statements.rules import Lexicon

SET_WORDS = lexicon = Lexicon()

_SET = "[the] (set|sets)|集合"
_UNIVERSE = "[the] (universal set|universe) [is]|全集 [为|是]"


def _is_a_set(node: Node) -> bool:
    return (is_a(node, *SETS) and not contains(node, "index")) or (isinstance(node, Symbol) and node.name.isupper())


lexicon.add("set", f"[{_SET}] <formula>", lambda node: Term(node) if _is_a_set(node) else None)
lexicon.add("term", "([the] set|集合) <formula>", lambda node: Term(node) if _is_a_set(node) else None)
lexicon.add("claim", "([the] (set|sets)|集合) <formula>", lambda node: node if _speaks_of_sets(node) else None)
lexicon.add("claim", "集合 <letter> 满足 <claim>", lambda _, node: node)
lexicon.same("set", "<made_set>")
lexicon.same("term", "<made_set>")
lexicon.add(
    "made_set", "the union of <set> and <set>|<set> (与|和) <set> 的并集", partial(combined, partial(apply, "union"))
)
lexicon.add(
    "made_set",
    "the intersection of <set> and <set>|<set> (与|和) <set> 的交集",
    partial(combined, partial(apply, "intersection")),
)
lexicon.add(
    "made_set", "the complement of <set> [in <set>]|<set> 的补集", partial(combined, partial(apply, "complement"))
)
lexicon.add(
    "claim",
    "<set> (is a subset of <set>|是 <set> 的子集)",
    lambda part, whole: apply("subset_equal", part.node, whole.node),
)


def _speaks_of_sets(node: Node) -> bool:
    return is_a(node, "equal", "subset_equal") and _is_a_set(node.arguments[0])


@lexicon.rule("claim", f"({_UNIVERSE}) <formula>")
def _universe(node: Node) -> Node | None:
    if is_a(node, "equal") and isinstance(name := children(node)[0], Symbol):
        return both(apply("universal_set", name), node)
    return apply("universal_set", apply("reals") if node == Symbol("R") else node) if _is_a_set(node) else None


for _left_out, _wording in ((0, "subsets|子集"), (1, "(proper|non [-] empty|nonempty) subsets|(真|非空) 子集")):
    lexicon.words("subsets", _left_out, _wording)
lexicon.words("subsets", 2, "(non [-] empty|nonempty) proper subsets|非空真子集")


def _subsets(collection: Term, left_out: int) -> Term:
    count = combined(partial(apply, "subset_count"), collection)
    return combined(lambda node: joined("add", node, number(-left_out)), count) if left_out else count


def _members(collection: Term) -> Term:
    return combined(partial(apply, "cardinality"), collection)


_MEMBERS = "(elements|members)"
lexicon.add("term", f"the number of {_MEMBERS} (in|of) <set>|<set> [中|的] [所含] [的] 元素 [的] 个数", _members)
lexicon.add("term", "the number of <subsets:left_out> of <set>|<set> 的 <subsets:left_out> [的] 个数", _subsets)
lexicon.add(
    "term",
    f"the sum of [all] the {_MEMBERS} (in|of) <set>|<set> [中|的] [所有] 元素 [之|的] 和",
    partial(combined, partial(apply, "member_sum")),
)


@lexicon.rule(
    "clause",
    f"how many {_MEMBERS} (does <set> (have|contain)|are [there] in <set>)",
    "<set> [中] [的] (元素 [共] 有 (____|多少|几) [个]|[共] 有 (____|多少|几) 个元素)",
)
def _how_many_members(collection: Term) -> Clause:
    return asking("find", (_members(collection),))


@lexicon.rule(
    "clause",
    "how many [different] <subsets:left_out> (does <set> have|of <set> are there)",
    "<set> (的 <subsets:left_out> [共] 有 (____|多少|几) [个]|[共] 有 (____|多少|几) 个 <subsets:left_out>)",
)
def _how_many_subsets(collection: Term, left_out: int) -> Clause:
    return asking("find", (_subsets(collection, left_out),))


lexicon.same("option", "<count> (个|种|项|条)")
