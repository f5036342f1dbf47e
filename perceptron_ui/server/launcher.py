"""The `perceptron-simulator` command: `streamlit run app.py`, wherever the app is installed."""

import sys
from pathlib import Path

from perceptron_ui.server import internals


def main() -> None:
    package = Path(__file__).parents[1]
    # A wheel carries the app inside the package; an editable install leaves it in the checkout.
    folder = package / "_app" if (package / "_app").is_dir() else package.parent
    internals.run(folder / "app.py", sys.argv[1:])
