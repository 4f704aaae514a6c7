"""The models share nothing with the table of laws, so they catch a table that is spoilt."""

from dataclasses import replace

import pytest

from chalkproof.checking.physics.second_route import SECOND_ROUTE
from chalkproof.checking.validate import check_typed
from chalkproof.maths.tree import Number, apply, flatten
from chalkproof.physics import setting
from chalkproof.physics.formulas import equation
from chalkproof.physics.laws.law import Law
from tests.support.physics import posed, solved

G = "g = 10 m/s^2"
MODELLED = [
    ("v_0 = 3 m/s; a = 2 m/s^2; t = 4 s; accelerating; s", 28),
    ("v_0 = 20 m/s; a = 5 m/s^2; t = 6 s; braking; s", 40),
    ("v_0 = 20 m/s; v = 0 m/s; a = 5 m/s^2; braking; t", 4),
    ("v_0 = 0 m/s; v = 4e6 m/s; s = 2 cm; accelerating; t", 1e-8),
    (f"v_0 = 0 m/s; h = 45 m; {G}; falling; v", 30),
    (f"v_0 = 20 m/s; {G}; thrown_up; t", 4),
    (f"v_0 = 15 m/s; h = 20 m; {G}; thrown_level; s", 30),
    (f"v_0 = 20 m/s; theta = 30 °; {G}; projectile; h_max", 5),
    (f"v_0 = 20 m/s; theta_v = 60 °; {G}; projectile; t", 2),
    ("v_0 = 0 m/s; a_1 = 2 m/s^2; t_1 = 5 s; t_2 = 20 s; a_3 = 5 m/s^2; v_3 = 0 m/s;"
     " stages(accelerating, steady, braking); s", 235),
    ("v_0 = 20 m/s; t_1 = 0.5 s; a_2 = 5 m/s^2; v_2 = 0 m/s; stages(steady, braking); s", 50),
    ("v_1 = 25 m/s; v_2 = 20 m/s; d = 100 m; chasing; t", 20),
    ("v_1 = 0 m/s; a_1 = 2 m/s^2; v_2 = 10 m/s; chasing; s_1", 100),
    ("v_1 = 0 m/s; a_1 = 2 m/s^2; v_2 = 3 m/s; d = 10 m; chasing; t", 5),
    ("v_1 = 6 m/s; v_2 = 4 m/s; d = 100 m; meeting; t", 10),
    (f"m = 2 kg; F = 10 N; mu = 0.2; {G}; floor; a", 3),
    (f"m = 2 kg; a = 3 m/s^2; mu = 0.2; {G}; floor; F", 10),
    (f"m = 5 kg; F = 20 N; theta = 30 °; mu = 0.2; {G}; floor; F_f", 8),
    (f"m = 5 kg; F = 20 N; theta = 30 °; mu = 0.2; {G}; floor; pressed; F_f", 12),
    (f"m = 5 kg; mu_s = 0.4; {G}; floor; F", 20),
    (f"theta = 30 °; {G}; incline; smooth; a", 5),
    (f"theta = 45 °; mu = 0.5; {G}; incline; a", 3.5355),
    (f"m = 2 kg; theta = 30 °; {G}; incline; at_rest; F_f", 10),
    (f"m = 60 kg; a = 2 m/s^2; {G}; lift; downwards; F_N", 480),
    (f"m = 2 kg; k = 100 N/m; {G}; spring; hanging; x", 0.2),
    (f"m_1 = 3 kg; m_2 = 2 kg; {G}; pulley; F_T", 24),
    (f"m_1 = 2 kg; a = 2 m/s^2; {G}; pulley; m_2", 3),
    (f"m_1 = 3 kg; m_2 = 2 kg; {G}; pulley; floor; a", 4),
    (f"m_1 = 3 kg; m_2 = 2 kg; a = 1 m/s^2; {G}; pulley; floor; mu", 0.5),
    (f"m_1 = 2 kg; m_2 = 3 kg; theta = 30 °; {G}; pulley; incline; F_T", 18),
    ("m_1 = 3 kg; m_2 = 2 kg; F = 20 N; towed; F_contact", 8),
    (f"m_1 = 3 kg; m_2 = 2 kg; F = 20 N; mu = 0.1; {G}; towed; a", 3),
    ("F_g = 100 N; theta_1 = 30 °; theta_2 = 60 °; two_strings; F_T_1", 50),
    ("F_g = 100 N; theta_v = 60 °; two_strings; F_T", 100),
    ("m_1 = 2 kg; m_2 = 3 kg; u_1 = 5 m/s; u_2 = 0 m/s; collision; sticking; v", 2),
    ("m_1 = 1 kg; m_2 = 3 kg; u_1 = 4 m/s; u_2 = 0 m/s; collision; elastic; v_1", -2),
    ("emf = 12 V; r_int = 1 Ω; R = 5 Ω; circuit; U", 10),
    ("U = 12 V; R_1 = 2 Ω; R_2 = 6 Ω; R_3 = 3 Ω; series(R_1, parallel(R_2, R_3)); I_2", 1),
    ("C_1 = 2 F; C_2 = 6 F; U = 8 V; series(C_1, C_2); U_1", 6),
    ("U_1 = 5 V; I_1 = 1 A; U_2 = 4 V; I_2 = 2 A; two_readings; emf", 6),
    ("R_1 = 10 Ω; I_1 = 0.4 A; R_2 = 25 Ω; I_2 = 0.2 A; two_settings; R", 5),
    ("R_2 = 20 Ω; I_1 = 0.6 A; I_2 = 0.2 A; switched_in_series; U", 6),
    ("R_1 = 30 Ω; I_1 = 0.2 A; I_2 = 0.5 A; switched_in_parallel; R_2", 20),
    ("d_o = 30 cm; f_lens = 10 cm; converging_lens; d_i", 15),
    ("d_o = 30 cm; f_lens = 10 cm; convex_mirror; magnification", 0.25),
    ("n_1 = 1; n_2 = 1.5; theta_i = 30 °; refraction; theta_r", 19.471),
    ("n_1 = 2; n_2 = 1; refraction; theta_c", 30),
]  # fmt: skip


def second_route(report):
    return [(check.outcome, check.role) for check in report.checks if check.name == SECOND_ROUTE.name.en]


def spoil(monkeypatch, change):
    """Changes every law on its way into a route, for the solver and the checks alike."""
    links_from = setting.links_from

    def spoilt(given, targets, situations):
        laws = tuple(map(change, route_for(given, targets, situations).laws))
        route = setting.Route(laws, links_from({*given, *setting.CONSTANTS}, laws))
        # Only the laws on the way are kept, so that no other law of the table gives the fault away.
        kept = [part for _, law in route.to(targets) for part in law.parts or (law,)]
        return replace(route, laws=tuple(kept), links=route.to(targets))

    route_for = setting.route_for
    monkeypatch.setattr(setting, "route_for", spoilt)


@pytest.mark.parametrize(("reading", "value"), MODELLED)
def test_a_model_agrees_with_the_laws(reading, value):
    solution, report = solved(posed(reading))
    assert solution.answers[0].value == pytest.approx(value, rel=1e-4)
    assert report.verdict == "verified"
    assert ("passed", "require") in second_route(report)
    assert [check.outcome for check in report.checks if check.name == "Dimensions of each equation"] == ["passed"]


@pytest.mark.parametrize("reading", [reading for reading, _ in MODELLED])
def test_a_wrong_factor_in_the_last_law_is_caught(reading, monkeypatch):
    problem = posed(reading)
    part = setting.Setting.of(problem, problem.questions[0])
    last = part.route.to(part.targets)[-1].law
    victim = (last.parts or (last,))[0]
    terms = zip(("0.9", "0.85", "0.8"), flatten(victim.sides[1], "add"), strict=False)
    scaled = apply("add", *(apply("multiply", Number(factor), term) for factor, term in terms))
    wrong = replace(victim, sides=(victim.sides[0], scaled))
    spoil(monkeypatch, lambda law: wrong if law == victim else law)
    solution, report = solved(problem)
    assert solution.answers
    assert report.verdict == "partly_checked"
    assert ("skipped", "require") in second_route(report)


@pytest.mark.parametrize(
    ("reading", "wrong_law", "wrong_value"),
    [
        ("v_0 = 20 m/s; a = 5 m/s^2; t = 6 s; braking; s", "s = v_0*t - a*t^2/2", 30),
        (f"m = 10 kg; F = 5 N; mu = 0.5; {G}; floor; F_f", "F_f = mu*m*g + 0*F", 50),
        (f"m = 2 kg; theta = 30 °; mu = 0.9; {G}; incline; F_f", "F_f = mu*m*g*cos(theta)", 15.588),
        (f"m = 60 kg; a = 2 m/s^2; {G}; lift; downwards; F_T", "F_T = m*(g + a)", 720),
        ("R_1 = 3 Ω; R_2 = 6 Ω; parallel(R_1, R_2); R", "R = R_1 + R_2", 9),
        ("d_o = 30 cm; f_lens = 10 cm; diverging_lens; d_i", "1/d_o + 1/d_i = 1/f_lens", 15),
    ],
)
def test_a_law_without_its_conditions_is_caught(reading, wrong_law, wrong_value, monkeypatch):
    unconditional = Law(SECOND_ROUTE.name, equation(wrong_law))
    monkeypatch.setattr(setting, "LAWS", (unconditional,))
    monkeypatch.setattr(setting, "network_laws", lambda _: ())
    solution, report = solved(posed(reading))
    assert solution.answers[0].value == pytest.approx(wrong_value, rel=1e-4)
    assert report.verdict == "partly_checked"


def test_a_spoilt_law_does_not_condemn_the_right_answer(monkeypatch):
    monkeypatch.setattr(setting, "LAWS", (Law(SECOND_ROUTE.name, equation("s = v_0*t - a*t^2/2")),))
    problem = posed("v_0 = 20 m/s; a = 5 m/s^2; t = 6 s; braking; s")
    assert check_typed(problem, "40 m", "en").verdict == "partly_checked"


def test_a_body_that_would_slide_the_other_way_is_not_verified():
    reading = f"m_1 = 10 kg; m_2 = 1 kg; theta = 30 °; mu = 0.1; {G}; pulley; incline; a"
    assert solved(posed(reading))[1].verdict == "partly_checked"


def test_the_report_names_the_laws_that_have_no_second_route():
    report = solved(posed("m = 2 kg; c = 4200 J/(kg·K); ΔT = 10 K; heating; Q"))[1]
    (note,) = (check for check in report.checks if check.name == SECOND_ROUTE.name.en)
    assert (report.verdict, note.outcome) == ("verified", "skipped")
    assert "Heat and temperature" in note.detail
