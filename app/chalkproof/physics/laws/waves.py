"""Waves and sound, optics, photons and the rest of modern physics."""

from chalkproof.physics.laws.law import named
from chalkproof.system.language import Words

_THIN = Words("The rays are close to the axis, and a virtual distance is negative.", "近轴光线；虚像的像距取负值。")
_EVEN = Words("The source radiates equally in all directions.", "波源向各方向均匀辐射。")
_FROM_AIR = Words("The light comes from air.", "光从空气入射。")
_CONVERGES = "!diverging_lens !convex_mirror"
_DIVERGES = "diverging_lens|convex_mirror"

LAWS = (
    *named("Wave equation", "波速公式", "v = f*lambda if !matter_wave !lambda_2"),
    *named("Speed of light", "光速", "v = c_0 if light|photon !n !v= !particle|photon !relativity", "n = c_0/v if n"),
    *named(
        "Waves on a string",
        "弦上的波速",
        "v = sqrt(F_T/mu_L) if mu_L|F_T",
        "mu_L = m/L if F_T !hanging !pendulum !circular",
    ),
    *named(
        "Standing waves",
        "驻波",
        "lambda = 2*L if open_pipe !overtone",
        "lambda = 4*L if closed_pipe !overtone",
        "lambda = 2*L/(overtone + 1) if open_pipe overtone",
        "lambda = 4*L/(2*overtone + 1) if closed_pipe overtone",
    ),
    *named(
        "Speed of sound in air",
        "空气中的声速",
        "v = v_cold*sqrt(T/T_ice) if T wave|echo|open_pipe|closed_pipe !light !gas",
    ),
    *named("Beats", "拍频", "f_beat = abs(f_1 - f_2)", "f_beat = 1/T_period if f_beat? T_period="),
    *named(
        "Doppler effect",
        "多普勒效应",
        "f_heard = f*v/(v - v_source) if approaching !receding !v_listener",
        "f_heard = f*v/(v + v_source) if receding !approaching !v_listener",
        "f_heard = f*(v + v_listener)/v if approaching !receding v_listener !v_source",
        "f_heard = f*(v - v_listener)/v if receding !approaching v_listener !v_source",
    ),
    *named("Intensity", "强度", "intensity = P/A if intensity !eta_sun !eta", "level = 10*lg(intensity/I_0)"),
    *named(
        "Pressure of a sound wave",
        "声压与声阻抗",
        "intensity = p^2/(2*rho*v) if p intensity|level wave !light",
        "Z_sound = rho*v if Z_sound",
    ),
    *named(
        "Difference in sound level",
        "声强级之差",
        "level_2 = level_1 + 10*lg(intensity_2/intensity_1) if level_2",
        "level_2 = level_1 + 10*lg(factor) if level_2 factor",
    ),
    *named("Malus's law", "马吕斯定律", "intensity_2 = intensity_1*cos(theta)^2", when="polariser"),
    *named("Brewster's law", "布儒斯特定律", "tan(theta_B) = n", when="theta_B", assumes=_FROM_AIR),
    *named("Rayleigh's criterion", "瑞利判据", "theta = 1.22*lambda/D", when="aperture"),
    *named("Angular magnification", "角放大率", "magnification = -f_lens_1/f_lens_2", when="telescope"),
    *named(
        "Inverse square law",
        "平方反比定律",
        "intensity = P/(4*pi*r^2) if intensity? r !D !A",
        "intensity_1*r_1^2 = intensity_2*r_2^2 if r_2",
        assumes=_EVEN,
    ),
    *named(
        "Snell's law",
        "折射定律",
        "n_1*sin(theta_i) = n_2*sin(theta_r) if refraction",
        "sin(theta_c) = n_2/n_1 if theta_c",
        "lambda_2 = lambda_1/n if lambda_2 n",
    ),
    *named(
        "Law of reflection",
        "光的反射定律",
        "theta_r = theta_i",
        "d_i = -d_o",
        when="plane_mirror !refraction",
    ),
    *named(
        "Lens and mirror equation",
        "成像公式",
        f"1/d_o + 1/d_i = 1/f_lens if {_CONVERGES} !plane_mirror",
        f"1/d_o + 1/d_i = 1/f_lens if {_DIVERGES} !f_lens=",
        f"1/d_o + 1/d_i = -1/abs(f_lens) if {_DIVERGES} f_lens=",
        "f_lens = r/2 if concave_mirror",
        "f_lens = -r/2 if convex_mirror",
        f"P_lens = 1/f_lens if {_CONVERGES}",
        f"P_lens = -1/abs(f_lens) if {_DIVERGES}",
        assumes=_THIN,
    ),
    *named(
        "Magnification", "放大率", "magnification = -d_i/d_o", "h_i = magnification*h_o if h_i? !magnification=|!d_o="
    ),
    *named(
        "Interference",
        "干涉条件",
        "d*sin(theta) = order*lambda",
        "Δy = lambda*L/d",
        "d = 1/n_lines",
        when="slits",
    ),
    *named(
        "Photon",
        "光子的能量与动量",
        "E = h_P*f",
        "momentum = h_P/lambda",
        "E_k = E - W_0 if W_0 E_k",
        "P = N*E/t if N P",
        "E = W_0 if W_0 !E_k !f=|W_0? !lambda=|W_0?",
        when="photon",
    ),
    *named("De Broglie wavelength", "德布罗意波长", "lambda = h_P/momentum if matter_wave"),
    *named(
        "Special relativity",
        "狭义相对论",
        "gamma = 1/sqrt(1 - v^2/c_0^2)",
        "E = m*c_0^2 if !v",
        "E = gamma*m*c_0^2 if v",
        "E_k = (gamma - 1)*m*c_0^2",
        "momentum = gamma*m*v",
        "t_2 = gamma*t_1",
        "L_2 = L_1/gamma",
        when="relativity",
    ),
    *named(
        "Radioactive decay",
        "衰变规律",
        "m_2 = m_1*2^(-t/T_half)",
        "activity_2 = activity_1*2^(-t/T_half)",
        "N_2 = N_1*2^(-t/T_half)",
        "share = 2^(-t/T_half)",
        "activity = N*ln(2)/T_half",
        when="decay",
    ),
)
