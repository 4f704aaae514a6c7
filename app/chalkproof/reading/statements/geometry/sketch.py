"""What a reading has put into its figure so far, which later words may lean on."""

import itertools
import re
from collections.abc import Iterator, Sequence

from chalkproof.geometry.notation import POINT
from chalkproof.geometry.relations.base import Predicate, Relation
from chalkproof.geometry.relations.circles import OfCircle
from chalkproof.geometry.relations.lines import Midpoint, OnExtension, OnLine, OnSegment, TwoLines
from chalkproof.spec import Fact

_ALPHABET = "ABCDEFGHIJKLMNPQRSTUVWXYZ"
_SHAPE_NAMES = re.compile(r"@(?:triangle|polygon|circle|sector)\([^()]*\)|\\?[a-z_]{2,}(?:\{[a-z]+\})?")
_LETTERED = re.compile(r"∠|(?<![A-Za-z])[A-Zabc](?![a-z])")


class UnclearError(Exception):
    """The statement does not say which part of the figure is meant."""


class TooEarlyError(UnclearError):
    """It cannot be said until the other givens are in."""


class Sketch:
    """What roles imply, such as the foot of an altitude, gathers in `implied` until it is taken."""

    def __init__(self, names: Sequence[str], drafts: Sequence[str]) -> None:
        self.facts: dict[Relation, Fact] = {}
        self.implied: list[str] = []
        self.is_complete = False
        self.is_lettered = any(_LETTERED.search(_SHAPE_NAMES.sub("", draft)) for draft in drafts)
        """Whether measures are named by their letters, which takes away the freedom to say which side is which."""
        self.taken = set(re.findall(POINT, " ".join(names)))
        self._has_only_angles = not any(re.search(rf"@|(?<!∠){POINT}", draft) for draft in drafts)
        self._own_arms: dict[str, tuple[str, str]] = {}

    def spare_letter(self, preferred: str = "") -> str:
        letter = next((letter for letter in preferred + _ALPHABET if letter not in self.taken), None)
        if letter is None:
            raise UnclearError
        self.taken.add(letter)
        return letter

    def points_that(self, place: type[OfCircle], centre: str) -> set[str]:
        """The points that are said to be on a circle, or outside it."""
        said = (relation for relation in self._relations() if isinstance(relation, place))
        return {relation.points[0] for relation in said if relation.centre == centre}

    def is_placed(self, point: str) -> bool:
        """Whether anything but a length or a direction says where the point is."""
        placing = (r for r in self._relations() if isinstance(r, Predicate) and not isinstance(r, TwoLines))
        return any(point in (r.points[:1] if isinstance(r, OnLine) else r.points) for r in placing)

    def arms_at(self, corner: str) -> tuple[str, str]:
        """A point on each of the only two lines that leave `corner`. An angle that is in no figure gets arms."""
        if self._has_only_angles:
            if corner not in self._own_arms:
                self._own_arms[corner] = self.spare_letter("PQRSMN"), self.spare_letter("PQRSMN")
            return self._own_arms[corner]
        relations = list(self._relations())
        rows = [row for relation in relations if (row := _in_a_row(relation))]
        if any(middle == corner for _, middle, _ in rows):
            raise UnclearError
        hidden = {middle for start, middle, end in rows if corner in (start, end)}
        pairs = itertools.chain(*(fact.segments() for fact in self.facts), (row[::2] for row in rows))
        joined = {point for pair in pairs if corner in pair for point in pair} - hidden - {corner}
        if len(joined) < 2:
            # The printed figure often joins what the words do not; with just two places to go, it is still clear.
            named = (point for relation in relations if isinstance(relation, Predicate) for point in relation.points)
            joined = set(named) - hidden - {corner}
        if len(joined) != 2:
            raise UnclearError
        first, second = sorted(joined)
        return first, second

    def require_complete(self) -> None:
        if not self.is_complete:
            raise TooEarlyError

    def _relations(self) -> Iterator[Relation]:
        self.require_complete()
        waiting = list(self.facts)
        while waiting:
            yield (relation := waiting.pop())
            if not relation.alternatives():
                waiting += relation.parts()


def _in_a_row(relation: Relation) -> tuple[str, str, str] | None:
    if isinstance(relation, OnExtension):
        point, start, end = relation.points
        return start, end, point
    if isinstance(relation, OnSegment | Midpoint):
        point, start, end = relation.points
        return start, point, end
    return None
