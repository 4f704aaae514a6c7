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
    ("viscosity = 0.2 Pa·s; v = 2 cm/s; A = 6 cm^2; d = 0.4 mm; F", 0.006),
    ("diffusivity = 1e-9 m^2/s; s = 2 mm; t", 2000),
    ("S_shear = 8e10 Pa; F = 800 N; A = 1 cm^2; L = 1 m; x", 1e-4),
    ("intensity = 1e-3 W/m^2; rho = 1.29 kg/m^3; v = 331 m/s; wave; p", 0.9241),
    ("m = 9 kg; r_1 = 0.25 m; r_2 = 0.3 m; omega = 80 rad/s; annular; E_k", 2196),
    ("I_1 = 1 A; R_1 = 20 Ω; I = 5 A; shunt; R_2", 5),
    ("R_1 = 100 Ω; R_2 = 250 Ω; R_3 = 40 Ω; bridge; R_4", 100),
    ("emf_1 = 1.5 V; R_1 = 3 Ω; R_2 = 8 Ω; potentiometer; emf_2", 4),
    ("N = 40; rate_B = 5 T/s; A = 0.02 m^2; U", 4),
    ("W_stroke = 800 J; f = 30 Hz; P", 12000),
    ("m = 200 kg; h = 30 m; t = 1 s; eta = 50 %; hydropower; P", 29400),
    ("rho_fluid = 1.2 kg/m^3; v = 35 m/s; A = 150 m^2; airflow; F", 110250),
]


@pytest.mark.parametrize(("reading", "value"), VALUES)
def test_a_law_gives_its_value(reading, value):
    solution, report = solved(posed(reading))
    assert solution.answers[0].value == pytest.approx(value, rel=2e-3)
    assert report.verdict == "verified"
