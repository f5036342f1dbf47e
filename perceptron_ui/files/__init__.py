"""Files as people save them, into points. See docs/formats.md.

The static site runs this package too, and has neither pandas nor python_calamine. So those two
are imported only when they are needed.
"""

from perceptron_ui.files.data_frames import read_table, suggest_columns

__all__ = ["read_table", "suggest_columns"]
