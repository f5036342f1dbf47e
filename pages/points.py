"""The visitor's own points: clicked, typed or uploaded."""

import streamlit as st

from perceptron_ui import controls, own_points, stage, upload
from perceptron_ui.points_table import points_table

visit = stage.open_page("points")
with st.sidebar:
    own_points.sources(visit)

# The table stands below the stage, but what is typed into it must be known first.
top = st.container()
points_table(visit)
upload.preview()

with st.sidebar:
    own_points.saving(visit)
controls.training(visit, visit.workspace.points.dimension)
with top:
    stage.show(visit, own_points.scene(visit), peek=True)
