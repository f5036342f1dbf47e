"""The stage's files."""

from pathlib import Path

WEB = Path(__file__).with_name("web")
_OF_THE_STAGE = "stage plane figures explorer panel turn controls screens lesson"


def text(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def styles(*of_the_host: str) -> str:
    return "".join(text(f"styles/{name}.css") for name in (*_OF_THE_STAGE.split(), *of_the_host))
