"""The convergence proof, followed along a real run."""

from perceptron_ui import controls, proof_scene, stage
from perceptron_ui.margin_chart import margin_chart
from perceptron_ui.runs import run_of

visit = stage.open_page("proof")
visit.assume({"data": "clouds", "size": 40, "margin": 0.25, "epochs": 1000})
points = controls.data(visit)
controls.training(visit, points.dimension)

run = run_of(visit, points)
stage.show(visit, proof_scene.scene(run), peek=True)
margin_chart(visit, run)
