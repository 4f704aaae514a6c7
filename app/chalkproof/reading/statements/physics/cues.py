"""Which roles a quantity may have, from its dimension and the words round it."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from chalkproof.maths.units import Unit
from chalkproof.physics.measures import PERCENT, fits
from chalkproof.physics.roles import ROLES, is_role, role_of, split_owner
from chalkproof.reading.statements.physics.mentions import Mention
from chalkproof.reading.statements.physics.nouns import nouns_in
from chalkproof.reading.statements.physics.scenes import FUELS

_OPTICS = "converging_lens diverging_lens concave_mirror convex_mirror plane_mirror"
_CHANGING = "accelerating braking falling thrown_up thrown_level projectile"
# (the words, with @ for the quantity; its roles; the situations of which one must hold). The first that fits wins.
_PLACES = (
    (r"(?<![a-z])g ?(?:=|取|为|as|is|to be) ?@", "g", ""),
    (r"@[ -](?:in )?diameter", "D", ""),
    (r"(?:speed|velocity) (?:changes|increases) by @|速度(?:增加|变化)了@", "Δv", ""),
    (r"做功冲程[^#@,]*@", "W_stroke", ""),
    (r"@[ -](?:long )?(?:section|length|segment)\b", "L", ""),
    (r"(?:lengthens|expands|contracts) by @", "ΔL ΔV", "expansion"),
    (r"\bfalls @", "h", "falling"),
    (r"(?:blade|propeller|rotor)[^#@]*@ long|@[ -](?:long )?(?:\w+ )?(?:blade|propeller)", "r", "circular"),
    (r"@[ -]long", "h_o", _OPTICS),
    (r"@", "rho_fluid", "airflow"),
    (r"(?:resisting|opposing) (?:\w+ )?motion[^#@]*@", "F_f", ""),
    (
        r"@ of (?:\w+ ){1,2}(?:is|are|was) (?:lost|wasted)|(?:loses|wastes) @|@的[热能]量(?:被?[散损]失|损耗)"
        r"|(?:损失|散失|损耗)(?:了|率?为|占)?@",
        "loss",
        "",
    ),
    (r"@ of (?:its|the|their|his|her) volume (?:is )?(?:above|out of)|@的?(?:体积)?露[出在]", "share_above", ""),
    (r"@的?(?:体积)?浸[入在没]", "share", ""),
    (r"(?:falls|drops|decays|decreases) to @|@ (?:of [^#@]*)?remains", "share", "decay"),
    (r"resistance (?:\w+ )?by @", "growth", ""),
    (r"refracted at @", "theta_r", "refraction"),
    (r"objects? falls? with an acceleration of @", "g", "gravitation"),
    (r"(?:消耗|耗电|电池|充满)[^#@,]*@|@的?电能", "E_in W", "steady"),
    (
        r"@[ ,\"'/、-]*#(?:\"|的?字样)|(?:标有|标着|铭牌|规格|rated|marked"
        r"|labell?ed)[^#@]{0,10}(?:#[ ,/、]*)?@|\"#?[ ,/、]*@",
        "U_rated P_rated I_rated",
        "",
    ),
    (r"@ (?:(?:and|or) # )?(?:to|with|from) the vertical|竖直方向\w{0,4}@", "theta_v", ""),
    (
        r"@ (?:to|with) the (?:surface|mirror|boundary|interface)|(?:[镜界水]面|平面镜)\w{0,4}@",
        "theta_s",
        "refraction plane_mirror",
    ),
    (r"@[段股]|@ (?:strands|supporting)|n ?= ?@", "N", "pulley_block"),
    (r"动滑轮的?重力?[为是]?@", "F_pulley", ""),
    (r"@ when (?:\w+ )?start|启动\w{0,5}@", "I_start", "motor"),
    (r"(?:drops|falls|decreases) by @", "U_drop", ""),
    (r"(?:rises|increases) by @", "ΔI", ""),
    (r"@", "n_meter", ""),
    (r"转[了过动]@", "phi", ""),
    (
        r"work done on (?:it|the (?:gas|system))[^#@]*@"
        r"|@ of work (?:is |being )?(?:done )?on\b(?! (?:its|the) (?:surround|environ|piston))"
        r"|does @ of work on (?:the|a) (?:gas|system)|外界对\w{0,4}做了?功?@",
        "W_in",
        "",
    ),
    (r"internal energy (?:decrease|drop|fall)\w* by @|内能减少了?@", "U_lost", ""),
    (r"internal energy (?:increase|rise)\w* by @|内能增加了?@", "ΔU", ""),
    (r"储存的电能[为是]?@", "E_in W", "steady"),
    (r"charged to @", "U_0 U", "discharging"),
    (r"@ between (?:\w+ )?crests|crests[^@]*@ apart", "lambda", ""),
    (r"(?:v_rms|rms speed)[^#@]*@", "v_rms", ""),
    (r"time constant[^#@]{0,16}@|@ (?:\w+ )?time constant", "tau", ""),
    (r"expels @", "Δm", "rocket"),
    (r"@[ -](?:\w+ ){0,2}(?:light|radiation|photons?|x[- ]rays?|laser)\b", "lambda", ""),
    (r"@", "n_lines", "slits"),
    (r"@ falling", "F_g", ""),
    (r"(?:observer|listener|you) (?:\w+ing|moves|runs)[^#@]*@", "v_listener", "approaching receding"),
    (r"@", "v_0", "longest_range"),
    (r"@ (?:below|from) the pivot", "L", "pendulum"),
    (r"@[ -](?:long )?(?:tube|pipe|string|flute)", "L", "open_pipe closed_pipe"),
    (r"(?:κ|kappa) ?= ?@", "kappa", ""),
    (r"@的(?:货物|物资)|载重\w{0,2}@", "F_g m", ""),
    (r"重力?的@", "k_drag", ""),
    (r"(?:μ|mu)_?k? ?= ?@", "mu", ""),
    (r"(?:μ|mu)_?s ?= ?@", "mu_s", ""),
    (r"(?<![a-z])n(?:_?\w+)? ?= ?@", "n", ""),
    (
        r"@[ -](?:\w+ )?(?:electrons|protons|atoms|molecules|nuclei|oscillations|vibrations|cycles|times"
        r"|waves|beats|swings)\b|@(?:盏|个电子|次|匝|个车?轮)",
        "N",
        "",
    ),
    (r"@(?:[ -](?:\w+ )?(?:turns?|loops)\b)?", "N", "coil solenoid transformer"),
    (r"@ of (?:its|the|their|his|her) volume", "share", ""),
    (r"太阳[^,]*(?:效率|转化)[^#@,]*@|@[^,]*太阳|(?:solar|sunlight)[^@]*@", "eta_sun eta", ""),
    (r"(?:hot|high\w*)[- ](?:temperature )?(?:reservoir|source)[^#@]*@|@ hot", "T_hot", ""),
    (r"(?:cold|low\w*)[- ](?:temperature )?(?:reservoir|sink)[^#@]*@|@ cold", "T_cold", ""),
    (r"@", "T_hot T_cold", "heat_engine heat_pump refrigerator"),
    (
        r"(?:升高|降低|上升|下降|提高|升温|降温|变化)了?约?@|\bby @|@ (?:warmer|hotter|colder|cooler|greater|higher)",
        "ΔT",
        "",
    ),
    (r"@", "T", "gas mixing"),
    (r"(?:从|由|from |initially (?:at )?|starts at |初温\w{0,2})@|@ ?to #", "T_0 v_0 omega_0", ""),
    (r"from (?:an? )?(?:speed|velocity) of @|initially (?:\w+ing )(?:at )?@", "v_0", ""),
    (r"(?:[到至]|达到?|变为|\bto |reach(?:es|ing)? |attains? )(?:an? (?:\w+ )?\w+ of )?@", "T v omega", ""),
    (r"(?:lands|hits|strikes)[^#@]*@|落地[^#@,]*@", "v v_0", _CHANGING),
    (
        r"(?:source|train|car|ambulance|siren|truck|whistle|flying|moving)[^@]*(?:at|of) @(?<!sound of @)",
        "v_source",
        "approaching receding",
    ),
    (r"吸收了?@|absorb(?:s|ed|ing)? @|takes in @", "Q", ""),
    (
        r"@ of (?:\w+ )?heat[^#]*(?:to the (?:environment|surroundings)|out of|cold)"
        r"|(?:rejects|exhausts|expels|loses|releases|gives (?:out|off)) @",
        "Q_out Q",
        "",
    ),
    (r"(?:放出|释放)了?[^#@,]{0,4}@", "Q_fuel Q", "fuel"),
    (r"(?:太阳|辐射)[^#@]*@|@的太阳", "Q_sun P_in intensity flux_sun", "solar"),
    (r"(?:伸长|压缩|缩短)了?@|(?:stretch|compress|extend|elongat|depress)\w* (?:\w+ ){0,3}@", "x ΔL", "spring hanging"),
    (r"(?:stretch|compress|extend)[^@]* by @", "x", "spring"),
    (r"focal length[^#@]{0,12}@|@[ -]focal|焦距\w{0,2}=?@|f ?= ?@", "f_lens", _OPTICS),
    (r"@[ -](?:tall|high)|(?:height of|高为?) ?@", "h_o", _OPTICS),
    (r"@处?的?光屏", "d_i", _OPTICS),
    (r"radius[^#@]*@|半径\w?@", "r", _OPTICS),
    (r"(?:image|screen|film|像|光屏)(?:(?!object|物)[^#@,])*@(?! (?:in front|from the \w+ to))", "d_i", _OPTICS),
    (r"@", "d_o", _OPTICS),
    (r"(?:screen|屏)[^#@]*@|@ (?:away|from the slits)", "L", "slits"),
    (r"(?:separat|spac|间距|相距)[^#@]*@|@ apart|@[ -]wide|width\w* (?:of )?@", "d", "slits"),
    (r"@ (?:to|with|from) the normal|incident[^#@]*@", "theta_i", "refraction plane_mirror"),
    (r"@ above (?:the )?\S+ surface|@ above (?:the )?earth", "h", ""),
    (r"(?:circ|round|wheel|dis[ck]|piston|wire|spher|ball|pipe|hole)[^@]*@ across(?! (?:the|an?)\b)", "D", ""),
    (r"\bwire\b[^@]*@ thick|@[ -]thick (?:\w+ )?wire", "D", ""),
    (r"\bwaves? (?:are |is )?@ long", "lambda", ""),
    (r"@[ -](?:cliff|tower|building|waterfall)", "h", ""),
    (r"@ (?:above|below|high|tall)\b|@高|(?:提升|举高|升高|上升|下落|提高|提起)了?@", "h L", ""),
    (r"@[ -](?:string|rope|cord|long)|(?:string|rope|cord) of length @|@长?的\w?[绳线]", "r", "circular"),
    (r"@ (?:away )?from\b(?! rest)", "r L s", ""),
    (r"# by # by @", "h", ""),
    (r"# by @", "b", ""),
    (r"@ by #", "L", ""),
    (r"every @", "lambda T_period", ""),
    (
        r"@ (?:to (?:complete|make)|for|per) (?:one|each|a) (?:\w+ )?(?:oscillation|vibration|cycle"
        r"|revolution|swing|orbit)",
        "T_period",
        "",
    ),
    (r"(?:travels?|covers?|moves?|runs?|walks?|drives?|slides?|行驶|前进|移动|通过|运动|运行)(?:了| )?@", "s", ""),
    (r"@ (?:battery|cell|supply|source)|@的?电源", "U emf", ""),
    (r"\bat a rate of @", "v flow a P", ""),
)
_PATTERNS = tuple((re.compile(words, re.I), roles.split(), set(scenes.split())) for words, roles, scenes in _PLACES)
# What a quantity is taken for when no words tell: those of its dimension among these, in this order.
_PLAIN = (
    "s h r L d lambda x A V t T_period v v_0 a m rho rho_fluid F F_g k theta theta_i phi omega omega_0"
    " alpha momentum W Q E E_k"
    " P eta eta_sun p flow T_0 T c q_fuel L_heat q_gas n_mol n_V q E_field U emf I R resistivity C L_ind"
    " B Phi f intensity level"
    " torque I_rot L_rot alpha_L k_heat mu_L P_lens G k_e h_P R_gas ΔS viscosity activity n_L flow_m M_mol"
    " diffusivity rate_I rate_B"
)
# The roles that a given may fall back on only in these situations.
_ONLY_IN = {
    "F_net": "",
    "phi": "circular",
    "M": "gravitation orbit",
    "R_planet": "gravitation orbit",
    "F_c": "circular orbit",
    "a_c": "circular orbit",
    "omega": "circular orbit coil",
    "h_max": "thrown_up projectile",
    "lambda": "wave light photon slits matter_wave",
    "T_period": "wave circular orbit pendulum spring",
    "x": "spring hanging",
    "h_o": _OPTICS,
    "F_T": "hanging pulley fluid wave open_pipe lifted",
}
_LETTERS = {"ρ": "rho", "η": "eta", "λ": "lambda", "θ": "theta", "ω": "omega", "f": "F_f", "G": "F_g", "u": "v_0"}
_FOLLOWS = re.compile(
    r"[ -]?(?:的\w{0,4}|(?:of |in )?(?:(?!(?:and|at|with|to|for|in|on|is|has|by|if|when|what)\b)[\w']+[ -])?)?"
)
_BODIES = r"水(?!平)|车(?!用)|物体|金属|[铁铝铜]|water|\bcar\b"
_IN_PERCENT = ("k_drag", "growth")


class Candidates(NamedTuple):
    roles: tuple[str, ...]
    is_cued: bool


def candidates_of(mention: Mention, scenes: Collection[str]) -> Candidates:
    for roles in _cued(mention, scenes):
        if fitting := _fitting(roles, mention.unit):
            fitting = possible(fitting, scenes)
            return Candidates(refined(fitting, mention.clause_before, mention.after, scenes), is_cued=True)
    plain = plain_roles(mention.unit) if mention.unit.factors else ()
    return Candidates(refined(possible(plain, scenes), mention.clause_before, mention.after, scenes), is_cued=False)


def possible(roles: tuple[str, ...], scenes: Collection[str]) -> tuple[str, ...]:
    """The likeliest role, and those others that the situation allows."""
    others = (role for role in roles[1:] if role not in _ONLY_IN or any(s in scenes for s in _ONLY_IN[role].split()))
    return (*roles[:1], *others)


def plain_roles(unit: Unit) -> tuple[str, ...]:
    roles = _fitting(_PLAIN.split(), unit)
    # Only the way in which they are written tells a newton metre from a joule, or a becquerel from a hertz.
    return tuple(role for role in roles if role in ("torque", "activity") and role_of(role).unit == unit) or tuple(
        role for role in roles if role not in ("torque", "activity")
    )


def refined(roles: tuple[str, ...], before: str, after: str, scenes: Collection[str]) -> tuple[str, ...]:
    """Tells a fuel's mass from a load's, and puts first the speed with which a change of motion starts."""
    if "fuel" in scenes and roles and roles[0] in ("m", "V", "rho"):
        own = f"{roles[0]}_fuel"
        return (own,) if _is_of_fuel(before, after) else (roles[0], own)
    if roles[:2] == ("v", "v_0") and not set(_CHANGING.split()).isdisjoint(scenes):
        return ("v_0", "v")
    if roles[:2] == ("T", "T_0"):
        return ("T_0", "T")
    return roles


def _is_of_fuel(before: str, after: str) -> bool:
    if follows := re.match(rf"\s?(?:of |的)?\w{{0,3}}?(?:(?P<fuel>{FUELS})|{_BODIES})", after):
        return bool(follows["fuel"])
    named = list(re.finditer(rf"(?P<fuel>{FUELS}|消耗|燃烧|ρ_?[油气])|{_BODIES}", before))
    return bool(named and named[-1]["fuel"])


def _cued(mention: Mention, scenes: Collection[str]) -> Iterator[Iterable[str]]:
    words = mention.in_context
    for pattern, roles, needed in _PATTERNS:
        if (not needed or not needed.isdisjoint(scenes)) and pattern.search(words):
            yield roles
    nouns, place = nouns_in(words), len(mention.before)
    last = [noun for noun in nouns if noun.end <= place][-1:]
    yield from (
        noun.roles for noun in last if re.fullmatch(r" ?(?:of|is|=|[为是约]*)\w? ?=? ?", words[noun.end : place])
    )
    if mention.unit.factors:
        yield from (n.roles for n in nouns if n.start > place and _FOLLOWS.fullmatch(words[place + 1 : n.start]))
    for noun in reversed([noun for noun in nouns if noun.end <= place]):
        between = words[noun.end : place]
        is_asked = re.search(r"(?i)(?:what|find|calculate|determine|how)\b[\w ']{0,20}$", words[: noun.start])
        if not is_asked and (
            re.fullmatch(r"[^#,]{0,45}", between) or re.fullmatch(r"[^#,]{0,12}# ?(?:and|和|、) ?", between)
        ):
            yield noun.roles
    base = split_owner(mention.label)[0]
    label = _LETTERS.get(base, base)
    yield [label] if is_role(label) and mention.unit.factors and label not in ("m", "V", "T") else []


def _fitting(roles: Iterable[str], unit: Unit) -> tuple[str, ...]:
    def fits_role(name: str) -> bool:
        if name == "N" and unit.factors == (("turn", 1),):
            return True
        return fits(unit, ROLES[name].unit) and (unit != PERCENT or ROLES[name].most == 1 or name in _IN_PERCENT)

    return tuple(filter(fits_role, roles))
