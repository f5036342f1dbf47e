"""The stage's modules as one script, which starts far sooner than fifty and fits in a saved file.

They use only named imports and exports, and no cycles, so each can become a function's body.
"""

import posixpath
import re
from functools import cache

from perceptron_ui import assets

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\..*)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:const|class|(?:async )?function) (\w+))", re.MULTILINE)
_COMMENT_OR_INDENT = re.compile(r"^ *(?://.*\n|/\*(?s:(?!\*/).)*\*/\n)?", re.MULTILINE)


@cache
def script(entry: str) -> str:
    """An expression whose value holds the entry's exports."""
    bodies: dict[str, str] = {}

    def include(name: str) -> str:
        def imported(match: re.Match[str]) -> str:
            other = posixpath.normpath(posixpath.join(posixpath.dirname(name), match[2]))
            return f"const {match[1]} = {include(other)};"

        module = f'modules["{name}"]'
        if name not in bodies:
            source = _IMPORT.sub(imported, _COMMENT_OR_INDENT.sub("", assets.text(name)))
            names = ", ".join(match[2] for match in _EXPORT.finditer(source))
            body = _EXPORT.sub(r"\1", source)
            bodies[name] = f"{module} = (() => {{\n{body}return {{ {names} }};\n}})();\n"
        return module

    exports = include(entry)
    return (
        f'((modules) => {{\n"use strict";\n{"".join(bodies.values())}return {exports};\n}})({{}})'
    )


def in_script(json_text: str) -> str:
    """JSON in which no name can close the script."""
    return json_text.replace("<", "\\u003c")
