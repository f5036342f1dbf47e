"""The `perceptron-simulator` command: `streamlit run app.py`, wherever the app is installed."""

import sys
from pathlib import Path

from streamlit.web import cli


def main() -> None:
    package = Path(__file__).parent
    # A wheel carries the app inside the package; an editable install leaves it in the checkout.
    folder = package / "_app" if (package / "_app").is_dir() else package.parent
    cli.main(["run", str(folder / "app.py"), *sys.argv[1:]], prog_name="streamlit")
