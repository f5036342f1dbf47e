"""What there is to read under the stage, laid out by Streamlit."""

from collections.abc import Sequence

import streamlit as st

from perceptron_ui.scenes.controls import Group, Item, Note, Passage


def draw(items: Sequence[Item]) -> None:
    for item in items:
        match item:
            case Note(text=text):
                st.caption(text)
            case Passage():
                _passage(item)
            case Group(look="columns", items=inner):
                for column, part in zip(st.columns([2, 3]), inner, strict=True):
                    with column:
                        draw([part])
            case Group(items=inner, label=label):
                # Code is drawn only once it is unfolded, as its highlighter is slow to load.
                with (section := st.expander(label, key=label, on_change="rerun")):
                    draw(inner if section.open else ())


def _passage(passage: Passage) -> None:
    if passage.title:
        st.markdown(f"**{passage.title}**")
    if passage.is_code:
        st.code(passage.text, wrap_lines=True)
    else:
        st.markdown(passage.text)
