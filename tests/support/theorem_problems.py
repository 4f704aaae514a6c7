"""Problems for the theorems, as formal readings: givens, what is asked, the answer, and a reason that must be cited."""

from chalkproof.spec import Fact, ProblemSpec, Question
from tests.support.geometry import formals


def posed(givens, target, task="evaluate"):
    facts = tuple(Fact(formal=formal) for formal in formals(givens))
    return ProblemSpec(text="", type="geometry", relations=facts, questions=(Question(task=task, targets=(target,)),))


T = "triangle(ABC); "
ON_CIRCLE = "on_circle(A, O); on_circle(B, O); on_circle(C, O); "
TANGENTS = "tangent_at(A, PA, O); tangent_at(B, PB, O); "
DIAGONALS = "on_segment(O, AC); on_segment(O, BD); "
CHORDS = "chord(AB, O); chord(CD, O); "
CUT = T + "on_segment(D, AB); on_segment(E, AC); "
FOLD = "rectangle(ABCD); on_segment(E, CD); on_segment(F, BC); reflection(F, D, AE); segment(AF); segment(EF); "

VALUES = [
    ("AB ∥ CD; ∠ABE = 40°; ∠CDE = 35°; same_side(AE, BD); same_side(CE, BD); same_side(ED, AB); same_side(EB, CD)", "∠BED", "75", "construction"),
    ("convex(ABCDE); ∠EAB = 100°; ∠ABC = 110°; ∠BCD = 120°; ∠CDE = 95°", "∠DEA", "115", "angle sum of a polygon"),
    ("quadrilateral(ABCD); ∠DAB = x; ∠ABC = 2x; ∠BCD = 3x; ∠CDA = 120°", "x", "40", "angle sum of a quadrilateral"),
    ("regular(ABCDE)", "∠ACB", "36", "interior angle of a regular polygon"),
    ("regular(ABCDEF); AB = 2", "area(ABCDEF)", r"6\sqrt{3}", "area of a regular polygon"),
    ("regular(ABCDEF); inscribed(ABCDEF, O); radius(O) = 4", "distance(O, AB)", r"2\sqrt{3}", "central angle of a regular polygon"),
    ("parallelogram(ABCD); ∠DAB = 65°", "∠BCD", "65", "opposite angles of a parallelogram"),
    ("parallelogram(ABCD); AB = 4; BC = 7; on_segment(E, AD); bisects(BE, ABC)", "DE", "3", "sides opposite equal angles"),
    ("parallelogram(ABCD); AB = 6; BC = 4; ∠ABC = 60°", "area(ABCD)", r"12\sqrt{3}", "area of a parallelogram from two sides and an angle"),
    ("rhombus(ABCD); AC = 6; BD = 8", "perimeter(ABCD)", "20", "the diagonals of a rhombus are perpendicular"),
    ("rhombus(ABCD); AC = 6; BD = 8; foot(H, D, AB)", "DH", r"\frac{24}{5}", "half the product of perpendicular diagonals"),
    ("rectangle(ABCD); " + DIAGONALS + "∠AOB = 60°; AB = 4", "AC", "8", "the diagonals of a rectangle are equal and bisect each other"),
    ("square(ABCD); equilateral(CDE); outside(E, ABCD)", "∠DAE", "15", "properties of a square"),
    ("square(ABCD); AC = 4", "area(ABCD)", "8", "half the product of perpendicular diagonals"),
    ("quadrilateral(ABCD); AB ∥ DC; AB = 16; DC = 10; AD = 5; BC = 5", "area(ABCD)", "52", "area of a trapezium"),
    ("quadrilateral(ABCD); AB ∥ DC; ∠DAB = 90°; AB = 7; DC = 4; AD = 4", "BC", "5", "Pythagoras' theorem"),
    ("quadrilateral(ABCD); AB ∥ DC; midpoint(E, AD); midpoint(F, BC); AB = 9; DC = 5", "EF", "7", "midline of a trapezium"),
    ("kite(ABCD); AB = AD; ∠DAB = 100°; ∠BCD = 40°", "∠ABC", "110", "symmetry of a kite"),
    ("quadrilateral(ABCD); ∠ABC = 90°; AB = 3; BC = 4; CD = 12; DA = 13", "area(ABCD)", "36", "converse of Pythagoras' theorem"),
    (CUT + "DE ∥ BC; AD = 2; DB = 3; AE = 4", "EC", "6", "parallel lines cut off proportional lengths"),
    (CUT + "DE ∥ BC; AD : DB = 2 : 3; area(ADE) = 8", "area(ABC)", "50", "areas of similar figures"),
    (CUT + "∠ADE = ∠ACB; AD = 3; AC = 6; AB = 8", "AE", "4", "two equal angles"),
    ("similar(ABC, DEF); AB = 4; DE = 6; perimeter(ABC) = 14", "perimeter(DEF)", "21", "perimeters of similar figures"),
    ("congruent(ABC, DEF); ∠BAC = 50°; ∠DEF = 60°", "∠ACB", "70", "corresponding parts of congruent figures"),
    (T + "centroid(G, ABC); median(AD, ABC); AD = 12", "AG", "8", "the centroid divides each median 2 : 1"),
    (T + "midpoint(D, BC); midpoint(E, AC); on_segment(G, AD); on_segment(G, BE); GD = 4", "AD", "12", "the medians meet at the centroid"),
    (T + "incentre(I, ABC); ∠BAC = 70°", "∠BIC", "125", "definition of an angle bisector"),
    (T + "circumcentre(O, ABC); ∠BAC = 40°", "∠BOC", "80", "angle at the centre"),
    (T + "acute(ABC); orthocentre(H, ABC); ∠BAC = 70°", "∠BHC", "110", "construction"),
    (T + "∠ACB = 90°; on_segment(D, BC); bisects(AD, BAC); CD = 3; AB = 10", "area(ABD)", "15", "a point on an angle bisector is equally far from the arms"),
    (T + "on_segment(D, AB); on_segment(E, AC); perpendicular_bisector(DE, AB); AC = 8; BC = 5", "perimeter(BCE)", "13", "points on a perpendicular bisector"),
    (T + "AB = 13; AC = 13; BC = 10", "area(ABC)", "60", "axis of symmetry of an isosceles triangle"),
    (T + "∠ACB = 90°; AC = 6; BC = 8; circumscribed(ABC, O)", "radius(O)", "2", "a polygon round a circle"),
    (T + "inscribed(ABC, O); ∠BAC = 45°; BC = 4", "radius(O)", r"2\sqrt{2}", "angle at the centre"),
    (T + "inscribed(ABC, O); AB = 7; BC = 8; CA = 5", "radius(O)", r"\frac{7\sqrt{3}}{3}", "cosine rule"),
    (ON_CIRCLE + "on_minor_arc(C, AB, O); ∠AOB = 100°", "∠ACB", "130", "angle at the centre"),
    ("diameter(AB, O); on_circle(C, O); on_circle(D, O); opposite_sides(CD, AB); ∠BAC = 35°", "∠ADC", "55", "angles in the same segment"),
    ("inscribed(ABCD, O); ∠DAB = 70°; on_extension(E, BC)", "∠DCE", "70", "opposite angles of a cyclic quadrilateral"),
    ("chord(AB, O); AB = 16; radius(O) = 10", "distance(O, AB)", "6", "the perpendicular from the centre bisects a chord"),
    ("chord(AB, O); on_circle(C, O); on_segment(D, OC); on_segment(D, AB); OC ⊥ AB; AB = 8; CD = 2", "radius(O)", "5", "Pythagoras' theorem"),
    (TANGENTS + "∠APB = 50°; on_major_arc(C, AB, O)", "∠ACB", "65", "tangents from one point"),
    (TANGENTS + "∠APB = 60°; radius(O) = 2", "PA", r"2\sqrt{3}", "a tangent is perpendicular to the radius"),
    (TANGENTS + "on_segment(C, PA); on_segment(D, PB); tangent_at(E, CD, O); on_segment(E, CD); PA = 6", "perimeter(PCD)", "12", "tangents from one point"),
    (ON_CIRCLE + "tangent_at(A, AT, O); opposite_sides(TC, AB); ∠TAB = 50°", "∠ACB", "50", "alternate segment theorem"),
    (CHORDS + "on_segment(P, AB); on_segment(P, CD); PA = 3; PB = 8; PC = 4", "PD", "6", "intersecting chords"),
    (CHORDS + "on_segment(A, PB); on_segment(C, PD); PA = 4; AB = 5; PC = 3", "CD", "9", "intersecting secants"),
    ("chord(AB, O); tangent_at(T, PT, O); on_segment(A, PB); PT = 6; AB = 5", "PA", "4", "tangent and secant"),
    (CHORDS + "on_segment(P, AB); on_segment(P, CD); arc_angle(AC, O) = 50°; arc_angle(BD, O) = 70°", "∠APC", "60", "the angle between two chords is half the sum of its arcs"),
    ("sector(AB, O); OA = 6; ∠AOB = 120°", "arc_length(AB, O)", r"4\pi", "length of an arc"),
    ("sector(AB, O); OA = 6; ∠AOB = 60°", "segment_area(AB, O)", r"6\pi - 9\sqrt{3}", "area of a sector"),
    ("circle(O); circumference(O) = 10", "radius(O)", r"\frac{5}{\pi}", "circumference of a circle"),
    ("square(ABCD); circumscribed(ABCD, O); AB = 4", "area(ABCD) - circle_area(O)", r"16 - 4\pi", "area of a circle"),
    ("touch_externally(O, P); radius(O) = 3; radius(P) = 5", "OP", "8", "circles that touch"),
    (FOLD + "AB = 8; BC = 10", "CE", "3", "a reflection keeps lengths and angles"),
    (FOLD + "∠BAF = 50°", "∠DAE", "20", "a reflection keeps lengths and angles"),
    (T + "rotation(DE, BC, A); on_segment(D, BC); ∠BAD = 40°; segment(DE); segment(AE)", "∠ADE", "70", "a rotation keeps lengths and angles"),
    (T + "∠ACB = 90°; AC = 3; BC = 4; rotation(DE, BC, A); ∠CAE = 90°", "BD", r"5\sqrt{2}", "a rotation keeps lengths and angles"),
    (T + "translation(DEF, ABC); on_segment(E, BC); BC = 5; EC = 3", "CF", "2", "a translation keeps lengths and directions"),
]  # fmt: skip

PROOFS = [
    (T + "AB = AC; on_segment(D, AB); on_segment(E, AC); AD = AE", "BE = CD", "SAS"),
    ("quadrilateral(ABCD); AB = AD; CB = CD", "congruent(ABC, ADC)", "SSS"),
    ("on_segment(O, AC); on_segment(O, BD); AB ∥ CD; OA = OC; triangle(AOB)", "congruent(AOB, COD)", "ASA"),
    (T + "foot(D, B, AC); foot(E, C, AB); BD = CE; acute(ABC)", "congruent(BCD, CBE)", "RHS"),
    ("on_segment(O, AC); on_segment(O, BD); OA = OC; OB = OD; triangle(AOB)", "AB ∥ CD", "alternate angles are equal"),
    ("parallelogram(ABCD); on_segment(E, AD); on_segment(F, BC); AE = CF", "parallelogram(BFDE)", "one pair of sides is equal and parallel"),
    ("parallelogram(ABCD); on_segment(E, AC); on_segment(F, EC); AE = CF", "BE = DF", "SAS"),
    ("parallelogram(ABCD); bisects(AC, BAD)", "rhombus(ABCD)", "test for a rhombus"),
    ("parallelogram(ABCD); " + DIAGONALS + "OA = OB", "rectangle(ABCD)", "test for a rectangle"),
    (T + "∠ACB = 90°; on_segment(D, AB); bisects(CD, ACB); foot(E, D, AC); foot(F, D, BC)", "square(CEDF)", "test for a square"),
    ("quadrilateral(ABCD); midpoint(E, AB); midpoint(F, BC); midpoint(G, CD); midpoint(H, DA)", "parallelogram(EFGH)", "midline theorem"),
    ("square(ABCD); on_segment(E, BC); on_segment(F, CD); BE = CF; on_segment(G, AE); on_segment(G, BF)", "AE ⊥ BF", "SAS"),
    ("square(ABCD); on_segment(E, BC); on_segment(F, CD); BE = CF", "AE ⊥ BF", "construction"),
    (T + "∠ACB = 90°; foot(D, C, AB)", "similar(ACD, ABC)", "two equal angles"),
    (T + "on_segment(D, AB); ∠ACD = ∠ABC", r"AC^2 = AD \cdot AB", "two equal angles"),
    (CUT + r"AD \cdot AB = AE \cdot AC", "similar(ADE, ACB)", "two sides in proportion and the angle between them"),
    ("diameter(AB, O); on_circle(C, O); on_extension(D, AB); ∠BCD = ∠BAC", "tangent(CD, O)", "a line perpendicular to a radius at its end is a tangent"),
    (T + "AB = AC; diameter(AB, O); on_circle(D, O); on_segment(D, BC); foot(E, D, AC)", "tangent_at(D, DE, O)", "a line perpendicular to a radius at its end is a tangent"),
    ("diameter(AB, O); on_circle(C, O); tangent_at(C, CD, O); AD ⊥ CD", "bisects(AC, DAB)", "a tangent is perpendicular to the radius"),
    ("equilateral(ABC); on_segment(D, AB); on_segment(E, AC); DE ∥ BC", "equilateral(ADE)", "test for an equilateral triangle"),
    ("on_segment(C, AB); equilateral(ACD); equilateral(BCE); same_side(DE, AB)", "AE = BD", "SAS"),
    (T + "on_segment(D, AC); bisects(BD, ABC); on_segment(E, AB); DE ∥ BC", "isosceles(BDE)", "sides opposite equal angles"),
    (T + "acute(ABC); foot(D, B, AC); foot(E, C, AB)", "concyclic(BCDE)", "test for points on one circle"),
    (T + "acute(ABC); foot(D, B, AC); foot(E, C, AB); midpoint(M, BC)", "MD = ME", "median to the hypotenuse"),
    ("quadrilateral(ABCD); " + DIAGONALS + "AC ⊥ BD", "AB^2 + CD^2 = AD^2 + BC^2", "Pythagoras' theorem"),
    (T + "AB = AC; on_extension(D, BA); bisects(AE, DAC)", "AE ∥ BC", "exterior angle of a triangle"),
    (T + "∠BAC = 90°; AB = AC; on_segment(A, DE); BD ⊥ DE; CE ⊥ DE; same_side(BC, DE)", "DE = BD + CE", "AAS"),
    (T + "midpoint(D, AB); on_segment(E, AC); DE ∥ BC", "midpoint(E, AC)", "parallel lines cut off proportional lengths"),
    (T + "on_segment(D, BC)", "AB + AC > BC", "the triangle inequality"),
]  # fmt: skip

EXTREMES = [
    (T + "∠ACB = 90°; AC = 6; BC = 8; on_segment(P, AB)", "least(CP)", r"\frac{24}{5}", "the perpendicular is the shortest"),
    (T + "∠ACB = 90°; AC = 3; BC = 4; on_segment(P, AB); foot(E, P, AC); foot(F, P, BC)", "least(EF)", r"\frac{12}{5}", "the perpendicular is the shortest"),
    ("square(ABCD); AB = 4; on_segment(E, AB); BE = 1; on_segment(P, AC)", "least(PB + PE)", "5", "a straight line is the shortest path"),
    ("square(ABCD); AB = 4; on_segment(E, AB); BE = 1; on_segment(P, AC)", "least(perimeter(PBE))", "6", "a straight line is the shortest path"),
    ("AC ⊥ CD; BD ⊥ CD; same_side(AB, CD); AC = 1; BD = 2; CD = 4; on_segment(P, CD)", "least(PA + PB)", "5", "a straight line is the shortest path"),
    ("equilateral(ABC); AB = 4; midpoint(D, BC); on_segment(P, AD); on_segment(Q, AC)", "least(PC + PQ)", r"2\sqrt{3}", "the perpendicular is the shortest"),
    ("on_circle(P, O); radius(O) = 2; OA = 5", "greatest(PA)", "7", "the triangle inequality"),
    ("rectangle(ABCD); AB = 6; BC = 4; inside(P, ABCD); ∠APB = 90°", "least(PC)", "2", "the triangle inequality"),
    ("chord(AB, O); on_circle(P, O); radius(O) = 5; AB = 8", "greatest(area(ABP))", "32", "the point of a circle farthest from a line"),
]  # fmt: skip
