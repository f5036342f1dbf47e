"""How many rows and columns a file may have, and the messages that refuse a larger one."""

from perceptron_ui.model.points import MOST_COLUMNS, MOST_ROWS

MOST_LINES = MOST_ROWS + 1_000  # leaves room for titles and a header

TOO_MANY_ROWS = f"it has more than {MOST_ROWS:,} rows, which is the limit"
TOO_MANY_COLUMNS = f"it has more than {MOST_COLUMNS} columns, which is the limit"
