"""The stage's files."""

from pathlib import Path

WEB = Path(__file__).with_name("web")
MODULES = sorted(
    path.relative_to(WEB).as_posix() for path in WEB.rglob("*.js") if path.parent.name != "site"
)
_STYLES = (
    "stage",
    "plane",
    "figures",
    "explorer",
    "panel",
    "turn",
    "controls",
    "screens",
    "lesson",
)
STAGE_STYLES = [f"styles/{name}.css" for name in _STYLES]


def text(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")
