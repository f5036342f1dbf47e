"""The plain way to step in Streamlit, which the app is measured against."""

import numpy as np
import plotly.graph_objects as go
import streamlit as st

X = np.random.default_rng(0).normal(size=(int(st.query_params.get("size", 100)), 2))
step = st.session_state["step"] = st.session_state.get("step", 0) + st.button("Next update")
figure = go.Figure(layout={"title": f"Update {step}"})
for side in (X[:, 0] > 0, X[:, 0] <= 0):
    figure.add_scatter(x=X[side, 0], y=X[side, 1], mode="markers")
figure.add_scatter(x=[-3, 3], y=[-np.sin(step), np.sin(step)], mode="lines")
st.plotly_chart(figure)
