"""The stage's files."""

from pathlib import Path

WEB = Path(__file__).with_name("web")
_OF_THE_STAGE = "stage plane figures weights panel quiz controls screens lesson"
_WITH_PYTHON = "form table"


def text(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def styles(host: str = "") -> str:
    """Without a host, those of a saved player."""
    names = f"{_OF_THE_STAGE} {_WITH_PYTHON} {host}" if host else _OF_THE_STAGE
    return "".join(text(f"styles/{name}.css") for name in names.split())
