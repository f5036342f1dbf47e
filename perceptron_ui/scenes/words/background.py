"""What there is to read under a page's stage."""

ORIGINS_TITLE = "Where it comes from"
ORIGINS = (
    "In 1943 McCulloch and Pitts pictured a nerve cell as a threshold unit: signals arrive on "
    "the dendrites, add up in the cell body, and fire down the axon if they are strong enough. "
    "Such units can do logic, but someone had to wire each one by hand.\n\n"
    "Rosenblatt’s perceptron (1957–58) found its own weights: a rule learned from examples "
    "instead of written down."
)
ALGORITHM_TITLE = "The algorithm. The app makes exactly these updates, only faster."
SNIPPET_TITLE = "This run in Python"
WINTER = (
    "In “Perceptrons” (1969), Minsky and Papert proved limits like this one for a single "
    "layer, and interest in neural networks faded. It returned in the 1980s, when "
    "backpropagation made it practical to train hidden layers."
)
