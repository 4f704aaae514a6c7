"""Writes docs/reference/gallery.md and its figures: python docs/make_gallery.py"""

import sys
from contextlib import closing
from pathlib import Path

from chalkproof.diagrams.figures import scene_of
from chalkproof.diagrams.svg import to_svg
from chalkproof.pipeline.run import Pipeline
from chalkproof.spec import Work
from chalkproof.spec.answer import BUILTIN

_DOCS = Path(__file__).parent
_OPENING = (
    "# Gallery\n\nEach figure is what Chalkproof draws for the statement under it. "
    "`python docs/make_gallery.py` writes this page.\n"
)
_SECTIONS = {
    "Plane geometry": {
        "triangle": "In △ABC, ∠C = 90°, AC = 6, BC = 8, and M is the midpoint of AB. Find CM.",
        "circle": "AB是⊙O的直径，点C在⊙O上，∠BAC=35°，求∠ABC。",
    },
    "Functions": {
        "cubic": "Let f(x) = x^3 - 3x. Find the local maximum of f.",
        "asymptotes": "Sketch y = (2x + 1)/(x - 1) and find its asymptotes.",
        "surds": "Sketch y = x^3 - 2x.",
        "meetings": "Sketch y = x^2 and y = x + 1.",
        "piecewise": r"Sketch $f(x) = \begin{cases} x + 1 & x < 1 \\ 4 - x & x \ge 1 \end{cases}$.",
        "tangent": "Find the equation of the tangent to y = x^2 at x = 1.",
        "area": "Find the area enclosed by y = x^2 and y = x + 2.",
        "inequality": "Solve x^2 - x - 6 < 0.",
    },
    "Coordinates": {
        "polygon": "Plot A(-1, 1), B(5, 1) and C(2, 4), and find the area of triangle ABC.",
        "vectors": "已知向量a=(4,1)，b=(1,3)，求a+b。",
        "ellipse": "Find the foci of the ellipse x^2/25 + y^2/9 = 1.",
        "parabola": "已知抛物线y^2=4x的焦点为F，点P在抛物线上，PF=3，求点P的坐标。",
        "region": "Find the maximum of z = 2x + y subject to x + y <= 4, x - y <= 1, x >= 0, y >= 0.",
        "number-line": "解不等式组2x-1<5，x+2≥0，并把解集在数轴上表示出来。",
    },
    "Charts": {
        "bar": "Draw a bar chart of the data: Red 6, Green 9, Blue 4, White 7.",
        "pie": "根据数据画出扇形统计图：苹果12人，香蕉8人，橘子5人，其他3人。",
        "line": "Draw a line graph of the sales: 2019: 40, 2020: 55, 2021: 48, 2022: 70.",
        "scatter": "Draw a scatter graph. Hours: 1, 2, 3, 4, 6, 7; Score: 52, 58, 57, 71, 74, 86.",
        "histogram": "Draw a histogram of the data: 0-10: 3, 10-20: 7, 20-30: 10, 30-50: 8.",
        "box": "Draw a box plot of 3, 5, 7, 8, 12, 13, 14, 18, 21.",
        "motion": "Draw the velocity-time graph through (0, 0), (4, 8), (10, 8), (12, 0).",
        "displacement": "A ball is thrown straight up at 20 m/s. Sketch its displacement-time graph.",
        "stages": "A car accelerates from rest at 2 m/s^2 for 5 s, then travels at constant speed for 10 s, "
        "then brakes to rest in 4 s. Find the total distance.",
        "braking": "汽车以20 m/s的速度行驶，刹车的加速度大小为5 m/s²，求刹车后6 s内的位移。",
    },
    "Physics": {
        "incline": "质量为4 kg的物块沿倾角为37°的斜面下滑，动摩擦因数为0.25，g取10 m/s²，求物块的加速度。",
        "projectile": "A ball is kicked from the top of a 15 m cliff at 20 m/s at 30° above the horizontal. "
        "Find the time of flight.",
        "pulley": "Masses of 2 kg and 3 kg hang over a smooth pulley. Find the acceleration and the tension.",
        "pull": "A 5 kg box is pulled along a rough floor by a 30 N force at 30° above the horizontal. "
        "The coefficient of friction is 0.2. Find the acceleration.",
        "spring": "A 2 kg mass hangs from a spring with a spring constant of 100 N/m. Find the extension.",
        "strings": "A 10 kg sign hangs from two strings, each at 30° to the horizontal. "
        "Find the tension in each string.",
        "resting": "Draw a force diagram for a 3 kg block at rest on a 30° slope.",
        "series": "A 9 V battery is connected in series with a 3 Ω resistor and a 6 Ω resistor. "
        "Find the voltage across the 6 Ω resistor.",
        "parallel": "电阻R₁=10Ω与R₂=15Ω并联后接在3V的电源上，求干路中的电流。",
        "lens": "An object stands 30 cm from a converging lens of focal length 20 cm. Find the image distance.",
        "magnifier": "物体距凸透镜6 cm，凸透镜的焦距为10 cm，请画出光路图。",
        "mirror": "An object is 30 cm from a concave mirror of focal length 10 cm. Find the image distance.",
        "refraction": "光从空气射入某介质，入射角为60°，折射角为30°，求该介质的折射率。",
    },
}


def _cell(pipeline: Pipeline, name: str, statement: str) -> str:
    work = pipeline.finish(Work(statement=statement), pipeline.engine(BUILTIN))
    if work.diagram is None or work.verdict != "verified":
        sys.exit(f"The statement for {name} gives no Verified figure.")
    path = Path("images", "gallery", f"{name}.svg")
    (_DOCS / path).parent.mkdir(exist_ok=True)
    (_DOCS / path).write_bytes(to_svg(scene_of(work.diagram)).encode())
    return f"![{name}](../{path.as_posix()})<br>`{statement}`"


def main() -> None:
    lines = [_OPENING]
    with closing(Pipeline()) as pipeline:
        for title, statements in _SECTIONS.items():
            cells = [*(_cell(pipeline, name, statement) for name, statement in statements.items()), ""]
            rows = (f"| {left} | {right} |" for left, right in zip(cells[::2], cells[1::2], strict=False))
            lines += [f"## {title}\n", "| | |", "|---|---|", *rows, ""]
    (_DOCS / "reference" / "gallery.md").write_text("\n".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
