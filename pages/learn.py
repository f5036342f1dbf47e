"""The home page: one update at a time on a small data set."""

from perceptron_ui import controls, stage
from perceptron_ui.runs import run_of
from perceptron_ui.scene import Pane, Scene

visit = stage.open_page("learn")
points = controls.data(visit)
controls.training(visit, points.dimension)

lead = "Each mistake pulls w toward the point or pushes it away, and the line follows."
stage.show(visit, Scene("Watch it learn", lead, [Pane(run_of(visit, points))]))
