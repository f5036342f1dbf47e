"""Reads an uploaded file or pasted text, and turns it into points. See docs/formats.md.

A refusal is a ValueError. Its message follows a phrase such as "The file was not loaded:" or
"The pasted text was not loaded:", so it says "it" for either.

The static site runs this package too, and has neither pandas nor python_calamine. So those two
are imported only when they are needed.
"""

from perceptron_ui.files.data_frames import read_table, suggest_columns

__all__ = ["read_table", "suggest_columns"]
