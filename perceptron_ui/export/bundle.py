"""The stage's modules as one script, which starts far sooner than fifty and fits in a saved file.

Each module becomes a function's body. That works only for plain named imports and exports with no
cycles, so any other form raises a ValueError that names its file and line.
"""

import posixpath
import re
from functools import cache

from perceptron_ui import assets
from perceptron_ui.export.js_source import JsSource

_NAME = r"[\w$]+"
_IMPORT = re.compile(rf"\s*import (\{{(?:\s*{_NAME}\s*(?:,|(?=\}})))*\s*\}}) from (\0\d+\0);")
_EXPORT = re.compile(rf"^export ((const|class|(?:async )?function) ({_NAME}))", re.MULTILINE)
# Not a property that has the same name.
_KEYWORD = re.compile(r"(?<![\w$#])(?<!(?<!\.)\.)(import|export|await)(?![\w$]|\s*:)")
_UP_TO_THE_STATEMENT = re.compile(r".*^(?=[\w$])", re.MULTILINE | re.DOTALL)
_INDENT_OR_EMPTY_LINE = re.compile(r"^\s+", re.MULTILINE)


@cache
def script(entry: str) -> str:
    """An expression whose value holds the entry's exports."""
    bundle = _Bundle()
    bundle.add(entry)
    bodies = "".join(bundle.bodies)
    return f'((modules) => {{\n"use strict";\n{bodies}return modules["{entry}"];\n}})({{}})'


def in_script(json_text: str) -> str:
    """JSON in which no name can close the script."""
    return json_text.replace("<", "\\u003c")


class _Bundle:
    def __init__(self) -> None:
        self.bodies: list[str] = []  # each after those that it imports
        self._exports: dict[str, list[str]] = {}
        self._begun: set[str] = set()

    def add(self, name: str) -> None:
        self._begun.add(name)
        source = JsSource(name, assets.text(name))
        imports, start = "", 0
        while match := _IMPORT.match(source.code, start):
            imports += f'const {match[1]} = modules["{self._imported(source, match)}"];\n'
            start = match.end()
        _refuse_other_forms(source, start)
        self._exports[name] = [match[3] for match in _EXPORT.finditer(source.code)]
        code = _INDENT_OR_EMPTY_LINE.sub("", imports + _EXPORT.sub(r"\1", source.code[start:]))
        body = f"{source.restored(code).rstrip()}\nreturn {{ {', '.join(self._exports[name])} }};"
        self.bodies.append(f'modules["{name}"] = (() => {{\n{body}\n}})();\n')

    def _imported(self, source: JsSource, statement: re.Match[str]) -> str:
        """Add the module that this statement imports, and give its name."""
        path, at = source.restored(statement[2])[1:-1], statement.start(1)
        name = posixpath.normpath(posixpath.join(posixpath.dirname(source.name), path))
        if not path.startswith(".") or not (assets.WEB / name).is_file():
            raise source.error(at, f"{path} is not a relative path to a file")
        if name not in self._begun:
            self.add(name)
        if name not in self._exports:
            raise source.error(at, f"importing {path} makes a cycle")
        for wanted in re.findall(_NAME, statement[1]):
            if wanted not in self._exports[name]:
                raise source.error(at, f"{path} does not export {wanted}")
        return name


def _refuse_other_forms(source: JsSource, after_imports: int) -> None:
    code = source.code
    for keyword in _KEYWORD.finditer(code, after_imports):
        at = keyword.start()
        if keyword[1] == "import":
            form = 'import { a, b } from "./file.js";'
            raise source.error(at, f"an import must come before all code, in the form {form}")
        if keyword[1] == "await":
            earlier = _UP_TO_THE_STATEMENT.match(code, 0, at + 1)
            if "async" not in code[earlier.end() if earlier else 0 : at]:
                raise source.error(at, "await must be inside an async function")
        elif not (export := _EXPORT.match(code, at)):
            raise source.error(at, "an export must be a const, class or function with one name")
        elif export[2] == "const" and _declares_more(code[export.end() :]):
            raise source.error(at, "give each exported const a statement of its own")


def _declares_more(rest: str) -> bool:
    """Does a comma outside all brackets come before the statement ends?"""
    depth = 0
    for sign in re.finditer(r"[()\[\]{},;]", rest):
        depth += (sign[0] in "([{") - (sign[0] in ")]}")
        if depth == 0 and sign[0] in ",;":
            return sign[0] == ","
    return False
