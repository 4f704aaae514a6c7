"""Kinematics, projectiles, circular motion and gravitation."""

from chalkproof.physics.laws.law import named
from chalkproof.system.language import Words

_NOT_IN_FLIGHT = "!falling !thrown_up !thrown_level !projectile !longest_range"
_UNCHANGING = (
    f"{_NOT_IN_FLIGHT} !accelerating !braking !a !v_0 !collision !F_net !incline|steady !spring !stages !pulley_block"
)
_NO_DRAG = Words("Air resistance is neglected.", "不计空气阻力。")
_UNIFORM = Words("The acceleration is constant.", "加速度恒定。")
_LEVEL = Words(
    "Air resistance is neglected, and it lands at the height of its launch.", "不计空气阻力，落点与抛出点等高。"
)
_STAYS_STOPPED = Words("It slows uniformly, and stays at rest once it has stopped.", "匀减速运动，停下后不再运动。")
_TIMED = "t= !v= !s="

LAWS = (
    *named("Speed, distance and time", "速度公式", "v = s/t if !echo", "2*s = v*t if echo", when=_UNCHANGING),
    *named("The whole train passes", "火车完全通过", "s = L + d", when="crossing"),
    *named(
        "Perpendicular vectors",
        "垂直矢量的合成",
        "v = sqrt(v_1^2 + v_2^2)",
        "s = sqrt(s_1^2 + s_2^2)",
        when="right_angles",
    ),
    *named("Change in speed", "速度的变化量", "Δv = a*t if !rocket", "Δv = v - v_0 if !rocket", when="Δv"),
    *named("Average speed", "平均速度", "v_avg = s/t if !echo", "v_avg = (s_1 + s_2)/(t_1 + t_2) if s_2 t_2 !stages"),
    *named(
        "Average speed",
        "平均速度",
        "v_avg = (v_1*t_1 + v_2*t_2)/(t_1 + t_2) if t_2",
        "v_avg = (s_1 + s_2)/(s_1/v_1 + s_2/v_2) if s_2",
        when=f"v_avg? v_2 {_UNCHANGING}",
    ),
    *named(
        "Uniform acceleration",
        "匀变速直线运动规律",
        "v = v_0 + a*t",
        "s = v_0*t + a*t^2/2",
        "v^2 = v_0^2 + 2*a*s",
        "s = (v_0 + v)/2*t",
        "v_avg = (v_0 + v)/2",
        when=f"accelerating|a|v_0 !braking !steady !circular !stages !chasing !rebound {_NOT_IN_FLIGHT}",
        assumes=_UNIFORM,
    ),
    *named(
        "Braking to rest",
        "刹车问题",
        "t_stop = v_0/a",
        "t_move = min(t, t_stop)",
        "v = v_0 - a*t_move",
        "s = v_0*t_move - a*t_move^2/2",
        when=f"braking {_TIMED}",
        assumes=_STAYS_STOPPED,
    ),
    *named(
        "Uniform deceleration",
        "匀减速直线运动规律",
        "v = v_0 - a*t",
        "v^2 = v_0^2 - 2*a*s",
        "s = (v_0 + v)/2*t",
        when="braking !t=|v=|s= !t=|!a=|!v_0=",
        assumes=_UNIFORM,
    ),
    *named(
        "Free fall",
        "自由落体规律",
        "v^2 = v_0^2 + 2*g*h",
        "v = v_0 + g*t",
        "h = v_0*t + g*t^2/2",
        when="falling !F_f !rough !steady",
        assumes=_NO_DRAG,
    ),
    *named(
        "Vertical throw",
        "竖直上抛规律",
        "h_max = v_0^2/(2*g)",
        "t_top = v_0/g",
        "v = v_0 - g*t if t=|v=",
        "h = v_0*t - g*t^2/2 if h",
        "v^2 = v_0^2 - 2*g*h if h !t",
        "t = 2*v_0/g if !h !v",
        when="thrown_up !F_f !rough",
        assumes=_NO_DRAG,
    ),
    *named(
        "Horizontal throw",
        "平抛运动规律",
        "h = g*t^2/2",
        "s = v_0*t",
        "v_y = g*t",
        "v_x = v_0",
        "v = sqrt(v_0^2 + v_y^2)",
        when="thrown_level",
        assumes=_NO_DRAG,
    ),
    *named(
        "Projectile motion",
        "斜抛运动规律",
        "s = v_0^2*sin(2*theta)/g if !t=",
        "h_max = (v_0*sin(theta))^2/(2*g)",
        "t = 2*v_0*sin(theta)/g if !t=",
        "t_top = v_0*sin(theta)/g",
        when="projectile !h",
        assumes=_LEVEL,
    ),
    *named(
        "Longest range, at 45°", "以 45° 抛出时射程最大", "s = v_0^2/g", when="longest_range !theta", assumes=_LEVEL
    ),
    *named(
        "Components of a velocity",
        "速度的分解",
        "v_x = v_0*cos(theta) if projectile",
        "v_y = v_0*sin(theta) if projectile !t",
        "s = v_x*t if projectile t=",
        "v_x = v*cos(theta) if !projectile !thrown_level v_x",
        "v_y = v*sin(theta) if !projectile !thrown_level v_y",
    ),
    *named("Period and frequency", "周期与频率", "f = 1/T_period", "omega = 2*pi*f"),
    *named(
        "Counting cycles",
        "周期与次数",
        "f = N/t if N !coil !solenoid !photon !induction !alpha !omega_0",
    ),
    *named(
        "Circular motion",
        "圆周运动规律",
        "v = omega*r if circular|orbit|omega|a_c",
        "a_c = v^2/r if circular|orbit|a_c|F_c",
        "a_c = omega^2*r if circular|orbit|a_c|F_c",
        "F_c = m*a_c if circular|orbit|a_c",
        "F_net = F_c if circular F_net",
        "s = r*phi if circular|phi",
        "phi = omega*t if !alpha !omega_0",
        "v^2 = mu*g*r if circular mu",
        "v^2 = mu_s*g*r if circular mu_s",
        "v^2 = g*r if just_looping",
        "tan(theta) = v^2/(r*g) if circular theta !B !mu",
    ),
    *named(
        "Uniform angular acceleration",
        "匀变速转动规律",
        "omega = omega_0 + alpha*t",
        "phi = (omega_0 + omega)/2*t",
        "omega^2 = omega_0^2 + 2*alpha*phi",
        "a = alpha*r",
        when="alpha|omega_0",
    ),
    *named(
        "Rotation of a rigid body",
        "刚体转动定律",
        "torque = I_rot*alpha",
        "L_rot = I_rot*omega",
        "I_rot = k_shape*m*r^2 if k_shape",
        "E_k = I_rot*omega^2/2 if I_rot|k_shape !rolling",
        "E_k = (1 + k_shape)*m*v^2/2 if rolling",
        "v^2 = v_0^2 + 2*g*h/(1 + k_shape) if rolling incline !upwards",
        "v^2 = v_0^2 - 2*g*h/(1 + k_shape) if rolling incline upwards",
        "a = g*sin(theta)/(1 + k_shape) if rolling incline !upwards",
        "W = torque*phi if torque phi",
        "P = torque*omega if torque",
        "I_rot_1*omega_1 = I_rot_2*omega_2 if I_rot_2",
        "L_rot = m*v*r if L_rot !I_rot",
    ),
    *named(
        "Law of gravitation",
        "万有引力定律",
        "F = G*m_1*m_2/r^2 if m_2",
        "F = G*M*m/r^2",
        "g_local = G*M/r^2",
        "g_local = g*(R_planet/r)^2 if R_planet= h !M=",
        "v_esc = sqrt(2*G*M/r)",
        "r = R_planet + h if h",
        "r = R_planet if !h !r !T_period !v=",
        when="gravitation|orbit",
    ),
    *named(
        "Circular orbit",
        "万有引力提供向心力",
        "v = sqrt(G*M/r)",
        "T_period = 2*pi*sqrt(r^3/(G*M))",
        "(T_period_2/T_period_1)^2 = (r_2/r_1)^3 if r_2",
        when="orbit !B",
    ),
)
