"""How large a file may be, and what to say of one that is larger."""

from perceptron_ui.model.points import MOST_COLUMNS, MOST_ROWS

MOST_BYTES = 10 * 2**20
MOST_LINES = MOST_ROWS + 1_000  # leaves room for titles and a header

TOO_LARGE = f"the file is larger than {MOST_BYTES // 2**20} MB, which is the limit"
TOO_MANY_ROWS = f"the file has more than {MOST_ROWS:,} rows, which is the limit"
TOO_MANY_COLUMNS = f"the file has more than {MOST_COLUMNS} columns, which is the limit"
