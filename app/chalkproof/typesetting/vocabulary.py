"""The LaTeX that may be typeset. A command that is in none of these tables, nor in the converter, is refused."""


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

# Typst maths with {0}, {1} for the command's arguments.
TEMPLATES = {
    **dict.fromkeys((r"\mathrm", r"\mathup"), "upright({0})"),
    **dict.fromkeys((r"\boldsymbol", r"\bm"), "bold({0})"),
    **dict.fromkeys((r"\hat", r"\widehat"), "hat({0})"),
    **dict.fromkeys((r"\tilde", r"\widetilde"), "tilde({0})"),
    **dict.fromkeys((r"\overarc", r"\overparen", r"\wideparen", r"\arc"), "overparen({0})"),
    **dict.fromkeys((r"\overset", r"\stackrel"), "attach(limits({1}),t:{0})"),
    **dict.fromkeys((r"\dfrac", r"\cfrac"), "display(frac({0},{1}))"),
    **dict.fromkeys((r"\binom", r"\dbinom", r"\tbinom"), "binom({0},{1})"),
    **dict.fromkeys((r"\vec", r"\overrightarrow"), "arrow({0})"),
    **dict.fromkeys((r"\boxed", r"\fbox"), "#box(stroke:0.04em,inset:(x:0.2em),outset:(y:0.3em),$ {0} $);"),
    r"\frac": "frac({0},{1})",
    r"\tfrac": "inline(frac({0},{1}))",
    r"\mathbf": "bold(upright({0}))",
    r"\mathit": "italic({0})",
    r"\mathbb": "bb({0})",
    r"\mathcal": "cal({0})",
    r"\mathscr": "scr({0})",
    r"\mathsf": "sans(upright({0}))",
    r"\mathtt": "mono({0})",
    r"\mathop": "op({0})",
    r"\bar": "macron({0})",
    r"\dot": "dot({0})",
    r"\ddot": "dot.double({0})",
    r"\overline": "overline({0})",
    r"\underline": "underline({0})",
    r"\overleftarrow": "arrow.l({0})",
    r"\overleftrightarrow": "arrow.l.r({0})",
    r"\overbrace": "limits(overbrace({0}))",
    r"\underbrace": "limits(underbrace({0}))",
    r"\underset": "attach(limits({1}),b:{0})",
    r"\xrightarrow": "attach(stretch(→,size:#150%),t:{0})",
    r"\cancel": "cancel({0})",
    r"\phantom": "#hide($ {0} $);",
    r"\pmod": '#h(0.5em);\\(op("mod"){0}\\)',
    r"\bmod": 'class("binary",op("mod"))',
    r"\mod": '#h(0.5em);op("mod")',
}

# Commands that style the rest of their group.
SWITCHES = {r"\displaystyle": "display({0})", r"\textstyle": "inline({0})", r"\rm": "upright({0})", r"\bf": "bold({0})"}

# Commands whose argument is words, not maths.
TEXT_TEMPLATES = {
    **dict.fromkeys((r"\text", r"\textrm", r"\textnormal", r"\mbox"), "upright({0})"),
    r"\textbf": "bold(upright({0}))",
    r"\textit": "italic({0})",
    r"\operatorname": "op({0})",
}

BIG_DELIMITERS = {
    f"\\{name}{side}": size
    for name, size in (("big", 1.2), ("Big", 1.8), ("bigg", 2.4), ("Bigg", 3.0))
    for side in ("", "l", "r", "m")
}

# Commands that change nothing in one line of school maths.
IGNORED = frozenset((r"\limits", r"\nolimits", r"\middle", r"\nonumber", r"\notag", r"\hline", r"\allowbreak"))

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
