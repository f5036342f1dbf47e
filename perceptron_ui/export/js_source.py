"""A JavaScript file as bare code, so that a pattern never matches in a string or a comment."""

import re

_TOKEN = re.compile(
    r"""//.*|/\*(?s:.*?)\*/|"(?:[^"\\\n]|\\(?s:.))*"|'(?:[^'\\\n]|\\(?s:.))*'|[`/{}"'\\]"""
)
_TEMPLATE_TEXT = re.compile(r".(?:[^`\\$]|\\.|\$(?!\{))*(?:`|\$\{)", re.DOTALL)
_REGEX = re.compile(r"/(?!\*)(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+/")
_BEFORE_A_VALUE = re.compile(
    r"(?:^|[(,=:\[!&|?{;<>*%~^]|\.\.\.|(?<![+-])[+-]"
    r"|(?<![\w$.#])(?:return|typeof|case|of|in|else|void|throw|yield|await))\Z"
)
_MARK = re.compile(r"\0(\d+)\0")


class JsSource:
    """`code` has no comments, and a numbered mark for each string, template text and regex."""

    def __init__(self, name: str, text: str) -> None:
        self.name, self._text = name, text
        self._literals: list[str] = []
        self.code = self._scan()

    def restored(self, code: str) -> str:
        """Some of the code, with each literal back exactly as it was written."""
        return _MARK.sub(lambda mark: self._literals[int(mark[1])], code)

    def error(self, at: int, problem: str) -> ValueError:
        """`at` is a position in `code`."""
        return self._error_after(self.restored(self.code[:at]), problem)

    def _error_after(self, earlier: str, problem: str) -> ValueError:
        line = earlier.count("\n") + 1
        return ValueError(f"web/{self.name}, line {line}: {problem}")

    def _scan(self) -> str:
        text, at = self._text, 0
        pieces: list[str] = []
        braces: list[str] = []  # those still open: "{" in code, or "${" in a template
        latest = ""  # the end of the code so far, which decides what a slash means
        while token := _TOKEN.search(text, at):
            start, found = token.start(), token[0]
            pieces.append(text[at:start])
            latest = pieces[-1].rstrip()[-12:] or latest
            if found.startswith(("//", "/*")):
                pieces.append("\n" * found.count("\n") or " ")
                at = token.end()
                continue
            if found == "`" or (found == "}" and braces and braces.pop() == "${"):
                found = self._literal_at(start, _TEMPLATE_TEXT)
            elif found == "/" and _BEFORE_A_VALUE.search(latest):
                found = self._literal_at(start, _REGEX)
            elif found in "\"'\\" or (found == "/" and text[start + 1 : start + 2] not in " =\n"):
                problem = "this is neither a closed string nor a division with spaces around it"
                raise self._error_after(text[:start], f"{problem}; put a regex in parentheses")
            if found.endswith("{"):
                braces.append(found[-2:])
            pieces.append(found if len(found) == 1 else self._mark(found, start))
            at, latest = start + len(found), "(" if found == "/" else found[-1]
        return "".join(pieces) + text[at:]

    def _literal_at(self, start: int, pattern: re.Pattern[str]) -> str:
        if match := pattern.match(self._text, start):
            return match[0]
        raise self._error_after(self._text[:start], "this template, regex or comment never ends")

    def _mark(self, literal: str, start: int) -> str:
        if tag := re.search(r"</script|<!--", literal, re.IGNORECASE):
            problem = f"{tag[0]} would break the page that holds the script; write < as \\x3c"
            raise self._error_after(self._text[: start + tag.start()], problem)
        self._literals.append(literal)
        return f"\0{len(self._literals) - 1}\0"
