"""The LaTeX that may be typeset. A command that is in none of these tables, nor in the parser, is refused."""

from collections.abc import Callable
from functools import partial

from chalkproof.typesetting.tree import Fraction, Mark, Marked, Node, Scripts, Style, Styled, Symbol


def _pairs(table: str) -> dict[str, str]:
    words = table.split()
    return dict(zip(words[::2], words[1::2], strict=True))


SYMBOLS = _pairs(r"""
    \alpha α  \beta β  \gamma γ  \delta δ  \epsilon ϵ  \varepsilon ε  \zeta ζ  \eta η  \theta θ  \vartheta ϑ  \iota ι
    \kappa κ  \lambda λ  \mu μ  \nu ν  \xi ξ  \omicron ο  \pi π  \varpi ϖ  \rho ρ  \varrho ϱ  \sigma σ  \varsigma ς
    \tau τ  \upsilon υ  \phi ϕ  \varphi φ  \chi χ  \psi ψ  \omega ω
    \Gamma Γ  \Delta Δ  \varDelta 𝛥  \Theta Θ  \Lambda Λ  \Xi Ξ  \Pi Π  \Sigma Σ  \Upsilon Υ  \Phi Φ  \Psi Ψ  \Omega Ω
    - −  * ∗  \pm ±  \mp ∓  \times ×  \div ÷  \cdot ⋅  \cdotp ⋅  \ast ∗  \star ⋆  \circ ∘  \bullet ∙
    \oplus ⊕  \ominus ⊖  \otimes ⊗  \cup ∪  \cap ∩  \setminus ∖  \backslash ∖  \complement ∁
    \land ∧  \wedge ∧  \lor ∨  \vee ∨  \neg ¬  \lnot ¬  \forall ∀  \exists ∃  \nexists ∄
    \le ≤  \leq ≤  \leqslant ⩽  \leqq ≦  \ge ≥  \geq ≥  \geqslant ⩾  \geqq ≧  \lt <  \gt >  \ll ≪  \gg ≫
    \ne ≠  \neq ≠  \nless ≮  \ngtr ≯  \nleq ≰  \ngeq ≱  \approx ≈  \equiv ≡  \sim ∼  \backsim ∽  \simeq ≃  \cong ≅
    \doteq ≐  \triangleq ≜  \propto ∝  \in ∈  \notin ∉  \ni ∋  \subset ⊂  \subseteq ⊆  \subsetneq ⊊  \subsetneqq ⫋
    \supset ⊃  \supseteq ⊇  \supsetneq ⊋  \supsetneqq ⫌  \nsubseteq ⊈  \mid ∣  \nmid ∤  \colon :
    \parallel ∥  \nparallel ∦  \perp ⟂  \bot ⟂  ⊥ ⟂  \top ⊤  \because ∵  \therefore ∴  \frown ⌢
    \to →  \rightarrow →  \leftarrow ←  \gets ←  \leftrightarrow ↔  \Rightarrow ⇒  \Leftarrow ⇐  \Leftrightarrow ⇔
    \implies ⟹  \impliedby ⟸  \iff ⟺  \longrightarrow ⟶  \longleftarrow ⟵  \Longrightarrow ⟹  \Longleftarrow ⟸
    \Longleftrightarrow ⟺  \mapsto ↦  \uparrow ↑  \downarrow ↓  \nearrow ↗  \searrow ↘  \rightleftharpoons ⇌
    \infty ∞  \emptyset ∅  \varnothing ∅  \partial ∂  \nabla ∇  \hbar ℏ  \ell ℓ  \Re ℜ  \Im ℑ  \prime ′  \degree °
    \imath ı  \jmath ȷ  \AA Å  \checkmark ✓  \permil ‰
    \angle ∠  \measuredangle ∡  \triangle △  \bigtriangleup △  \vartriangle △  \odot ⊙  \bigodot ⊙  \square □  \Box □
    \blacksquare ■  \parallelogram ▱  \bigcirc ◯  \diamond ⋄  \Diamond ◇  \bigstar ★  \blacktriangle ▲
    \ldots …  \dots …  \dotsc …  \cdots ⋯  \dotsb ⋯  \vdots ⋮  \ddots ⋱
    \sum ∑  \prod ∏  \int ∫  \iint ∬  \iiint ∭  \oint ∮  \bigcup ⋃  \bigcap ⋂
    \{ {  \} }  \lbrace {  \rbrace }  \lbrack [  \rbrack ]  \langle ⟨  \rangle ⟩  \lfloor ⌊  \rfloor ⌋  \lceil ⌈
    \rceil ⌉  \vert |  \lvert |  \rvert |  \| ‖  \Vert ‖  \lVert ‖  \rVert ‖  \% %  \$ $  \# #  \& &  \_ _
""")

# School books set these tight against what follows, though Unicode classes them as operators.
UNSPACED_SYMBOLS = frozenset("△⊙□■▱◯◇★▲/…?")
DELIMITERS = frozenset("()[]{}⟨⟩⌊⌋⌈⌉|‖/")

OPERATORS = frozenset(
    f"\\{name}"
    for names in (
        "sin cos tan cot sec csc cosec arcsin arccos arctan arccot sinh cosh tanh coth",
        "ln lg log exp det gcd lcm arg deg dim sgn Pr",
    )
    for name in names.split()
)
OPERATORS_WITH_LIMITS = frozenset((r"\lim", r"\max", r"\min", r"\sup", r"\inf"))

SPACES = {
    r"\,": 1 / 6,
    r"\thinspace": 1 / 6,
    r"\:": 2 / 9,
    r"\>": 2 / 9,
    r"\;": 5 / 18,
    r"\!": -1 / 6,
    "\\ ": 1 / 3,
    "~": 1 / 3,
    r"\space": 1 / 3,
    r"\enspace": 1 / 2,
    r"\quad": 1.0,
    r"\qquad": 2.0,
}

STYLES: dict[str, Style] = {
    **dict.fromkeys((r"\mathrm", r"\mathup"), "upright"),
    **dict.fromkeys((r"\boldsymbol", r"\bm"), "bold"),
    r"\mathbf": "bold_upright",
    r"\mathit": "italic",
    r"\mathbb": "blackboard",
    r"\mathcal": "calligraphic",
    r"\mathscr": "script",
    r"\mathsf": "sans",
    r"\mathtt": "mono",
    r"\mathop": "operator",
}

# Commands that style the rest of their group.
SWITCHES: dict[str, Style] = {r"\displaystyle": "display", r"\textstyle": "inline", r"\rm": "upright", r"\bf": "bold"}

# Commands whose argument is words, not maths.
TEXT_STYLES: dict[str, Style] = {
    **dict.fromkeys((r"\text", r"\textrm", r"\textnormal", r"\mbox"), "upright"),
    r"\textbf": "bold_upright",
    r"\textit": "italic",
}

MARKS: dict[str, Mark] = {
    **dict.fromkeys((r"\hat", r"\widehat"), "hat"),
    **dict.fromkeys((r"\tilde", r"\widetilde"), "tilde"),
    **dict.fromkeys((r"\overarc", r"\overparen", r"\wideparen", r"\arc"), "arc"),
    **dict.fromkeys((r"\vec", r"\overrightarrow"), "arrow"),
    **dict.fromkeys((r"\boxed", r"\fbox"), "box"),
    r"\bar": "macron",
    r"\dot": "dot",
    r"\ddot": "dots",
    r"\overline": "overline",
    r"\underline": "underline",
    r"\overleftarrow": "left_arrow",
    r"\overleftrightarrow": "both_arrows",
    r"\overbrace": "overbrace",
    r"\underbrace": "underbrace",
    r"\cancel": "cancel",
    r"\phantom": "phantom",
}

# The characters of the marks that stand over what they mark, as Unicode has them for an accent.
ACCENTS: dict[Mark, str] = {
    "hat": "\u0302",
    "tilde": "\u0303",
    "macron": "\u0305",
    "dot": "\u0307",
    "dots": "\u0308",
    "arrow": "\u20d7",
    "left_arrow": "\u20d6",
    "both_arrows": "\u20e1",
}


def _overset(above: Node, base: Node) -> Node:
    return Marked("arc", base) if above == Symbol("⌢") else Scripts(base, above=above, stacked=True)


WITH_TWO_ARGUMENTS: dict[str, Callable[[Node, Node], Node]] = {
    r"\frac": Fraction,
    r"\tfrac": lambda top, bottom: Styled("inline", Fraction(top, bottom)),
    **dict.fromkeys((r"\dfrac", r"\cfrac"), lambda top, bottom: Styled("display", Fraction(top, bottom))),
    **dict.fromkeys((r"\binom", r"\dbinom", r"\tbinom"), partial(Fraction, is_binomial=True)),
    **dict.fromkeys((r"\overset", r"\stackrel"), _overset),
    r"\underset": lambda below, base: Scripts(base, below=below, stacked=True),
}

BIG_DELIMITERS = {
    f"\\{name}{side}": size
    for name, size in (("big", 1.2), ("Big", 1.8), ("bigg", 2.4), ("Bigg", 3.0))
    for side in ("", "l", "r", "m")
}

# Commands that change nothing in one line of school maths.
IGNORED = frozenset((r"\limits", r"\nolimits", r"\middle", r"\nonumber", r"\notag", r"\hline", r"\allowbreak"))

ALIGNMENTS = {"l": "left", "c": "center", "r": "right"}

# Each environment's left and right delimiters, and how its columns are aligned, over and over.
ENVIRONMENTS = {
    **dict.fromkeys(("aligned", "align", "align*", "split"), ("", "", "rl")),
    **dict.fromkeys(("matrix", "smallmatrix", "gathered", "array"), ("", "", "c")),
    **dict.fromkeys(("cases", "dcases"), ("{", "", "l")),
    "rcases": ("", "}", "l"),
    "pmatrix": ("(", ")", "c"),
    "bmatrix": ("[", "]", "c"),
    "Bmatrix": ("{", "}", "c"),
    "vmatrix": ("|", "|", "c"),
    "Vmatrix": ("‖", "‖", "c"),
}
