"""From pictures and files to ProblemSpecs, offline."""

from collections.abc import Sequence
from pathlib import Path

from chalkproof.reading.formats import text
from chalkproof.reading.last_page import PageReader, read_afresh
from chalkproof.reading.pictures import has_a_signature, open_picture, page_count
from chalkproof.reading.problems import excerpts_in, problem_of
from chalkproof.reading.statements.paper import split_problems
from chalkproof.reading.statements.read import read_statement
from chalkproof.spec import Picture, ProblemSpec, Uncertainty
from chalkproof.spec.excerpt import Excerpt
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.files import read_file
from chalkproof.system.language import Words

SEVERAL_PROBLEMS = "several_problems"
NO_TEXT = Words("No printed text was found in the picture.", "图片中没有找到印刷文字。")


def read_pictures(pictures: Sequence[Picture], cancel: Cancel, read: PageReader = read_afresh) -> ProblemSpec:
    """The one problem that the pictures show together."""
    # Several crops are the boxes of one problem, whatever numbers they hold.
    is_boxed = len(pictures) > 1 and all(picture.crop for picture in pictures)
    problems = excerpts_in((read(picture, cancel) for picture in pictures), as_one=is_boxed)
    if not problems:
        raise ChalkproofError("no_text", NO_TEXT)
    first, count = problem_of(problems[0]), len(problems)
    if count == 1:
        return first
    words = Words(
        f"The picture holds {count} problems and only the first was read. Crop it to the one you want.",
        f"图片中有 {count} 道题，只读取了第一道。请裁剪出要解的那一道。",
    )
    others = Uncertainty(kind="unread", message=words.say(first.language), code=SEVERAL_PROBLEMS)
    return first.but(uncertainties=(*first.uncertainties, others))


def read_problems(path: Path, cancel: Cancel) -> list[ProblemSpec]:
    """Every problem of a picture, a PDF, or a text or Markdown file."""
    if not is_text_file(path):
        return read_pages(open_picture(path), cancel)
    return [read_statement(statement) for statement in statements_in(path)]


def statements_in(path: Path) -> list[str]:
    """The problems of a text or Markdown file, of which there is at least one."""
    if statements := split_problems(text.text_of(read_file(path), path.name)):
        return statements
    raise ChalkproofError("no_text", Words(f"{path.name} holds no problem.", f"{path.name} 中没有题目。"))


def is_text_file(path: Path) -> bool:
    """Text has no signature, so it goes by its name, unless that hides a picture."""
    return path.suffix.lower() in text.SUFFIXES and not has_a_signature(read_file(path))


def read_pages(picture: Picture, cancel: Cancel) -> list[ProblemSpec]:
    """Every problem of a file, in reading order. A problem runs on over a page until the next item number."""
    pages = pages_of(picture)
    return [with_its_figure(problem_of(excerpt), pages, cancel) for excerpt in excerpts_on(pages, cancel)]


def with_its_figure(problem: ProblemSpec, pictures: Sequence[Picture], cancel: Cancel) -> ProblemSpec:
    """With what its printed figure adds, if it has one that has not been traced."""
    is_at_hand = problem.figures and all(region.picture < len(pictures) for region in problem.figures)
    is_taken = problem.overlay or any(fact.origin == "figure" for fact in problem.facts())
    if not is_at_hand or is_taken:
        return problem
    from chalkproof.reading.figures.read import with_figure  # Slow to load, and most problems do without it.

    return with_figure(problem, pictures, cancel)


def pages_of(picture: Picture) -> tuple[Picture, ...]:
    return tuple(picture.but(page=page) for page in range(page_count(picture)))


def excerpts_on(pictures: Sequence[Picture], cancel: Cancel) -> list[Excerpt]:
    return excerpts_in(read_afresh(picture, cancel) for picture in pictures)
