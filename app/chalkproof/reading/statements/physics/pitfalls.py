"""Words that are harmless in most problems, but under which one particular law gives the wrong answer."""

import math
import re
from collections.abc import Iterator, Set
from typing import NamedTuple

from chalkproof.physics.constants import CONSTANTS
from chalkproof.reading.statements.physics.assigning import Assignment
from chalkproof.reading.statements.physics.draft import Draft
from chalkproof.reading.statements.physics.mentions import unfilled


class _Pitfall(NamedTuple):
    words: str
    when: str
    """Clauses that must all hold, with alternatives between bars: a situation, a regime, or a role that the answer
    rests on, which may have to be stated (`h=`) or asked for (`h?`). `!` denies one."""

    def holds_in(self, context: Set[str]) -> bool:
        return all(
            any((option.lstrip("!") in context) != option.startswith("!") for option in clause.split("|"))
            for clause in self.when.split()
        )


_FROM_ABOVE = (
    r"\b(?:cliff|tower|roof\w*|building|balcony|window|bridge)\b|from (?:an? (?:height|altitude)|#)|[楼塔崖]|高处"
)
_A_MEMBER = (
    r"(?!circuit|batter|cell|supply|source|power|combination|network|main|two|three|pair|whole|entire|series|parallel"
    r"|resistors|lamps|bulbs)\w+"
)
_SLIDES = r"\b(?:is|was|already) (?:sliding|moving)|\b(?:slides|moves)\b|下滑|滑[行动](?!摩擦)|[上右左]运动"
_RADIUS = re.compile(r"(?i)radi(?:us|i)|半径|(?<![a-z])r ?=")
_PITFALLS = (
    # A flight that turns back, or that does not end at the height of its launch.
    _Pitfall(
        r"distance[^.?]*(?:travel|cover|move)\w*|total distance|how far[^.?]*(?:travel|move)|路程", "past_the_top"
    ),
    _Pitfall(r"\bspeed\b(?! of)|how fast|速率|速度的?大小", "past_the_top v?"),
    _Pitfall(
        r"\bris(?:e|es|ing)\b|\bgo(?:ing)? up|to stop|to rest|\bpeak|\bapex|上升|最高点", "thrown_up|projectile t?"
    ),
    _Pitfall(_FROM_ABOVE, "thrown_up|projectile !h_max? !t_top? !v_x? !v_y?"),
    # An angle on the other side, which presses a body down where the laws lift it.
    _Pitfall(r"below the horizontal|\bdownwards?\b|斜向下", "theta= F_N|projectile !incline"),
    # Friction on a body that already slides is at its limit.
    _Pitfall(_SLIDES, "weak_pull F_f? !incline"),
    _Pitfall(_SLIDES, "gentle_slope F_f?|a? !F !upwards"),
    # Work is that of one force, and only while it acts.
    _Pitfall(
        r"(?:by|of) (?:the |its )?(?:normal|reaction|centripetal)|(?:支持力|向心力)[^,。]{0,6}做",
        "W?|P?",
    ),
    _Pitfall(r"(?:by|against) (?:the |its )?(?:force of )?(?:gravity|weight)|重力[^,。]{0,6}做", "W?|P? !h"),
    _Pitfall(r"\b(?:kick|throw|thrown|carr(?:y|ie)|hold)s?\b|踢|[掷抛推]出|[提背扛抱]着", "W? F= s="),
    _Pitfall(r"output power|power output|useful power|输出功率|有用功率", "P? eta W_useful !P_in !fuel"),
    _Pitfall(r"\b(?:net|total|resultant) work|合外?力[^,。]{0,6}做", "W? F=|F_f steady|F_f"),
    _Pitfall(r"potential energy[^.?]*(?:ground|floor|lands|bottom)|落地时的\w{0,2}势能", "E_p? falling"),
    # A motion that is vertical, though no word says “up”.
    _Pitfall(r"lift-?off|blasts? off|\brocket\b|\b(?:well|shaft|crane)\b|火箭|起重机|[矿水]井", "F a !g !floor"),
    # A change, taken for the value that it leads to.
    _Pitfall(
        r"\b(?:gains|loses|(?:ris|rais|fall|drop|slow|speed|grow|lower)\w* (?:up |down )?by) #|(?:升高|降低|提高)了#",
        "v=|p_2=|V_2= v_0=|p_1=|V_1= !h !ΔT",
    ),
    _Pitfall(
        r"(?:stretch|extend|compress)\w* (?:\w+ ){0,2}to (?:a length of )?#|(?:压缩|缩短|拉长)[到至]|长度变?为", "x="
    ),
    # A length that is not the one that the law wants.
    _Pitfall(r"circumference|perimeter|# (?:long )?(?:circular|round)\b|# (?:around|round)\b|周长|一圈长", "r="),
    _Pitfall(r"# (?:\w+ ){1,2}(?:focal point|focus)\b|[距离]焦点|焦点[外内前后]", "d_o=|d_i="),
    _Pitfall(r"object (?:\w+ ){0,2}# from (?:an?|the|its) (?:screen|image|wall)|[物烛]体?[与到距离]光?屏", "d_o="),
    _Pitfall(r"\b(?:receiv|detect)\w* (?:it|them)\b|\bhears? (?:it|h(?:is|er) \w+)\b", "wave|light s t !echo"),
    _Pitfall(
        r"between (?:the |an? )?(?:object|image) and (?:the |its )?(?:object|image)|image (?:\w+ )?from the object"
        r"|像[到与和距]物|物体?[到与和距]像",
        "d_i?|d_o?",
    ),
    # An angle between rays, or a part of a swing.
    _Pitfall(r"angle between|deviat\w+|光线[^,。]*夹角|偏[折转向]角", "theta_r?|theta_i?"),
    _Pitfall(r"one (?:side|end|extreme) to the other|一[侧端]\w{0,2}到另一", "T_period"),
    # A mass that includes the container's.
    _Pitfall(r"\b(?:bottle|beaker|flask|jar|cup|can) (?:with|and|full|filled)\b|[瓶杯]子?[和与]|总质量", "rho m= V"),
    # A floating body displaces less than its own volume.
    _Pitfall(r"\bfloat\w*|漂浮|浮在", "F_b? V= !m= !F_g= !rho="),
    # One member of a network, taken for the whole; and a circuit that is not closed.
    _Pitfall(
        rf"(?:power|voltage|current|difference|energy|heat)(?: \w+)? (?:of|in|by|across|through) the {_A_MEMBER}"
        rf"|\bthe {_A_MEMBER}'s|灯泡?(?:两端|消耗)?的(?:电?功率|电压)",
        "R_2 P?|U?|W?|Q?|I? series|parallel !I?|parallel !U?|series",
    ),
    _Pitfall(r"open switch|switch (?:\w+ ){0,2}open\w*|\b(?:blown|broken|burns out|disconnected)\b|烧断", "I"),
)


def pitfalls_in(draft: Draft, chosen: Assignment) -> Iterator[str]:
    used = chosen.route.uses(chosen.targets)
    context = {
        *used,
        *(scene.partition("(")[0] for scene in draft.scenes),
        *(f"{name}=" for name in chosen.names if name in used),
        *(f"{name}?" for name in chosen.targets),
        *_regimes(draft, chosen),
    }
    for pitfall in _PITFALLS:
        if pitfall.holds_in(context) and (found := re.search(pitfall.words, unfilled(draft.masked), re.IGNORECASE)):
            yield found[0].replace("#", "…")
    # A bare length, as in “a 20 cm piston”, may as well be a diameter.
    if context >= {"r=", "A"} and not _RADIUS.search(draft.masked):
        yield draft.slots[chosen.names.index("r")].mention.source


def _regimes(draft: Draft, chosen: Assignment) -> Iterator[str]:
    """What the numbers tell of a situation, and its words do not."""
    values = {name: slot.given(name).value for name, slot in zip(chosen.names, draft.slots, strict=True)}
    gravity, angle = values.get("g", CONSTANTS["g"].value), values.get("theta", 0.0)
    if "incline" in draft.scenes and "theta" in values and values.get("mu", 0.0) > math.tan(angle):
        yield "gentle_slope"
    if "thrown_up" in draft.scenes and "t" in values and gravity * values["t"] > values.get("v_0", 0.0):
        yield "past_the_top"
    if values.keys() >= {"F", "mu"}:
        weight = values.get("F_g", values.get("m", math.inf) * gravity)
        if values["F"] * math.cos(angle) < values["mu"] * (weight - values["F"] * math.sin(angle)):
            yield "weak_pull"
