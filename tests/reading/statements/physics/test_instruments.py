from chalkproof.reading.statements.physics.instruments import instruments_in
from chalkproof.reading.statements.physics.read import read_physics


def test_meters_and_a_rheostat_are_read_with_their_places():
    problem = read_physics("电阻R₁=10Ω与滑动变阻器R₂串联在6V的电源上，电压表测R₁两端的电压，电流表的示数为0.2A，求R₂。")
    assert {"rheostat(R_2)", "voltmeter(R_1)", "ammeter"} <= {fact.formal for fact in problem.objects}


def test_an_ammeter_that_may_be_in_any_branch_is_left_out():
    assert instruments_in("The ammeter reads 2 A.", ["parallel(R_1, R_2)"]) == {}


def test_only_an_image_falls_on_a_screen():
    assert [list(instruments_in("on a screen", [scene])) for scene in ("converging_lens", "slits")] == [["screen"], []]
