"""Replies such as a model sends, for scripted servers and for pasting."""


def given(formal, origin="statement"):
    return {"formal": formal, "source": "", "origin": origin}


def reading(text, *givens, task="solve", targets=("x",), kind="algebra", form=(), **fields):
    """Each given is a formal reading, or what `given` makes."""
    facts = [given(each) if isinstance(each, str) else each for each in givens]
    question = {"task": task, "targets": list(targets), "form": list(form)}
    place = "relations" if kind == "geometry" else "conditions"
    return {"text": text, "type": kind, place: facts, "questions": [question], **fields}


def solution(latex, *formals, name="x", part=1, unit="", **fields):
    steps = [{"content": f"${formal}$", "reason": "Algebra", "formal": formal} for formal in formals]
    return {
        "parts": [{"part": part, "steps": steps, "answers": [{"name": name, "latex": latex, "unit": unit}]}],
        **fields,
    }


STATEMENT = "Solve $x^2 - 7x + 12 = 0$."
READING = reading(STATEMENT, "x^2 - 7x + 12 = 0")
SOLUTION = solution("3, 4", "(x - 3)(x - 4) = 0", r"x = 3 \lor x = 4")
