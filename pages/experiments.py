"""What η, the start, the order and the scale of the features do."""

from perceptron_ui.server import host
from perceptron_ui.server.survey_charts import updates_against_rate

host.show("experiments", below=updates_against_rate)
