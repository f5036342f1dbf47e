"""Does the learning rate matter? Two runs side by side, and then many at once."""

from perceptron_ui.server import host
from perceptron_ui.server.survey_charts import many_runs

host.show("experiments", below=many_runs)
