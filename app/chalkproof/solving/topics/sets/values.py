"""Works out sets, what is measured of them and what is claimed of them."""

from dataclasses import dataclass, field
from functools import reduce

import sympy

from chalkproof.maths.claims import equal, every
from chalkproof.maths.operators import interval
from chalkproof.maths.symbolic import to_sympy
from chalkproof.maths.topics.sets import (
    INCLUSIONS,
    MEASURES,
    OF_A_NUMBER,
    OPERATIONS,
    Definitions,
    as_one_builder,
    is_extreme_member,
    is_set,
    written_out,
)
from chalkproof.maths.tree import TWO, Apply, Node, Symbol, apply, children, is_a, joined, number, replaced
from chalkproof.solving.domain import holds
from chalkproof.solving.errors import unsolved
from chalkproof.solving.regions import region_tree
from chalkproof.solving.topics.sets.members import cannot_list, extreme_member, members
from chalkproof.solving.topics.whole_numbers import count_of_divisors, prime_powers
from chalkproof.solving.trees import add, maths
from chalkproof.solving.values import ascending, is_real, simplest
from chalkproof.solving.working import Reason, Working
from chalkproof.system.language import Words

_REASONS = {
    "set_builder": Reason(
        "Find the members",
        "化简集合",
        Words("See first whether the members are integers or all real numbers.", "先看清代表元素及其取值范围。"),
        key=True,
    ),
    "intersection": Reason("Take the members that are in both", "交集的定义", key=True),
    "union": Reason("Take the members that are in either", "并集的定义", key=True),
    "difference": Reason("Take the members that are only in the first", "差集的定义", key=True),
    "complement": Reason(
        "Take the other members of the universal set",
        "补集的定义",
        Words("An end that is in a set is not in its complement.", "取补集时，端点的开闭正好相反。"),
        key=True,
    ),
    "divisors": Reason("List the divisors", "列出全部正因数", key=True),
    "prime_factors": Reason("List the prime factors", "列出全部质因数", key=True),
    "cardinality": Reason("Count the members", "数出元素的个数", key=True),
    "member_sum": Reason("Add up the members", "把各元素相加", key=True),
    "subset_count": Reason("Each member is either in a subset or not", "含 n 个元素的集合有 2ⁿ 个子集", key=True),
    "max": Reason("Take the largest integer that fits", "取符合条件的最大整数", key=True),
    "min": Reason("Take the smallest integer that fits", "取符合条件的最小整数", key=True),
}
_MOST_SHOWN = 30


@dataclass
class Sets:
    """The sets of one question. Each is worked out, and written down, only once."""

    names: Definitions
    working: Working
    known: dict[Node, sympy.Set] = field(default_factory=dict)

    def value(self, node: Node) -> sympy.Set:
        if node not in self.known:
            meaning = self.names.get(node.name, node) if isinstance(node, Symbol) else node
            self.known[node] = found = self._value(meaning)
            is_short = not found.is_FiniteSet or len(found) <= _MOST_SHOWN
            if is_a(meaning, *_REASONS) and is_short and (tree := self.tree(found)) != meaning:
                self.working.state(equal(node, tree), _REASONS[meaning.operator])
        return self.known[node]

    def tree(self, value: sympy.Set) -> Node:
        if value.is_FiniteSet and value != sympy.EmptySet:
            points = sorted(value) if not value.has(sympy.Tuple) else sorted(value, key=tuple)
            return Apply("set", tuple(map(self._member, points)))
        if value in (sympy.Reals, sympy.Integers, sympy.Naturals0, sympy.Naturals):
            naturals = apply("naturals")
            named = {sympy.Integers: apply("integers"), sympy.Naturals0: naturals}
            return apply("positive", naturals) if value == sympy.Naturals else named.get(value, apply("reals"))
        if isinstance(value, sympy.Range):
            ends = interval(self.working.tree(value.inf), self.working.tree(value.sup), *self._open_ends(value))
            return apply("intersection", ends, apply("integers"))
        if isinstance(value, sympy.Union) and value.has(sympy.Range):
            return Apply("union", tuple(map(self.tree, sorted(value.args, key=lambda part: part.inf))))
        if isinstance(value, sympy.ImageSet):
            x, k = Symbol("x"), Symbol("k")
            formula = equal(x, self.working.tree(value.lamda(to_sympy(k))))
            return apply("set_builder", every(formula, apply("in", k, self.tree(value.base_set))), x)
        if value.has(sympy.Complement, sympy.Intersection, sympy.Range, sympy.ImageSet, sympy.Integers):
            raise unsolved("The set cannot be written simply.", "该集合无法简单地写出。")
        return region_tree(value, self.working.style)

    def numbers_for(self, node: Node) -> Node:
        """The tree with a number in place of each measure of a set."""
        return replaced(node, lambda part: self._measure(part) if is_a(part, *MEASURES) else self._extreme(part))

    def is_true(self, claim: Node) -> bool:
        parts = children(claim)
        if is_a(claim, "and", "or"):
            return (all if claim.operator == "and" else any)(map(self.is_true, parts))
        if is_a(claim, "not"):
            return not self.is_true(parts[0])
        if is_a(claim, "in", "not_in"):
            return bool(self.value(parts[1]).contains(to_sympy(parts[0]))) == (claim.operator == "in")
        if is_a(claim, "equal", "not_equal", *INCLUSIONS) and is_set(parts[0], self.names):
            first, second = map(self.value, parts[::-1] if claim.operator.startswith("superset") else parts)
            if claim.operator in ("equal", "not_equal"):
                return (_includes(first, second) and _includes(second, first)) == (claim.operator == "equal")
            return _includes(second, first) and not (claim.operator == "proper_subset" and _includes(first, second))
        if (is_true := holds(self.numbers_for(claim), {})) is None:
            raise unsolved(f"{maths(claim)} cannot be tested.", f"无法判断 {maths(claim)} 是否成立。")
        return is_true

    def is_well_formed(self, node: Node) -> bool:
        """Whether the members that are listed are all real, and all different."""
        if not is_a(node, "set"):
            return True
        listed = self.value(node)
        return len(listed) == len(node.arguments) and all(map(is_real, listed))

    def _value(self, node: Node) -> sympy.Set:
        if isinstance(node, Symbol):
            if node.name in self.names:
                return self.value(node)
            raise unsolved(f"Nothing says what the set {maths(node)} is.", f"题目没有给出集合 {maths(node)}。")
        if is_a(node, "intersection") and is_a(points := as_one_builder(written_out(node, self.names)), "set_builder"):
            node = points
        if is_a(node, "set_builder"):
            return members(node, self.working, self.value)
        if is_a(node, *OPERATIONS):
            return _combined(node.operator, [self.value(part) for part in node.arguments])
        if is_a(node, *OF_A_NUMBER):
            powers = prime_powers(node.arguments[0], self.working)
            whole = sympy.prod(prime**power for prime, power in powers.items())
            return sympy.FiniteSet(*(sympy.divisors(whole) if node.operator == "divisors" else powers))
        if is_a(node, "set"):
            listed = map(to_sympy, node.arguments)
            return sympy.FiniteSet(*(simplest(each) if isinstance(each, sympy.Expr) else each for each in listed))
        if not is_set(node, {}):
            raise cannot_list(node)
        return to_sympy(node)

    def _member(self, value: sympy.Basic) -> Node:
        return joined("tuple", map(self.working.tree, value if isinstance(value, sympy.Tuple) else (value,)))

    def _open_ends(self, integers: sympy.Range) -> tuple[bool, bool]:
        if abs(integers.step) != 1:
            raise unsolved("The set cannot be written simply.", "该集合无法简单地写出。")
        return not integers.inf.is_finite, not integers.sup.is_finite

    def _finite(self, node: Node) -> list[sympy.Expr]:
        found = self.value(node)
        if not (found.is_FiniteSet or found.is_empty):
            raise cannot_list(node)
        return list(found)

    def _measure(self, node: Apply) -> Node:
        (inside,) = node.arguments
        if node.operator == "cardinality" and is_a(inside, "divisors"):
            return count_of_divisors(inside.arguments[0], self.working)
        found = self._finite(inside)
        size = number(len(found))
        if node.operator == "member_sum":
            is_short = len(found) <= _MOST_SHOWN
            return add(*map(self.working.tree, ascending(found) if is_short else [sympy.Add(*found)]))
        en, zh = f"There are {maths(size)} members", f"共有 {maths(size)} 个元素"
        self.working.say(Words(en, zh), _REASONS[node.operator], lead="therefore")
        return size if node.operator == "cardinality" else apply("power", TWO, size)

    def _extreme(self, node: Node) -> Node | None:
        if not is_a(node, "max", "min") or not is_extreme_member(node):
            return None
        inside, is_least = node.arguments[0], node.operator == "min"
        if is_a(inside, "set_builder"):
            found = extreme_member(inside, 1 if is_least else -1, self.working)
        else:
            found = (min if is_least else max)(self._finite(inside))
        tree = self.working.tree(found)
        self.working.say(Words(f"It is {maths(tree)}", f"所求的数为 {maths(tree)}"), _REASONS[node.operator])
        return tree


def _combined(operator: str, parts: list[sympy.Set]) -> sympy.Set:
    if operator == "union":
        found = sympy.Union(*parts)
    elif operator == "intersection":
        found = reduce(sympy.Intersection, parts)
    elif operator == "complement":
        found = sympy.Complement(parts[1] if len(parts) > 1 else sympy.Reals, parts[0])
    else:
        found = sympy.Complement(parts[0], sympy.Union(*parts[1:]))
    return sympy.FiniteSet(*found) if isinstance(found, sympy.Range) and found.is_finite_set else found


def _includes(whole: sympy.Set, part: sympy.Set) -> bool:
    if part.is_FiniteSet:
        return all(whole.contains(member) for member in part)
    common = sympy.Intersection(whole, part)
    if common.has(sympy.Intersection):
        raise unsolved("The two sets cannot be compared.", "无法比较这两个集合。")
    return bool(common == part or (not common.has(sympy.ImageSet, sympy.Range) and (part - whole).is_empty))
