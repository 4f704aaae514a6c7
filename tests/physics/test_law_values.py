"""Laws that no model checks, against values that were worked out apart from the table."""

import pytest

from tests.support.physics import posed, solved

VALUES = [
    ("n_L = 8000 turn/m; I = 15 A; solenoid; B", 0.1508),
    ("torque = 2 N·m; phi = 1 rev; W", 12.566),
    ("C = 200 μF; U_0 = 50 V; R = 10 kΩ; t = 3 s; discharging; U", 11.157),
    ("R = 30 Ω; L_ind = 4 mH; f = 2 kHz; U = 10 V; I", 0.1708),
    ("R = 30 Ω; L_ind = 4 mH; C = 1 μF; f = 2 kHz; Z", 41.94),
    ("R_1 = 0.6 Ω; alpha_R = 0.0039 1/K; T_0 = 20 °C; T = 80 °C; R_2", 0.7404),
    ("emissivity = 1; A = 1 m^2; T = 27 °C; radiation; P", 460.2),
    ("m = 32 g; M_mol = 32 g/mol; N", 6.022e23),
    ("f = 500 Hz; v = 340 m/s; v_listener = 34 m/s; approaching; f_heard", 550),
    ("level_1 = 40 dB; intensity_1 = 1 W/m^2; intensity_2 = 100 W/m^2; level_2", 60),
    ("intensity_1 = 8 W/m^2; theta = 60 °; polariser; intensity_2", 2),
    ("K_bulk = 2e9 Pa; p = 2e7 Pa; V = 1 m^3; ΔV", 0.01),
    ("k_shape = 0.5; theta = 30 °; rolling; incline; a", 3.267),
    ("m = 2 kg; k_shape = 0.4; v = 10 m/s; rolling; E_k", 140),
    ("Q = 100 J; W = 25 J; refrigerator; Q_out", 125),
    ("x = 0.1 m; f = 2 Hz; spring; v", 1.2566),
    ("I = 50 A; r = 3 cm; twin_wires; F_L", 0.016667),
    ("N = 1e20; lambda = 500 nm; t = 10 s; photon; P", 3.9756),
]


@pytest.mark.parametrize(("reading", "value"), VALUES)
def test_a_law_gives_its_value(reading, value):
    solution, report = solved(posed(reading))
    assert solution.answers[0].value == pytest.approx(value, rel=2e-3)
    assert report.verdict == "verified"
