from dataclasses import replace

from benchmark.collisions import collisions
from chalkproof.diagrams.drawing import Drawing
from chalkproof.diagrams.placement import Spot


def test_a_struck_label_and_overlapping_labels_are_found():
    drawing = Drawing()
    drawing.line((0, 0), (100, 100))
    drawing.label("$A$", Spot((80, 20)))
    scene = drawing.finish("")
    (label,) = scene.labels
    assert collisions(scene) == []
    assert collisions(replace(scene, labels=(replace(label, corner=(45, 45)),))) == ["$A$"]
    assert collisions(replace(scene, labels=(label, label))) == ["$A$"]
