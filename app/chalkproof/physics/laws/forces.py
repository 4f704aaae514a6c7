"""Newton's laws, friction, work and energy, momentum and springs."""

from chalkproof.physics.laws.law import named, unless
from chalkproof.system.language import Words

_SECOND_LAW = ("Newton's second law", "牛顿第二定律")
_NOT_VERTICAL = "!hanging !lifted !lift !upwards !downwards"
_LEVEL = f"!incline !pulley !towed !two_strings !right_angles !rebound !circular !falling !thrown_up {_NOT_VERTICAL}"
_FRICTION = "rough|F_f|mu|mu_s|k_drag"
_FRICTIONLESS = "!rough !F_f !mu !mu_s !k_drag"
_ONLY_FORCE = Words("No other force acts along the line of motion.", "运动方向上不受其他力。")
_NO_FRICTION = Words("Friction is neglected.", "不计摩擦。")
_NO_LOSS = Words("No energy is lost.", "不计能量损失。")
_STEADY = Words("It moves at a constant speed.", "物体匀速运动。")
_NO_SPLASH = Words("The stream does not splash back.", "流体不反弹。")
_LIGHT_TACKLE = Words(
    "Friction, and any weight that is not given, are neglected.", "不计摩擦及题中未给出的绳重、滑轮重。"
)
_STOPPED = Words("The collision brings it to rest.", "碰撞后物体停下。")
_STATIC = Words(
    "Friction is at most μN, so a smaller force leaves the body at rest.", "摩擦力不超过 μN，外力较小时物体保持静止。"
)
_MAY_STICK = "F= mu= !a= !v= !s= !steady !braking !theta !mu_s"
_LEFT_ON_A_SLOPE = "incline mu= theta= !F !upwards !steady !at_rest !a= !v= !v_0= !mu_s"
_PULLED_ASLANT = "floor F= mu= theta= !a= !v= !v_0= !s= !steady !braking !at_rest !mu_s"

LAWS = (
    *named("Weight", "重力公式", "F_g = m*g if !g_local", "F_g = m*g_local if g_local", "F_g_1/g_1 = F_g_2/g_2 if g_2"),
    *named(
        "Total load",
        "总质量与总重力",
        "m = m_1 + m_2 if m_2",
        "F_g = F_g_1 + F_g_2 if F_g_2",
        when="steady !towed !pulley !collision !fluid !lever",
    ),
    *named(*_SECOND_LAW, "F_net = m*a if !steady !towed !pulley !circular"),
    *named(
        "Resultant force",
        "合力",
        "F_net = F if !theta",
        "F_net = F*cos(theta) if theta floor",
        when=f"{_LEVEL} {_FRICTIONLESS} !steady !at_rest",
        assumes=_ONLY_FORCE,
    ),
    *named(
        "Resultant force",
        "合力",
        "F_net = F - F_f if !braking !theta",
        "F_net = F*cos(theta) - F_f if !braking theta",
        "F_net = F_f if braking !F=",
        when=f"{_LEVEL} {_FRICTION} !steady !at_rest",
    ),
    *named(
        "Balanced forces",
        "二力平衡",
        f"F = F_f if steady|at_rest !theta {_LEVEL}",
        f"F*cos(theta) = F_f if steady|at_rest theta {_LEVEL}",
        f"F_N = F_g if !theta {_LEVEL}",
        f"F_N = F_g - F*sin(theta) if theta floor !pressed {_LEVEL}",
        f"F_N = F_g + F*sin(theta) if theta floor pressed {_LEVEL}",
        "F_T = F_g if hanging|lifted !a !accelerating !pulley !fluid !theta !circular",
        "F = F_g if hanging|lifted !a !accelerating !pulley !fluid !theta !incline !eta !F= !F_f",
    ),
    *named(
        "Friction",
        "摩擦力公式",
        "F_f = mu*F_N if mu !at_rest !mu_s !F=|!mu=|a=|v=|s=|steady|braking|theta"
        f" {unless(_LEFT_ON_A_SLOPE)} {unless(_PULLED_ASLANT)}",
        "F_max = mu_s*F_N",
        "F_f = k_drag*F_g if k_drag",
        f"a = mu*g if braking mu !F {_LEVEL}",
    ),
    *named(
        "Friction up to its limit",
        "静摩擦力与滑动摩擦力",
        f"F_f = min(F, mu*F_N) if {_MAY_STICK}",
        f"F_f = min(F*cos(theta), mu*F_N) if {_PULLED_ASLANT}",
        "F = F_max if mu_s F?|mu_s? !theta",
        when=_LEVEL,
        assumes=_STATIC,
    ),
    *named("Perpendicular forces", "垂直力的合成", "F_net = sqrt(F_1^2 + F_2^2)", when="right_angles"),
    *named("Opposed forces", "反向力的合成", "F_net = abs(F_1 - F_2)", when="opposed", assumes=_ONLY_FORCE),
    *named(
        "Vertical motion against drag",
        "受阻力的竖直运动",
        "F_net = F_g - F_f if falling F_f !steady",
        "F_f = F_g if falling steady",
        "F_net = F - F_g - F_f if upwards F F_f !incline !steady !braking",
        "F_f = C_drag*rho_fluid*A*v^2/2 if C_drag",
    ),
    *named("Components of a force", "力的分解", "F_x = F*cos(theta)", "F_y = F*sin(theta)", when="F_x|F_y !incline"),
    *named(
        "Forces on a slope",
        "斜面上的受力分析",
        "F_N = F_g*cos(theta)",
        "F_down = F_g*sin(theta)",
        f"F_f = min(F_g*sin(theta), mu*F_N) if {_LEFT_ON_A_SLOPE}",
        "sin(theta) = h/s if h s",
        "a = max(g*(sin(theta) - mu*cos(theta)), 0*g) if mu= theta= !F !upwards !steady !at_rest",
        "a = g*(sin(theta) - mu*cos(theta)) if mu?|theta? mu !F !upwards !steady !at_rest",
        "a = g*(sin(theta) + mu*cos(theta)) if mu !F upwards braking|v_0=",
        "F_net = F_g*sin(theta) - F_f if F_f= !F !upwards !steady !at_rest",
        "F_net = F - F_g*sin(theta) - F_f if F upwards mu|F_f !steady !at_rest",
        "F = F_g*sin(theta) + F_f if F upwards mu|F_f steady",
        "F_f = F_g*sin(theta) if !F !upwards steady|at_rest",
        "mu = tan(theta) if !F !upwards steady mu",
        "mu_s = tan(theta) if !F mu_s",
        when="incline !pulley !rolling",
    ),
    *named(
        "Forces on a smooth slope",
        "光滑斜面上的受力分析",
        "a = g*sin(theta) if !F !steady !at_rest !upwards|braking",
        "F_net = F - F_g*sin(theta) if F= !steady !at_rest",
        "F = F_g*sin(theta) if F?|steady|at_rest !a",
        when=f"incline !pulley !rolling !eta {_FRICTIONLESS}",
        assumes=_NO_FRICTION,
    ),
    *named(
        *_SECOND_LAW,
        "F_T = m*(g + a) if upwards !downwards",
        "F_T = m*(g - a) if downwards !upwards",
        "F_N = F_T if lift",
        "F = F_T if F",
        when=f"a|accelerating !incline !pulley !towed !two_strings !braking !thrown_up !falling {_FRICTIONLESS}",
    ),
    *named(
        "Moments",
        "力矩与杠杆平衡",
        "torque = F*r if !theta !B",
        "torque = F*L if torque L !r !theta !B !lever",
        "torque = F*r*sin(theta) if theta !B",
        "F_1*L_1 = F_2*L_2 if lever",
        "m_1*L_1 = m_2*L_2 if lever",
        "advantage = L_1/L_2 if lever",
        "advantage = F_2/F_1 if advantage F_2",
    ),
    *named(
        "Pulley block",
        "滑轮组",
        "s = N*h",
        "v = h/t",
        "P = N*F*v if v=",
        "eta = F_g/(N*F) if eta",
        when="pulley_block",
    ),
    *named(
        "Pulley block",
        "滑轮组",
        "F = (F_g + F_pulley)/N if F_pulley",
        "F = F_g/N if !F_pulley !eta !F= !W= !P=",
        when="pulley_block",
        assumes=_LIGHT_TACKLE,
    ),
    *named(
        "Work",
        "功的公式",
        "W = F*s if !theta|incline",
        "W = F*s*cos(theta) if theta !incline",
        "W_useful = F_g*h if lifted|incline|pulley",
        "W_useful = eta*W if eta !fuel lifted|incline|pulley",
        "W = F*h if lifted F= !s !pulley !incline",
        "W = W_useful if lifted fuel eta !F= !s",
        "W = W_useful + W_extra if W_extra",
        "W = eta*E_in if E_in eta",
    ),
    *named(
        "Work against gravity",
        "克服重力做功",
        "W = F_g*h if lifted !eta !F= !v !a !pulley_block",
        assumes=_NO_LOSS,
        is_last_resort=True,
    ),
    *named("Work of falling water", "水下落做的功", "W = F_g*h if !eta", "W = eta*F_g*h if eta", when="hydropower"),
    *named("Balanced forces", "二力平衡", "F = F_f", when="fuel F_f !a !v_0", assumes=_STEADY, is_last_resort=True),
    *named("Conservation of energy", "能量守恒", "W = E_in if E_in !eta !loss", assumes=_NO_LOSS, is_last_resort=True),
    *named(
        "Power",
        "功率公式",
        "P = W/t if !eta|!P_in|!lifted !eta|!motor|!U",
        "P_in = W/t if eta P_in|motor P_in|U lifted|motor",
        "P = E/t if E !photon",
        "P = F*v if !theta !v_0 !a !accelerating !B !pulley_block !flow_m",
        "P = eta*P_in if P_in|motor|P_lost",
        "P_lost = P_in - P if P_lost",
        "E_in = P_in*t if E_in",
        "W_out = P_out*t if W_out",
        "P = W_stroke*f/2 if W_stroke",
        "W_useful = eta*W if W_useful eta !lifted !incline !pulley !fuel",
        "W_useful = W if W_useful fuel !lifted",
    ),
    *named(
        "At top speed, the drive balances the resistance",
        "速度最大时牵引力等于阻力",
        "P = F_f*v if !P_rated",
        "P_rated = F_f*v if P_rated",
        when=f"top_speed !F= !a !eta {_LEVEL}",
    ),
    *named(
        "Kinetic and potential energy",
        "动能与势能",
        "E_k = m*v^2/2 if !I_rot !k_shape !rolling !relativity",
        "E_p = F_g*h if !spring",
        "m_1*v_1^2 = m_2*v_2^2 if same_energy",
    ),
    *named(
        "Work and kinetic energy",
        "动能定理",
        f"W = m*v^2/2 - m*v_0^2/2 if v_0 !h !braking !fuel {_LEVEL} {_FRICTIONLESS}",
        "W = m*v_0^2/2 - m*v^2/2 if v_0 !h braking",
        "ΔE_k = F_net*s if ΔE_k !h",
        "ΔE_k = m*v^2/2 - m*v_0^2/2 if ΔE_k",
        assumes=_ONLY_FORCE,
    ),
    *named(
        "Conservation of mechanical energy",
        "机械能守恒定律",
        "v^2 = v_0^2 + 2*g*h if incline|pendulum|smooth !upwards !F",
        "v^2 = v_0^2 - 2*g*h if incline|smooth upwards !F",
        "E_k = E_p if falling !v_0",
        "k*x^2/2 = m*v^2/2 if spring v !h !hanging !braking",
        "k*x^2/2 = m*v_0^2/2 if spring braking !h !hanging",
        "k*x^2/2 = m*g*h if spring h !v",
        when=f"!steady !rolling {_FRICTIONLESS}",
        assumes=_NO_LOSS,
    ),
    *named(
        "Impulse and momentum",
        "动量定理",
        "F*t = m*v",
        when="collision F? m= v= t= !v_0 !rebound",
        assumes=_STOPPED,
        is_last_resort=True,
    ),
    *named("Momentum", "动量", "momentum = m*v if !relativity !photon", "m_1*v_1 = m_2*v_2 if same_momentum"),
    *named(
        "Force of a stream that is stopped", "流体的冲击力", "F = flow_m*v", when="flow_m !rocket", assumes=_NO_SPLASH
    ),
    *named(
        "Rocket propulsion",
        "火箭的推进",
        "F = flow_m*v_exhaust",
        "flow_m = Δm/t",
        "Δv = v_exhaust*ln(m/(m - Δm))",
        "v = v_exhaust*ln(m/(m - Δm)) if !v_0 !Δv",
        when="rocket",
    ),
    *named(
        "Impulse and momentum",
        "动量定理",
        "J = F*t",
        "J = m*Δv if Δv !rocket",
        "J = m*(v - v_0) if J v_0 !braking !rebound",
        "J = m*(v_0 - v) if J braking !rebound",
        "J = m*(v_0 + v) if rebound",
    ),
    *named(
        "Hooke's law",
        "胡克定律",
        "F = k*x if spring|k",
        "E_p = k*x^2/2 if spring|k",
        "W = k*x^2/2 if spring|k",
        "F_g = k*x if spring|k !incline !floor !F= !v !h !T_period !f",
    ),
    *named("Change in a spring's length", "弹簧的形变量", "x = abs(L_2 - L_1)", when="spring L_1= L_2="),
    *named(
        "Elasticity",
        "弹性形变",
        "F/A = Y*ΔL/L if Y",
        "F = F_g if Y|stress !F",
        "stress = F/A if stress",
        "strain = ΔL/L if strain",
        "stress = Y*strain if stress strain",
        "p = K_bulk*ΔV/V if K_bulk",
        "F/A = S_shear*x/L if S_shear",
    ),
    *named(
        "Simple harmonic motion",
        "简谐运动的周期",
        "T_period = 2*pi*sqrt(m/k) if spring|k",
        "T_period = 2*pi*sqrt(L/g) if pendulum",
        "T_period_2 = T_period_1*sqrt(L_2/L_1) if pendulum L_2",
        "T_period_2 = T_period_1*sqrt(g_1/g_2) if pendulum g_2",
        "T_period_2 = T_period_1*sqrt(m_2/m_1) if spring m_2",
        "T_period_2 = T_period_1*sqrt((m + Δm)/m) if spring Δm",
        "v = omega*x if spring T_period|f|omega !k",
    ),
)
