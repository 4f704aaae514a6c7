"""The words that tell a problem's situation."""

import re

FUELS = (
    r"(?:[汽柴煤燃石]油|天然气|煤气|燃气|液化(?:石油)?气|沼气|酒精|[木焦]炭|煤|氢气?|燃料|秸秆|木柴|干柴"
    r"|可燃冰|甲[烷醇]|乙醇|耗油|油耗|油|垃圾)"
    r"(?!气?[灶炉机灯车罐箱]|热水器|发动机|汽车|锅炉)|\b(?:fuel|gasoline|petrol|diesel|coal|natural gas)\b"
)
_CUES = {
    "steady": r"(?:constant|uniform|terminal) (?:speed|velocity)|steady speed|匀速(?!圆周)",
    "accelerating": r"accelerat(?:es|ed|ing|e)\b|speeds up|from rest|starts? at rest|加速(?!度)|静止(?:开始|出发)",
    "braking": r"\bbrak(?:e|ing)|decelerat|slow(?:s|ed|ing)"
    r"|(?:comes?|coming|came|brought|bring(?:s|ing)? (?:[\w#-]+ ){0,2}\w+|skids?|slides?) to "
    r"(?:a )?(?:complete )?(?:rest|stop|halt)|\bstop(?:s|ped|ping)\b|to stop\b|刹车|制动|减速",
    "chasing": r"catch(?:es)? (?:up|the)|追[上赶及]",
    "meeting": r"\bmeet\b|相遇",
    "crossing": r"(?:完全|全部)(?:通过|穿过)(?=\w{0,8}[桥隧洞#])|completely (?:cross|pass)|(?:cross"
    r"|pass)[^.?]*completely",
    "longest_range": r"(?:maximum|greatest|longest) (?:range|horizontal distance)|最大射程",
    "falling": r"dropped|\bdrops (?:a|an|from)\b|\bfalls?\b(?! (?:on|from #|by|to #))|\bfalls? from # (?:above|high)"
    r"|falling|\bfell\b"
    r"|terminal (?:speed|velocity)|breaks? loose"
    r"|(?:thrown|throws(?: \w+){2,3}) (?:straight |vertically )?down|自由下?落|下落|落下|竖直下抛",
    "thrown_up": r"jump (?:over|(?:an? )?#)"
    r"|(?:thr[oe]w|toss|launch|project|fire|shot|shoot|kick|jump|leap|hit)[^.]*(?:straight"
    r"|vertically) up"
    r"|\brise #[^?]*leave the ground"
    r"|(?:thrown|tossed|launched|projected|fired) (?:up|vertically)|竖直(?:向)?上抛",
    "thrown_level": (
        r"(?:thr[oe]w|launch|project|fire|shot|kick)[^.]*horizontally"
        r"|rolls off|平抛|水平(?:方向)?[抛射飞]出"
    ),
    "projectile": r"(?:thr[oe]w|launch|projected|fire|shot|kick)[^.]*(?:angle|above the horizontal)"
    r"|(?:shoots|kicks|throws|fires)[^?]*what angle"
    r"|\b(?:hit|struck)\b[^.]*# above the horizontal"
    r"|leaves[^.]*# at # above the horizontal|斜抛|斜向上抛",
    "elevated": r"from (?:the (?:top|edge|roof)\b|a height|an? (?:#[ -](?:high |tall )?)?(?:cliff|tower|building|roof))"
    r"|off (?:an?|the) (?:#[ -](?:high |tall )?)?(?:cliff|roof)|从\w{0,4}#高?处?的?(?:高处|楼顶|平台|悬崖)",
    "top_speed": r"(?:power|功率).*(?:(?:maximum|top) speed|最大速度)",
    "at_the_top": r"(?:speed|velocity) at (?:the|its) (?:highest point|top of its \w+)|最高点时?的速度",
    "floor": r"\bfloor\b|\btable\b|(?:horizontal|level|rough|smooth|frictionless) (?:surface|plane|ground|road|track)"
    r"|水平(?:地|桌|路|冰)?面",
    "pressed": r"below the horizontal|斜向下",
    "just_looping": r"(?:minimum|least) speed at the top|恰好能?通过最高点",
    "rolling": r"rolls? without slipping|(?:hoop|cylinder|sphere|dis[ck]) (?:\w+ )?rolls (?:down|up)",
    "annular": r"inner radius[^?]*outer radius",
    "incline": r"incline|\bslope|\bramp\b|\bhill\b|斜面|斜坡",
    "upwards": (
        r"\bupwards?\b|(?:straight|vertically) up|\bup (?:a|an|the)\b|accelerat\w+ up|向上|上升(?!到?了?#)"
        r"|上滑|拉上|推上"
    ),
    "downwards": r"\bdownwards?\b|accelerat\w+ down(?! (?:the|a) )|向下|加速下降",
    "smooth": (
        r"smooth|frictionless|(?:no|without|neglect\w*|ignor\w*|negligible) friction|friction is negligible"
        r"|光滑|不计摩擦"
    ),
    "rough": r"\brough|粗糙",
    "at_rest": (
        r"(?:\brests|remains at rest|held at rest|in equilibrium|(?<!initially )at rest on)\b(?![^?]*(?:pull|push"
        r"|accelerat))|保持静止|静止在[^,。]{0,12}斜面|静止在[^，。,]{1,14}斜面(?![^。]*(?:释放|下滑|加速|[拉推]))"
    ),
    "hanging": r"\bhang|\bhung\b|suspended|悬挂|吊着|挂[在着]",
    "lifted": (
        r"\b(?:lift(?:s|ed|ing)|to lift|(?<!temperature must you )rais(?:e|es|ed|ing) (?!the temp|its temp)"
        r"|hoist|climb)|runs up"
        r"|抽到|[提搬举抬]到|提[升起]|举[高起]|吊起|提高#|克服(?:自身)?重力|[爬登]上?[楼山]"
    ),
    "lift": r"elevator|\b(?:a|the) lift\b|电梯|升降机",
    "pulley": r"pulley|atwood|滑轮",
    "pulley_block": r"movable pulley|block and tackle|滑轮组|动滑轮",
    "towed": r"in contact|touching|side by side|(?:joined|connected|tied) by|紧靠|靠在一起|并排|绳子?(?:相连|连接)"
    r"|\btow(?:s|ing)\b|pull(?:s|ing)(?= an? (?:# )?(?:trailer|caravan))",
    "two_strings": r"(?:from|by) two (?:light )?(?:strings|ropes|wires|cables|cords)|两根\w?绳",
    "right_angles": r"right angles to each other|perpendicular to each other|crosswind"
    r"|(?:head|point|aim)\w* (?:straight|directly) across|heads? (?:north|south)[^.]* across[^.]*(?:east|west)"
    r"|# (?:\w+ )?(?:east|west) and (?:then )?# (?:\w+ )?(?:north|south)"
    r"|# (?:\w+ )?(?:north|south) and (?:then )?# (?:\w+ )?(?:east|west)|(?:互相|相互)垂直",
    "rebound": r"rebound|bounces|反弹|弹回",
    "rocket": r"exhaust (?:velocity|speed)",
    "same_energy": r"same kinetic energy",
    "same_momentum": r"same momentum",
    "lever": r"\blever\b|seesaw|see-saw|fulcrum|pivot|杠杆",
    "spring": r"spring(?! (?:scale|balance))|spring scale[^.]*stretch|弹簧(?!测力计|秤)",
    "strained": r"(?:cable|wire|rod|rope|pole|bar|column)\b[^?]*(?:stretch|compress|elongat|change in (?:its )?length)"
    r"|(?:stretch|change in length)[^?]*(?:cable|wire|rod|rope|pole|bar|column)\b",
    "pendulum": r"pendulum|on a swing|单摆",
    "circular": r"vertical circle|circular (?:path|track|motion|orbit|arc)|in a (?:\w+ )?circle|\bcurve\b"
    r"|\bbank(?:ed|ing)"
    r"|centri[pf]|rotat|\bcircles (?:the|a)\b|\bturns? at #|whirl"
    r"|revol(?:v|ution)|\bspin(?!e)|moment of inertia|\bangular(?! magn)"
    r"|圆周|向心|转动|弯道",
    "gravitation": r"gravitational (?:force|attraction|acceleration|field)|planet|due to \S+ gravity"
    r"|escape (?:speed|velocity)"
    r"|due to gravity (?:on|at)|万有引力|星球|行星",
    "orbit": r"\borbit|satellite|卫星",
    "collision": (
        r"colli[ds]|recoil|catches an? #|\b(?:(?<!pogo )(?<!meter )sticks?|stuck|couples?d?|adheres?|embeds?"
        r"|embedded|lodges?)\b|碰撞|相碰|正碰"
        r"|反冲|粘在"
    ),
    "sticking": (
        r"catches an? #|\b(?:(?<!pogo )(?<!meter )sticks?|stuck|couples?d?|adheres?|embeds?|embedded|lodges?)\b"
        r"|inelastic"
        r"|(?:move|lock)\w* (?:off |on )?together|粘|共同(?!的?温)|一起运动"
    ),
    "elastic": r"\belastic(?:ally)?\b|(?<!非)弹性正?碰",
    "fluid": r"submerged|immersed|buoyan|displace[sd]\b|\bdepth\b|\bdeep\b(?! space)|浸[没入在]|浮力|深",
    "floating": r"(?<!\ba )(?<!the )\bfloat|漂浮|悬浮|浮在|排水量",
    "outflow": r"(?:leav|out of|from)\w* a (?:small )?hole",
    "hydropower": r"hydroelectric|\bdam\b[^?]*turbine|水力?发电|水电站",
    "airflow": r"(?:wind|air)\b[^?]*over (?:a|the) (?:\w+ )?roof",
    "pipe": r"\b(?:pipe|hose|nozzle|aorta|artery|flow rate|pumped)\b|(?:blood|water|oil) flows through|水管|流量",
    "hydraulic": r"hydraulic|液压",
    "sphere": r"spher(?:e|ical)|bubble|球形",
    "droplet": r"droplet|alveolus",
    "capillary": r"capillary (?:tube|action)",
    "square": r"\bsquare\b|\bcube\b|on a side|正方[形体]",
    "heating": r"\bheat|\bwarm|temperature|boiling point|加热|烧[水开]|升高|吸收|吸热|水温|比热",
    "cooling": r"\bcool(?:s|ed|ing)?\b|temperature (?:\w+ ){0,5}(?:falls|drops|decreases)|(?:reduce"
    r"|lower) the (?:\w+ )?temperature|冷却|降低|温度下?降|降[到至为]",
    "mixing": r"\bmix|equilibrium temperature|thermal equilibrium|(?:dropped|placed|poured) into # of"
    r"|# of water at # (?:is )?poured|混合(?!动力)|热平衡|[投放倒]入[^。]*#的?[冷热]?水中",
    "phase_change": r"(?<!without )\bmelt(?!ing point)|\bthaw"
    r"|into (?:steam|ice)|\bice\b[^.?]* (?:in)?to (?:# )?water|freez"
    r"|vapori[sz]|evaporat|condens|boil(?:s|ed)? (?:away|off)|latent"
    r"|熔化|汽化|凝固",
    "expansion": r"expan[ds]|lengthens|change in (?:its )?(?:length|volume)"
    r"|volume (?:\w+ ){0,3}increase|how much (?:longer"
    r"|taller|shorter)|overflow|膨胀",
    "conduction": r"conduction|thermal conductivity",
    "radiation": r"emissivity|black ?body",
    "fuel": r"热值|燃烧|耗油|消耗的?[汽柴燃]油|heat of combustion|calorific|q_?\w{0,3}=#",
    "solar": r"太阳|solar",
    "heat_engine": r"heat engine|carnot|rejects heat|\bengine\b[^?]*(?:heat|reservoir)|卡诺",
    "heat_pump": r"heat pump",
    "refrigerator": r"refrigerator|freezer|air conditioner",
    "gas": r"\bgas(?:es)?\b|\bmoles?\b|molecule|\b(?:helium|nitrogen|oxygen|balloon)\b"
    r"|pressure in an? (?:\w+ )?t[iy]re|\batoms\b|气体",
    "gauge": r"gauge pressure",
    "point_charge": r"point charge|charge on its surface|\bcharges\b|from (?:a|an|the) [^.]{0,25}(?:charge|proton)"
    r"|(?:sphere|ball|dome)[^?]*(?:voltage|potential|field) (?:near|at|on) its surface"
    r"|点电荷",
    "suspended": r"(?:field|charge)[^?]*(?:support|balance)s? (?:the|its) weight|(?:field|charge)[^?]*levitat",
    "particle": r"\b(?:electron|proton|ion|particle|neutron)s?\b|电子|质子|粒子",
    "electrons": r"# (?:excess |extra )?electrons|#个电子",
    "circuit": r"resistor|circuit|batter(?:y|ies)|\bbulb|\blamp|电阻|电路|电源|灯",
    "series": r"in series|series (?:circuit|combination)|串联",
    "parallel": r"in parallel|parallel (?:circuit|combination)|并联",
    "rated": r"正常(?:工作|发光)|额定电压下|normal brightness|operat\w+ normally",
    "shunt": r"galvanometer[^?]*ammeter",
    "bridge": r"wheatstone",
    "potentiometer": r"potentiometer[^?]*balanc",
    "midway": r"charge[^?]*(?:midway|halfway|midpoint) between",
    "charging": r"being charged",
    "discharging": r"discharg",
    "motor": r"back emf|电动机|电动[汽自]?行?车",
    "transformer": r"transformer|变压器",
    "straight_wire": r"straight (?:\w+ )?(?:wire|conductor)|from (?:a|the) [^.]{0,20}(?:wire|power line|cable)"
    r"|直导线",
    "twin_wires": r"two (?:\w+ )?(?:parallel )?(?:wires|cables)",
    "solenoid": r"solenoid|螺线管",
    "coil": r"\bcoil|\bloop\b|线圈",
    "induction": r"induce|感应电",
    "wave": r"\bwave|sound|波|声",
    "light": r"\blight\b(?! (?:bulb|string|rope|rod|spring|inext|pulley))|laser|radio\b|microwave|electromagnetic"
    r"|x[- ]rays?|radar|infrared"
    r"|ultraviolet|\buv\b|radiation|optical|\b[af]m\b.*station"
    r"|signal of a station|broadcast|电磁波|激光|光[在的从线]",
    "echo": r"\becho|radar[^?]*reflect|reflects?,? and returns?|sonar|round[- ]trip|回声|声呐|回波|反射(?:回|信号)",
    "open_pipe": r"(?:open|fixed) at both ends|string[^?]*fundamental|fundamental[^?]*string",
    "closed_pipe": r"closed at one end",
    "approaching": r"approach|oncoming|(?:flying|coming|moving) (?:at|towards?) (?:it|you|him|her)\b|towards? (?:a"
    r"|the) (?:stationary )?(?:observer|listener)",
    "receding": r"reced|away from (?:a|the) (?:stationary )?(?:observer|listener)",
    "slits": r"\bslits?\b|grating|双缝",
    "aperture": r"\bresol(?:ve|ution)|rayleigh",
    "polariser": r"polari[sz](?:ing|er)",
    "telescope": r"eyepiece",
    "refraction": r"refract|(?:to|with|from) the normal[^?]*\bair\b|brewster|critical angle|折射|临界角",
    "plane_mirror": r"(?:plane|flat) mirror|angle of reflection|平面镜|反射角",
    "converging_lens": r"(?:converging|convex|magnifying|camera|projector) (?:lens|glass)|magnifier|凸透镜",
    "diverging_lens": r"(?:diverging|concave) lens|凹透镜",
    "concave_mirror": r"(?:concave|converging) (?:\w+ )?mirror|凹面镜",
    "convex_mirror": r"(?:convex|diverging) (?:\w+ )?mirror|凸面镜",
    "photon": r"photon|photoelec|work function|eject\w* electrons|光子|逸出功",
    "matter_wave": (
        r"de broglie|wavelength of an? [^.]{0,20}(?:electron|proton|neutron)"
        r"|(?:electron|proton|neutron) (?:ha\w+|with|of) (?:a )?(?:\S+ )?wavelength|德布罗意"
    ),
    "relativity": r"(?<!non-)(?<!non)relativ(?:istic|ity)|rest (?:mass )?energy|converted (?:in)?to energy|相对论"
    r"|质能|质量亏损",
    "decay": r"half-life|半衰期",
}
_PATTERNS = {name: re.compile(cue, re.IGNORECASE) for name, cue in _CUES.items()}
_DISMISSED = re.compile(r"(?i)\b(?:ignor|neglect)\w* [^.?]*(?:evaporat|expansion|radiation)\w*")
# The first, where it is present, explains away the words of the others.
_OVERRULES = {
    "pendulum": ("lever",),
    "rocket": ("gas",),
    "shunt": ("parallel", "circuit"),
    "longest_range": ("floor",),
    "towed": ("collision",),
    "projectile": ("pressed", "thrown_up", "thrown_level", "falling", "upwards", "floor"),
    "thrown_level": ("falling", "floor"),
    "thrown_up": ("falling", "upwards", "braking", "floor"),
    "mixing": ("falling", "cooling"),
    "cooling": ("falling",),
    "slits": ("falling",),
    "photon": ("falling",),
    "pulley": ("falling", "hanging"),
    "falling": ("accelerating", "floor", "downwards"),
    "incline": ("floor",),
    "lift": ("floor",),
    "smooth": ("rough",),
    "solenoid": ("coil",),
    "fuel": ("gas", "phase_change"),
    "matter_wave": ("light",),
}


def scenes_in(masked: str) -> dict[str, str]:
    """Each situation, with the words that tell of it."""
    masked = _DISMISSED.sub("", masked)
    found = {name: match[0] for name, pattern in _PATTERNS.items() if (match := pattern.search(masked))}
    for name, others in _OVERRULES.items():
        for other in others if name in found else ():
            found.pop(other, None)
    if re.search(r"from rest|静止(?:开始|出发)", found.get("accelerating", "")) and "incline" in found:
        del found["accelerating"]
    if "projectile" not in found:
        found.pop("elevated", None)
        found.pop("at_the_top", None)
    if "gas" not in found:
        found.pop("gauge", None)
    if "braking" in found and re.search(r"from a (?:speed|velocity) of #", masked):
        found.pop("falling", None)
    if "lifted" in found and re.search("acceleration|加速度", masked):
        found.setdefault("upwards", found["lifted"])
    if re.search(r"lens|power of the eye", masked) and "diverging_lens" not in found:
        found.setdefault("converging_lens", "lens")
    return found


def cues_of(scene: str, masked: str) -> list[tuple[int, int]]:
    """Where the words of a situation stand."""
    return [match.span() for match in _PATTERNS[scene].finditer(masked)] if scene in _PATTERNS else []
