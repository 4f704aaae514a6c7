"""Lines that say one expression equals the next. Each is held to the pupil's own last, so slips follow through."""

from collections.abc import Collection, Iterator, Sequence

from chalkproof.checking.working.calculus import MEASURED
from chalkproof.checking.working.comparing import Comparer, is_shorthand, own_arithmetic, runs_on
from chalkproof.checking.working.faults import FOLLOWS, UNCHECKED, Ruling, gravest
from chalkproof.checking.working.formulas import Formula, links_of, sides_of
from chalkproof.maths.operators import is_claim
from chalkproof.maths.tree import Apply, Node, Number, Symbol, contains, flatten, is_a, substitute, symbols, walk
from chalkproof.spec import Task

_MOST_PIECES = 40


class Chains:
    """`target` is the expression that the problem asks about, if it asks about one. `letters` are the problem's."""

    def __init__(self, target: Node | None, task: Task, letters: Collection[str], comparer: Comparer) -> None:
        self._target, self._task, self._letters, self._comparer = target, task, letters, comparer
        self._whole = self._last = target
        self._names: dict[str, Node] = {}
        self._is_adrift = False
        """A slip was made on the side, so what is built on it can no longer be held to the problem."""

    def named(self, node: Node) -> Node:
        """With the pupil's own letters, such as the t of "let t = x²", put back."""
        return substitute(node, self._names)

    def definitions(self, formula: Formula) -> list[Node]:
        """The chains that each name a letter of the pupil's own, if that is all that the formula does."""
        chains = [formula.node] if len(formula.sides) > 1 else [*flatten(formula.node, "list")]
        names = [sides[0] if len(sides := sides_of(chain)) > 1 else None for chain in chains]
        own = {name.name for name in names if isinstance(name, Symbol) and name.name not in self._letters}
        return chains if len(own) == len(chains) else []

    def test(self, formula: Formula, later: Sequence[Formula]) -> Ruling:
        if definitions := self.definitions(formula):
            return gravest([ruling for chain in definitions for ruling in self._test_definition(chain)])
        if not formula.is_tentative and all(map(self._gives_an_own_rate, rates := flatten(formula.node, "list"))):
            return gravest([self._link(link) for rate in rates for link in links_of(rate)])
        if is_claim(formula.sides[0]):
            return gravest(own_arithmetic(formula.node)) if not formula.is_tentative else UNCHECKED
        rulings = [self._opening(formula, later)]
        is_about_whole = formula.continues or self._is_whole(formula.sides[0])
        for place, link in enumerate(links_of(formula.node)):
            if formula.is_alone or place or not isinstance(link.arguments[0], Number):
                ruling = self._link(link)
                is_meant = ruling.outcome != "failed" or self._is_an_identity(link, is_about_whole, formula)
                rulings.append(ruling if is_meant else UNCHECKED)
        return gravest(rulings)

    def take(self, formula: Formula, ruling: Ruling) -> None:
        for chain in (definitions := self.definitions(formula)):
            name, *_, meaning = sides_of(chain)
            assert isinstance(name, Symbol)
            if name.name not in symbols(meaning):
                self._names[name.name] = self.named(meaning)
        first, last = formula.sides[0], formula.sides[-1]
        if is_claim(first) or formula.is_a_mention:
            return
        is_bare = len(formula.sides) == 1 and formula.is_alone and not formula.continues
        carries_on = formula.continues and self._last is self._whole
        is_tested = self._whole is not None and not definitions and ruling.outcome != "skipped"
        if is_tested and (carries_on or is_bare or self._is_whole(first)):
            self._whole = last
        elif ruling.outcome == "failed":
            self._is_adrift = True
        self._last = last

    def _opening(self, formula: Formula, later: Sequence[Formula]) -> Ruling:
        """How the first side follows from what came before it."""
        first = self.named(formula.sides[0])
        is_bare = len(formula.sides) == 1 and formula.is_alone and self._task != "prove"
        before = self._last if formula.continues else self._whole if is_bare else None
        if before is None or (contains(before, *MEASURED) and symbols(first)):
            return UNCHECKED
        ruling = self._comparer.compare(self.named(before), first)
        if ruling.outcome == "passed" or self._is_whole(first):
            return FOLLOWS
        is_a_trial = formula.is_tentative and self._comparer.are_free
        is_excused = is_a_trial or (self._is_adrift and before is self._whole)
        # Without its =, a line may be rough work: a piece of the whole, or anything else that leads back to it.
        is_rough = not formula.continues and (
            self._is_a_piece(first) or (not ruling.slip and any(self._is_whole(each.sides[-1]) for each in later))
        )
        return UNCHECKED if is_excused or is_rough else ruling

    def _test_definition(self, chain: Node) -> Iterator[Ruling]:
        naming, *links = links_of(chain)
        earlier = self.named(naming.arguments[0])
        # A letter that stood for a mere number may be used again for another.
        if isinstance(earlier, Apply) and not isinstance(flatten(earlier, "negate")[0], Number):
            ruling = self._link(naming)
            yield UNCHECKED if symbols(earlier) and ruling.outcome == "failed" else ruling
        yield from map(self._link, links)

    def _gives_an_own_rate(self, chain: Node) -> bool:
        """As u' = 2x does after u = x². A rate that is set to 0 is an equation to solve."""
        head, *rest = sides_of(chain)
        is_own = is_a(head, "prime", "derivative") and self.named(head.arguments[0]) != head.arguments[0]
        return is_own and self._comparer.are_free and len(rest) == 1 and rest != [Number("0")]

    def _link(self, link: Apply) -> Ruling:
        before, after = map(self.named, link.arguments)
        return self._comparer.compare(before, after, link.operator)

    def _is_whole(self, node: Node) -> bool:
        return self._whole is not None and (
            node == self._target or self._comparer.agree(self.named(self._whole), self.named(node))
        )

    def _is_a_piece(self, node: Node) -> bool:
        """Whether it is a part of the whole, worked out on the side."""
        pieces = [piece for piece in walk(self.named(self._whole or node)) if isinstance(piece, Apply)]
        is_a_result = isinstance(flatten(node, "negate")[0], Number)
        return not is_a_result and any(self._comparer.agree(piece, node) for piece in pieces[1:_MOST_PIECES])

    def _is_an_identity(self, link: Apply, is_about_whole: bool, formula: Formula) -> bool:
        """Whether it is meant for every value, and is not an equation that is being solved on the way."""
        before, after = map(self.named, link.arguments)
        if self._is_adrift and (before == self._target or contains(before, "prime", "derivative", "integral")):
            return False
        if not symbols(before, after) and not contains(before, "prime"):
            is_rough = (
                is_a(before, "percent") or is_shorthand(link) or (runs_on(link) and link != links_of(formula.node)[-1])
            )
            return is_about_whole or not is_rough or bool(symbols(formula.node))
        if not self._comparer.are_free:
            return not formula.is_tentative
        if formula.is_tentative or isinstance(before, Symbol) or contains(before, *MEASURED):
            return False
        if not symbols(after):
            return is_about_whole and (after != Number("0") or self._task == "simplify")
        return self._target is not None or self._task == "prove" or contains(before, "prime", "derivative")
