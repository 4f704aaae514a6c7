"""What too few givens leave free, in words."""

from chalkproof.geometry import writing
from chalkproof.geometry.givens import listed, triangles_in, with_parts
from chalkproof.geometry.measures import Length
from chalkproof.geometry.relations.polygons import Polygon, interior_angles
from chalkproof.geometry.relations.triangles import angles_of
from chalkproof.geometry.survey import Survey
from chalkproof.geometry.terms import Extreme, Term
from chalkproof.system.language import Language, Words

_MOST_NAMED = 6


def why_free(term: Term, survey: Survey, language: Language) -> str:
    """For a term that the survey could not measure."""
    if isinstance(term, Extreme):
        name, word = f"${writing.latex(term.term)}$", "最大值" if term.is_greatest else "最小值"
        return Words(
            f"I found no {term.word} value of {name}: it changes until the figure collapses or grows without end.",
            f"未找到{name}的{word}：它会一直变化，直到图形退化或无限变大。",
        ).say(language)
    case = next(case for case in survey.cases if not case.fixes(term))
    relations = case.branch.relations
    lengths = [Length(*pair) for relation in relations for pair in relation.segments()]
    angles = [angle for corners in triangles_in(relations) for angle in angles_of(corners)]
    angles += (
        angle for part in with_parts(relations) if isinstance(part, Polygon) for angle in interior_angles(part.points)
    )
    free = [measure for measure in dict.fromkeys((*lengths, *angles)) if not case.fixes(measure)]
    name = f"${writing.latex(term)}$"
    lead = Words(f"There are too few givens to fix {name}. ", f"条件不足，无法确定{name}。")
    if angles and not any(measure.is_angle for measure in free) and set(free) == set(lengths):
        rest = Words(
            "The shape is fixed but its size is free: give one length.",
            "图形的形状已定，但大小未定：还需给出一个长度。",
        )
    else:
        named = listed([f"${measure.latex()}$" for measure in free[:_MOST_NAMED]] or [name], language)
        rest = Words(f"Still free to change: {named}.", f"仍可变化的有：{named}。")
    return lead.say(language) + rest.say(language)
