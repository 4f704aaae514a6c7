"""What each topic adds to the checker. A new one is one line in one of these tables."""

from collections.abc import Callable, Sequence

from chalkproof.checking.algebra.part import Outcome, Part
from chalkproof.checking.topics.algebra import registry as algebra
from chalkproof.checking.topics.chance import build_arrangements, follow_chances
from chalkproof.checking.topics.coordinates.checks import check_in_coordinates
from chalkproof.checking.topics.events import tabulate_events
from chalkproof.checking.topics.expansions import multiply_out
from chalkproof.checking.topics.functions.angles import check_angles
from chalkproof.checking.topics.functions.checks import check_functions, check_proof, judge_option
from chalkproof.checking.topics.functions.reductions import reduce_functions
from chalkproof.checking.topics.logic import judge_conditions
from chalkproof.checking.topics.sequences.questions import check_sequences, hand_over_sequences, judge_sequences
from chalkproof.checking.topics.sequences.series import check_infinite_series, write_out_series
from chalkproof.checking.topics.sets.questions import check_sets, judge_sets, measure_sets
from chalkproof.checking.topics.statistics import recompute_statistics
from chalkproof.checking.topics.whole_numbers import check_order, recompute_whole_numbers
from chalkproof.maths.tree import Node
from chalkproof.spec import Answer, Option, Step

# Each has a notation of its own, so it reads the options, answers and steps itself; or gives None if not its kind.
SELF_CONTAINED: tuple[Callable[[Part, Sequence[Option], Sequence[Answer], Sequence[Step]], Outcome | None], ...] = (
    check_in_coordinates,
)

# Each puts plain trees in place of some of its topic's operators, by another route than the solver's.
REDUCTIONS: tuple[Callable[[Part], Part], ...] = (
    tabulate_events,
    follow_chances,
    build_arrangements,
    reduce_functions,
    *algebra.REDUCTIONS,
    multiply_out,
    hand_over_sequences,
    write_out_series,
    recompute_statistics,
    measure_sets,
    recompute_whole_numbers,
)

# Each checks the answers of a whole part, or gives None if the part is not of its kind. The general tasks come after.
CHECKS: tuple[Callable[[Part], Outcome | None], ...] = (
    *algebra.CHECKS,
    check_sequences,
    check_infinite_series,
    check_sets,
    check_order,
    check_functions,
    check_proof,
    check_angles,
)

# Each tells whether an option that is a claim follows from the givens; or None, as above.
JUDGES: tuple[Callable[[Part, Node], bool | None], ...] = (
    judge_conditions,
    *algebra.JUDGES,
    judge_sequences,
    judge_sets,
    judge_option,
)
