"""Words that could change the physics. Where no law that was used accounts for one, the reading is in doubt."""

import re
from collections.abc import Iterator

from chalkproof.physics.roles import split_owner
from chalkproof.reading.statements.physics.assigning import Assignment
from chalkproof.reading.statements.physics.draft import Draft
from chalkproof.reading.statements.physics.mentions import unfilled

# What only says that a complication is absent, or is otherwise harmless.
_HARMLESS = re.compile(
    r"(?i)(?:ignor\w+|neglect\w*|no|without|negligible|disregard\w*) (?:any |all |the effects? of )?"
    r"(?:air resistance|friction|drag|heat loss\w*|internal resistance)(?: (?:and|or) (?:air resistance|friction))?"
    r"|(?:air resistance|friction) (?:is|can be|may be) (?:negligible|ignored|neglected)|frictionless"
    r"|half-life|double[- ]slits?|(?:in|during|for) the first (?=#(?![^?]*\b(?:next|last|rest)\b))"
    r"|(?:不计|忽略|不考虑)[^,。;)]*|[^,。;(]*(?:忽略不计|不变)|towards? each other|each plate|each other|比热容?"
)
# The words, and the roles or situations that account for them.
_CAUTIONS = {
    r"friction|\bdrag\b|air resistance|resistive|摩擦|阻力": "F_f mu mu_s k_drag F_max",
    r"\befficien|效率": "eta eta_sun",
    r"percent|\bloss|\blost\b|wasted|损失|散失|损耗": "",
    r"\beach\b|\bevery\b|\bper\b|\bboth\b|每(?!天)|各": "lambda T_period N use_m use_V n_V mu_L",
    (
        r"twice|doubl|tripl|\bhal(?:f|ved)|quarter|\bthird\b(?![- ]order)"
        r"|times (?:as|the|that|its|greater|more)|\bratio\b|factor|倍|一半|之比|分之"
    ): "k_drag",
    r"\b(?:can)?not\b|n't\b|\bexcept|\bunless|instead|不能|没有|并非": "",
    (
        r"additional|\bextra\b|\bmore\b|\bless\b|\bfurther\b|farther|remain(?:s|ing|der)|\bleft\b|\bagain\b"
        r"|\bthen\b|再|又|还[需能剩要]|剩|多[出了]|节[约省]|比[^,。]*[多少大小高低]"
    ): "",
    r"\b(?:two|three|four|five|six|pair|several|identical)\b|[两三四五六][个只盏根台辆]": (
        "m_2 q_2 R_2 C_2 f_2 I_2 slits"
    ),
    r"\bangle|\bvertical|\bnorth|\bsouth|\bbanked|倾斜|夹角|竖直": "theta theta_i theta_r theta_c g omega phi",
    (
        r"(?:increase|decrease|change|difference|reduc\w+|gain)s?d? (?:in|of|by|between)"
        r"|(?:increase|decrease|reduce)[sd]\b|增[加大]|减[少小]|变化"
    ): "ΔT ΔL ΔV ΔU ΔS J induction p_2 V_2 T_2",
    r"\b(?:last|final|first|second|third|fourth|fifth|\d(?:st|nd|rd|th)) (?:#|second\b|half)|第[#一二三四五]|最后": "",
    (
        r"relative to(?! the (?:hinge|pivot|axis))|\bwind\b|\briver\b|upstream|downstream|overtak"
        r"|catch(?:es)? up|\bmeet|\breaction time|相对|追|相遇|反应时间|[隧桥]"
    ): "",
    r"\breturns?\b|\bback\b(?! emf)|rebound|bounc|\blap\b|reflect|往返|返回|反弹": "echo plane_mirror",
    r"\bmidway|\bmidpoint|halfway|between the charges|中点": "",
    r"\b(?:absolute|total|gauge|atmospheric) pressure|大气压": "",
    r"overtone|harmonic(?! motion| osc)|resonat": "",
    r"\b(?:maximum|minimum|peak|least|greatest)\b|最[大小多少]|至少": (
        "h_max U_peak I_peak torque mu_s order W_0 T_hot t_top x mu"
    ),
    r"\bmoon\b|\bmars\b|jupiter|月球|火星": "M g_local c_0",
    r"\broll(?:s|ing)\b(?! off)|滚": "s",
    r"internal resistance|内阻": "r_int",
    r"\bcosts?\b|\bprice|费|元": "",
    r"实际(?:电?功率|电压)|[挡档]|滑动变阻器|滑片|断开|短路|rheostat|switch is open|short[- ]circuit": "fuel",
    r"dielectric": "kappa",
    r"perpendicular|right angles?|垂直": "B torque Phi",
    (
        r"(?:to|with|from) the (?:vertical|surface|boundary|interface|mirror)"
        r"|[与和跟](?:竖直|界面|镜面|水面)"
    ): "gravitation orbit h",
    r"oppos(?:es|ing|ite)|against|natural length|stretched to|原长|伸长到": "u_2 F_f q_2",
    (
        r"velocity[^.]*\b(?:a?round|circ\w+)\b|\b(?:a?round"
        r"|circ\w+)\b[^?]*(?:average velocity|displacement)"
    ): "omega a_c orbit",
    r"\b(?:east|west)\b.*\b(?:east|west)\b": "B",
    r"virtual|虚像": "",
    r"(?<!in )parallel to|平行": "incline",
    r"as shown|figure|diagram|graph|如[图表]|图[甲乙中]|下表": "",
    r"\bwhy\b|explain|\bwhether\b|direction\b(?<!same direction)(?<!opposite direction)|是否|能否|为什么|方向如何": "",
}
_PATTERNS = tuple((re.compile(words, re.I), frozenset(by.split())) for words, by in _CAUTIONS.items())
# The situations that no answer may pass over, and the roles that account for them where no law names them.
_WEIGHTY = {
    **dict.fromkeys(("incline", "pulley", "collision", "series", "parallel", "floating", "echo", "projectile"), ""),
    **dict.fromkeys(("thrown_up", "thrown_level", "relativity", "mixing", "transformer", "braking", "lever"), ""),
    "lifted": "h F_T F_g heating ΔT",
    "upwards": "g q B",
    "rough": "F_f mu mu_s k_drag",
    "accelerating": "a alpha particle v_0 v_avg",
    "falling": "h",
    "phase_change": "L_heat",
    "spring": "k",
    "lift": "upwards downwards steady",
    "motor": "U I",
}


# Passed over, these make an answer wrong more often than not.
_GRAVE = re.compile(
    r"(?i)rebound|bounc|mid(?:way|point)|halfway|twice|doubl|tripl|(?:total|absolute) pressure"
    r"|the (?:vertical|surface)|反弹|界面|[与和跟]竖直"
    r"|circumference|perimeter|周长|open switch|below the horizontal|斜向下|(?:支持力|向心力)\w*做|angle between"
    r"|(?:by|of) the normal|between the object and|from the object|像到物|原路|往返"
)


def is_grave(words: str) -> bool:
    return bool(_GRAVE.search(words))


def unaccounted(draft: Draft, chosen: Assignment) -> Iterator[str]:
    links = chosen.route.to(chosen.targets)
    used = chosen.route.uses(chosen.targets)
    present = {scene.partition("(")[0] for scene in draft.scenes}
    accounted = {
        *used,
        *(split_owner(name)[0] for name in used),
        *(n for link in links for n in link.law.needs & present),
    }
    accounted |= present & {"fuel"}
    words = _HARMLESS.sub(" ", unfilled(draft.masked))
    for pattern, accounts in _PATTERNS:
        if accounts.isdisjoint(accounted) and (found := pattern.search(words)):
            yield found[0].replace("#", "…")
    for scene, roles in _WEIGHTY.items():
        if scene in draft.scenes and accounted.isdisjoint((scene, *roles.split())):
            yield draft.scenes[scene].replace("#", "…")
    # That it starts from rest is then only likely.
    yield from (each.source for each in chosen.implied if each.source.lower().startswith("accelerat"))
    # The laws know of one stage of motion.
    for other in ("braking", "steady"):
        if present >= {"accelerating", other}:
            yield draft.scenes[other]
