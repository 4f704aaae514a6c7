"""The names of quantities, each with the roles that it may mean, the likeliest first."""

import re
from typing import NamedTuple

_NOUNS = {
    r"distance|displacement|\brange\b|路程|距离|位移|里程|射程|多远": "s r d h x d_i d_o",
    r"height|altitude|\bhigh\b|\btall\b|高度|多高|高(?=为?[#@])": "h h_max h_o L",
    r"(?:maximum|greatest|max) height|最大高度": "h_max h",
    r"depth|\bdeep\b|深度|多深|深(?=为?[#@])": "h s",
    r"radius(?: of curvature)?|radii|半径": "r R_planet",
    r"(?:earth|planet|moon|mars)'s radius|radius of (?:the )?(?:earth|planet|moon|mars)|[地星月]球的?半径": "R_planet",
    r"diameter|直径": "D",
    r"length|\blong\b|on a side|\bsides?\b|长度|边长|摆长|力臂|长(?=为?[#@])": "L s",
    r"width|\bwide\b|宽度?": "b d",
    r"thick(?:ness)?|separation|separated|\bapart\b|spacing|厚度|间距|相距": "d r s",
    r"extension|elongation|amplitude|compression|伸长量?|形变量|压缩量|振幅": "x ΔL",
    r"(?:change|increase) in (?:its |the )?length": "ΔL",
    r"(?:change|increase) in (?:its |the )?volume": "ΔV",
    r"wavelength|波长": "lambda",
    r"fringe (?:spacing|separation)|distance between (?:adjacent )?(?:bright )?fringes|条纹间距": "Δy",
    r"focal length|焦距": "f_lens",
    (
        r"image distance|(?:position|location) of the image|distance (?:of|to) the image"
        r"|image (?:position|location)|像距|像到\w{0,2}[镜心]的距离"
    ): "d_i",
    r"object distance|物距": "d_o",
    r"image height|(?:height|size) of (?:the|its) image|像的?高度?": "h_i",
    r"magnification|放大率|放大倍数": "magnification",
    r"\barea\b|面积": "A",
    r"volume|体积|容积|容量": "V V_sub",
    r"排开\w{1,3}的体积|volume of \w+ displaced|displaced volume": "V_sub",
    r"\btime\b(?! constant)|duration|时间|多久|用时": "t t_top",
    r"(?<!a )period|period(?= of #| of @)|time (?:per|for (?:one|each)) \w+|周期": "T_period",
    r"half-life|半衰期": "T_half",
    r"time constant": "tau",
    r"speed|velocity|速度|速率|车速|波速|声速|多快": "v v_0 v_avg",
    r"(?:initial|launch) (?:speed|velocity)|初速度?": "v_0",
    r"(?:final|common|terminal) (?:speed|velocity)|末速度|共同的?速度": "v",
    r"(?:average|mean) (?:speed|velocity)|平均速[度率]": "v_avg v",
    r"escape (?:speed|velocity)": "v_esc",
    r"(?:rms|root-mean-square) (?:speed|velocity)|v_rms": "v_rms",
    r"horizontal (?:component|velocity)|水平分(?:力|速度)": "F_x v_x",
    r"vertical (?:component|velocity)|竖直分(?:力|速度)": "F_y v_y",
    r"acceleration|deceleration|retardation|加速度": "a a_c",
    r"(?:centripetal|radial) acceleration|向心加速度": "a_c",
    (
        r"acceleration (?:due to|of) (?:\S+ )?(?:gravity|free fall)"
        r"|gravitational (?:acceleration|field(?: strength)?)|重力加速度"
    ): "g g_local",
    r"\bmass(?:es)?\b|质量": "m M",
    r"(?:earth|planet|moon|mars|sun)'s mass|mass of (?:the )?(?:earth|planet|moon|mars|sun)|[地星月]球的?质量": "M",
    r"density|密度": "rho rho_fluid",
    r"density of (?:a |the )?(?:fluid|liquid|(?:sea ?)?water)|液体的?密度": "rho_fluid rho",
    r"number density|(?:atoms|molecules) per cubic": "n_V",
    r"(?:linear (?:mass )?density|mass per unit length)": "mu_L",
    (
        r"\bforces?\b|\bthrust\b|\bpush\b|[拉推动压]力|牵引力|作用力|[安库]\w力|洛伦兹力|电场力|引力|弹力"
        r"|的力|恒力|外力"
    ): "F F_c F_T F_net",
    r"(?:net|resultant|unbalanced) (?:external )?force|合外?力": "F_net F",
    (
        r"(?:frictional|friction|resistive|resisting|drag|retarding) force|force of (?:\w+ )?friction"
        r"|\bfriction\b|\bdrag\b|air resistance|阻力|摩擦力"
    ): "F_f",
    r"normal (?:contact )?(?:force|reaction)|apparent weight|scale read|支持力": "F_N",
    r"tension|张力|绳子?[的中上]的?拉力|测力计的?示数": "F_T F F_c",
    r"\bweigh(?:t|s|ing)?\b|重力|重量|[物总车]重|重(?=为?[#@])": "F_g m",
    r"maximum (?:static )?(?:friction(?:al)? force|force of (?:static )?friction)|最大静摩擦力": "F_max F_f",
    r"buoyant force|buoyancy|upthrust|浮力": "F_b",
    r"centripetal force|向心力": "F_c",
    r"coefficient of (?:kinetic |sliding )?friction|friction coefficient|摩擦[因系]数": "mu",
    r"coefficient of static friction|静摩擦[因系]数": "mu_s",
    r"(?:spring|force) constant|stiffness|劲度系数": "k",
    r"\bangle\b|倾角|夹角|角度": "theta theta_r theta_i",
    r"angle of incidence|incident angle|入射角": "theta_i",
    r"angle of re(?:fra|fle)ction|refracted angle|[折反]射角": "theta_r",
    r"critical angle|临界角": "theta_c",
    r"angular (?:velocity|speed|frequency)|角速度": "omega omega_0",
    r"angular acceleration|角加速度": "alpha",
    r"torque|\bmoment\b|力矩": "torque",
    r"moment of inertia|转动惯量": "I_rot",
    r"angular momentum": "L_rot",
    r"momentum|动量": "momentum",
    r"impulse|change in (?:\w+ )?momentum|冲量": "J",
    r"\bwork\b(?! (?:out|function))|(?<![成])功(?![率能])|电能|耗电量?|用电量|度电": "W",
    r"useful work|有用功": "W_useful W",
    r"energy|能量": "E W Q E_k E_p",
    r"kinetic energy|动能": "E_k",
    r"potential energy|势能": "E_p",
    r"(?:change|increase) in (?:\S+ ){0,2}internal energy|内能的?(?:变化|增[加量])": "ΔU Q",
    r"(?:change|increase|decrease) in (?:the )?entropy|entropy change": "ΔS",
    r"work function|binding energy|逸出功": "W_0",
    r"\bheat\b(?! (?:engine|pump))|thermal energy|热量|电热(?![水器壶])|吸热|多少热": "Q Q_fuel Q_out",
    r"吸收(?:了|的|了?多少)\w{0,3}热量?": "Q",
    r"(?:放出|释放)(?:了|的|了?多少)?\w{0,3}[热能]量": "Q_fuel Q",
    r"(?:接收|吸收|辐射|得到)到?的太阳(?:辐射)?能量?|太阳辐射(?:的?能量?|热)": "Q_sun",
    r"\bpower\b(?! (?:line|supply|plant|source))|rate of heat|功率": "P P_lens",
    r"input power|power input|输入功率|总功率": "P_in P",
    r"额定功率|rated power|power rating": "P_rated",
    r"efficien(?:cy|t)|效率|利用率": "eta eta_sun",
    r"fraction|percentage": "share",
    r"coefficient of performance": "COP",
    r"pressure|压强": "p",
    r"pressure (?:difference|drop)": "Δp p",
    r"young's modulus": "Y",
    r"surface tension": "gamma_s",
    r"viscosity": "viscosity",
    r"flow rate|流量": "flow",
    r"temperature|温度|水温": "T T_0",
    r"(?:initial|original|starting) temperature|初温度?|初始温度": "T_0 T",
    r"final temperature|末温度?|升高到多少": "T",
    r"temperature (?:change|rise|increase|difference|drop)|(?:change|rise|increase) in (?:\w+ )?temperature"
    r"|(?:升高|降低|上升|下降)的温度|温度的?变化量?|温差|(?:升高|降低|上升|下降)了?(?=多少|几)": "ΔT",
    r"hot reservoir(?: temperature)?": "T_hot",
    r"cold reservoir(?: temperature)?": "T_cold",
    r"specific heat(?: capacity)?|比热容?": "c",
    r"latent heat|heat of (?:fusion|vapori[sz]ation)": "L_heat",
    r"热值|heat of combustion|calorific value": "q_fuel q_gas",
    r"耗油率": "use_m use_V",
    r"耗油量": "m V",
    r"linear expansion": "alpha_L",
    r"volume expansion": "beta",
    r"\bmoles\b|物质的量": "n_mol",
    r"\bcharges?\b|电荷量?|电量": "q",
    r"electric field(?: strength)?|电场强度|场强": "E_field",
    r"field strength|\bfield\b": "B E_field",
    r"voltage|potential(?: difference)?|\bp\.d\b|电压(?!表)|电势差?|电压表的?[示读]数": "U",
    r"\bemf\b|electromotive force|电动势": "emf U U_peak",
    r"back emf": "U_back",
    r"额定电压|rated voltage": "U_rated",
    r"(?:peak|maximum) (?:voltage|emf)": "U_peak U",
    r"current|ammeter read|电流(?!表)|电流表的?[示读]数": "I",
    r"额定电流|rated current": "I_rated",
    r"peak current": "I_peak",
    r"resistances?|电阻(?![丝器])|阻值": "R",
    r"internal resistance|内电?阻": "r_int",
    r"reactance": "X",
    r"resistivity|电阻率": "resistivity",
    r"capacitance|电容(?!器)": "C",
    r"dielectric constant": "kappa",
    r"inductance|电感|自感系数": "L_ind",
    r"magnetic field(?: strength)?|flux density|磁感应强度": "B",
    r"magnetic flux(?! density)|磁通量": "Phi",
    r"frequenc(?:y|ies)|频率|转速": "f f_heard",
    r"beat frequenc(?:y|ies)": "f_beat",
    r"intensity|强度": "intensity",
    r"(?:sound|intensity|decibel) level|sound intensity level": "level",
    r"refractive index|index of refraction|\bindex\b|折射率": "n",
    r"activity": "activity",
    r"number of (?:\w+)|匝数": "N",
}
_PATTERNS = tuple((re.compile(noun, re.IGNORECASE), tuple(roles.split())) for noun, roles in _NOUNS.items())


class Noun(NamedTuple):
    start: int
    end: int
    roles: tuple[str, ...]


def nouns_in(text: str) -> list[Noun]:
    """In order, without those that are only a part of a longer one."""
    found = [Noun(*match.span(), roles) for pattern, roles in _PATTERNS for match in pattern.finditer(text)]
    return sorted(
        noun
        for noun in found
        if not any(other.start <= noun.start and noun.end <= other.end and other[:2] != noun[:2] for other in found)
    )
