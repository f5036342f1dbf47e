"""Files as people save them, into points. See docs/formats.md."""

from perceptron_ui.files.columns import suggest_columns
from perceptron_ui.files.table import read_table

__all__ = ["read_table", "suggest_columns"]
