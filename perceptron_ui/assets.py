"""The stage's files."""

from pathlib import Path

WEB = Path(__file__).with_name("web")
MODULES = sorted(path.relative_to(WEB).as_posix() for path in WEB.rglob("*.js"))
STAGE_STYLES = [
    f"styles/{name}.css"
    for name in ("stage", "plane", "figures", "explorer", "panel", "controls", "screens", "lesson")
]


def text(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")
