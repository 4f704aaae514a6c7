"""What each topic adds to the solver. A new one is one line in one of these tables."""

from collections.abc import Callable

from chalkproof.solving.tasks.part import Part, Reply, Result
from chalkproof.solving.topics.algebra import registry as algebra
from chalkproof.solving.topics.chance import work_out_chances
from chalkproof.solving.topics.coordinates.solve import answer_in_coordinates
from chalkproof.solving.topics.counting import work_out_counts
from chalkproof.solving.topics.events import work_out_events
from chalkproof.solving.topics.expansions import work_out_expansions
from chalkproof.solving.topics.functions.angles import simplify_waves, values_from_given_ones
from chalkproof.solving.topics.functions.identities import prove
from chalkproof.solving.topics.functions.methods import answer_features, solve_by_graph
from chalkproof.solving.topics.functions.options import judge_options
from chalkproof.solving.topics.functions.reductions import reduce_functions, work_out_calculus
from chalkproof.solving.topics.logic import judge_by_elimination, judge_conditions
from chalkproof.solving.topics.ordering import judge_orders, put_in_order
from chalkproof.solving.topics.sequences.questions import general_terms, work_out_sequences
from chalkproof.solving.topics.sequences.series import work_out_series
from chalkproof.solving.topics.sets.questions import judge_sets, state_sets, work_out_sets
from chalkproof.solving.topics.statistics import work_out_statistics
from chalkproof.solving.topics.whole_numbers import work_out_whole_numbers
from chalkproof.system.language import Language

# Each has a notation of its own, so it takes a part as stated, options and all; or gives None if that is not its kind.
SELF_CONTAINED: tuple[Callable[[Part, Language], Reply | None], ...] = (answer_in_coordinates,)

# Each works out some of its topic's operators in writing, and gives back the part without them, or else as it was.
REDUCTIONS: tuple[Callable[[Part], Part], ...] = (
    work_out_events,
    work_out_chances,
    work_out_counts,
    work_out_calculus,
    *algebra.REDUCTIONS,
    work_out_expansions,
    work_out_sequences,
    work_out_series,
    work_out_statistics,
    work_out_sets,
    work_out_whole_numbers,
    reduce_functions,
)

# Each answers a whole part, or gives None if the part is not of its kind. The general tasks come after them.
METHODS: tuple[Callable[[Part], list[Result] | None], ...] = (
    *algebra.METHODS,
    general_terms,
    state_sets,
    put_in_order,
    answer_features,
    prove,
    values_from_given_ones,
    simplify_waves,
    solve_by_graph,
)

# Each tests in writing all options that are claims, and gives the letters of the true ones; or None, as above.
JUDGES: tuple[Callable[[Part], str | None], ...] = (
    judge_conditions,
    judge_sets,
    judge_orders,
    judge_by_elimination,
    judge_options,
)
