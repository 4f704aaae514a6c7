"""Two bodies, two strings or two states of a circuit, whose equations often have to be solved together."""

from chalkproof.physics.laws.law import named
from chalkproof.system.language import Words

_IDEAL_PULLEY = Words("The string and the pulley are light and smooth.", "绳与滑轮的质量及其摩擦不计。")
_AS_ONE = Words("The bodies move as one, and any string is light.", "两物体一起运动，绳的质量不计。")
_ISOLATED = Words("No outside force acts, and all motion is along one line.", "系统不受外力，且运动在同一直线上。")
_SAME_SOURCE = Words("The source and the fixed resistance stay the same.", "电源与定值电阻保持不变。")
_SAME_RESISTOR = Words("It is one resistor, and its resistance stays the same.", "同一电阻，且阻值不变。")
_CONNECTED = ("Newton's second law for connected bodies", "连接体的牛顿第二定律")
_SMOOTH = "!rough !F_f !mu !mu_s"
# With both masses and the friction given, it is not known beforehand whether they move.
_MAY_STAY = "m_1= m_2= mu= !a= !steady"
_SLIDES = "mu !m_1=|!m_2=|!mu=|a=|steady"

LAWS = (
    *named(
        *_CONNECTED,
        "a = abs(m_1 - m_2)*g/(m_1 + m_2) if !floor !incline",
        "F_T = 2*m_1*m_2*g/(m_1 + m_2) if !floor !incline",
        f"a = max((m_2 - mu*m_1)*g/(m_1 + m_2), 0*g) if floor {_MAY_STAY}",
        f"a = max((m_2 - m_1*sin(theta) - mu*m_1*cos(theta))*g/(m_1 + m_2), 0*g) if incline {_MAY_STAY}",
        when="pulley m_2 !steady !at_rest",
        assumes=_IDEAL_PULLEY,
    ),
    *named(
        *_CONNECTED,
        "m_2*g - F_T = m_2*a if floor|incline|!m_1=|!m_2=",
        "F_T - m_1*g = m_1*a if !floor !incline !m_1=|!m_2=",
        f"F_T = m_1*a if floor {_SMOOTH}",
        f"F_T - mu*m_1*g = m_1*a if floor {_SLIDES}",
        f"F_T - m_1*g*sin(theta) = m_1*a if incline {_SMOOTH}",
        f"F_T - m_1*g*sin(theta) - mu*m_1*g*cos(theta) = m_1*a if incline {_SLIDES}",
        when="pulley m_2 !at_rest",
        assumes=_IDEAL_PULLEY,
        are_simultaneous=True,
    ),
    *named("Constant speed", "匀速运动", "a = 0*g", when="steady pulley|towed m_2"),
    *named(
        "Newton's second law for each body",
        "对每个物体用牛顿第二定律",
        *(
            form
            for link, when in (("F_T", "!F_contact"), ("F_contact", "F_contact"))
            for form in (
                f"F - {link} = m_1*a if {when} {_SMOOTH}",
                f"{link} = m_2*a if {when} {_SMOOTH}",
                f"F - {link} - mu*m_1*g = m_1*a if {when} mu",
                f"{link} - mu*m_2*g = m_2*a if {when} mu",
            )
        ),
        when="towed !incline !theta",
        assumes=_AS_ONE,
        are_simultaneous=True,
    ),
    *named(
        "Equilibrium, horizontally and vertically",
        "水平与竖直方向受力平衡",
        "F_T_1*cos(theta_1) = F_T_2*cos(theta_2) if theta_2",
        "F_T_1*sin(theta_1) + F_T_2*sin(theta_2) = F_g if theta_2",
        "2*F_T*sin(theta) = F_g if !theta_2",
        when="two_strings",
        are_simultaneous=True,
    ),
    *named(
        "Conservation of momentum",
        "动量守恒定律",
        "m_1*u_1 + m_2*u_2 = (m_1 + m_2)*v if sticking",
        "m_1*u_1 + m_2*u_2 = m_1*v_1 + m_2*v_2 if !sticking !elastic",
        "E_lost = m_1*u_1^2/2 + m_2*u_2^2/2 - (m_1 + m_2)*v^2/2 if sticking",
        when="collision",
        assumes=_ISOLATED,
    ),
    *named(
        "Elastic collision: momentum is conserved and the relative velocity reverses",
        "弹性碰撞：动量守恒，相对速度反向",
        "m_1*u_1 + m_2*u_2 = m_1*v_1 + m_2*v_2",
        "v_2 - v_1 = u_1 - u_2",
        when="collision elastic !sticking",
        assumes=_ISOLATED,
        are_simultaneous=True,
    ),
    *named(
        "Size of a velocity", "速度的大小", *(f"speed{own} = abs(v{own})" for own in ("", "_1", "_2")), when="collision"
    ),
    *named(
        "Where two bodies meet",
        "追及与相遇",
        "s_1 = v_1*t if !a_1",
        "s_1 = v_1*t + a_1*t^2/2 if a_1",
        "s_2 = v_2*t",
        "s_1 = s_2 + d if chasing d",
        "s_1 + s_2 = d if meeting",
        when="chasing|meeting",
        are_simultaneous=True,
    ),
    *named(
        "Level again, so the average speeds are equal",
        "追上时两者的平均速度相等",
        "v_1 + a_1*t/2 = v_2",
        when="chasing a_1 !d",
    ),
    *named("Uniform acceleration", "匀变速直线运动规律", "v = v_1 + a_1*t", when="chasing a_1"),
    *named(
        "Ohm's law for one resistor",
        "同一电阻的欧姆定律",
        "U_1/I_1 = U_2/I_2",
        when="U_2 I_2 !series !parallel !transformer !two_readings !two_settings !motor !R_1 !R_2 !r_int !emf",
        assumes=_SAME_RESISTOR,
        is_last_resort=True,
    ),
    *named(
        "Ohm's law, in each state of the switch",
        "对开关的两种状态分别用欧姆定律",
        "U = I_1*R_1",
        "U = I_2*(R_1 + R_2) if switched_in_series",
        "I_2 = I_1 + U/R_2 if switched_in_parallel",
        when="switched_in_series|switched_in_parallel",
        assumes=_SAME_SOURCE,
        are_simultaneous=True,
    ),
    *named("Ohm's law", "欧姆定律", "I_1 = U_1/R_1", "I_2 = U_2/R_2", when="two_readings|two_settings"),
    *named(
        "Ohm's law for the whole circuit, in each state",
        "对两种状态分别用闭合电路欧姆定律",
        "emf = U_1 + I_1*r_int if two_readings",
        "emf = U_2 + I_2*r_int if two_readings",
        "U = U_1 + I_1*R if two_settings",
        "U = U_2 + I_2*R if two_settings",
        assumes=_SAME_SOURCE,
        are_simultaneous=True,
    ),
)
