"""The bundler keeps what it accepts exactly, and names the line of whatever it cannot handle."""

import pytest

from perceptron_ui import assets
from perceptron_ui.export.bundle import script


@pytest.fixture
def bundled(tmp_path, monkeypatch):
    monkeypatch.setattr(assets, "WEB", tmp_path)
    (tmp_path / "other.js").write_text("export const f = 1;\nconst hidden = 2;\n")
    (tmp_path / "loop.js").write_text('// A cycle\nimport { a } from "./main.js";\n')

    def bundle(source):
        (tmp_path / "main.js").write_text(source, encoding="utf-8")
        return script.__wrapped__("main.js")

    return bundle


@pytest.mark.parametrize(
    "line",
    [
        'import { f as g } from "./other.js";',
        'import * as all from "./other.js";',
        'import f from "./other.js";',
        'import "./other.js";',
        'import { f } from "other.js";',
        'import { f } from "./absent.js";',
        'import { hidden } from "./other.js";',
        'const a = 1; import { f } from "./other.js";',
        'const later = () => import("./other.js");',
        "const here = `${import.meta.url}`;",
        "export let a = 1;",
        "export var a = 1;",
        "export const A = 1, B = 2;",
        "export const A = [1, 2],\n  B = 2;",
        "export const [a, b] = [1, 2];",
        "export const { a } = { a: 1 };",
        "export default 1;",
        "export function* numbers() {}",
        'export { f } from "./other.js";',
        "const a = 1; export { a };",
        "const a = await fetch(1);",
        'const tag = "</script>";',
        "const open = `never closed;",
        'const open = "never closed;',
        "const a = 1; /* never closed",
        "if (a) /[//]/.test(a);",
    ],
)
def test_a_form_that_cannot_be_bundled_is_an_error_with_its_file_and_line(bundled, line):
    with pytest.raises(ValueError, match=r"^web/main\.js, line 4: "):
        bundled(f"/* Two lines\n   of comment */\n\n{line}\n")


def test_lines_are_counted_through_templates_and_in_the_imported_file(bundled):
    with pytest.raises(ValueError, match=r"main\.js, line 4: "):
        bundled("const a = `\n${1}\n`;\nexport let b;\n")
    with pytest.raises(ValueError, match=r"loop\.js, line 2: .* cycle"):
        bundled('import { b } from "./loop.js";\nexport const a = 1;\n')


@pytest.mark.parametrize(
    "value",
    [
        "`first\n  // not a comment\n\n    indented\n  /* nor this */\n`",
        '`\nexport const a = 1;\nimport { f } from "./other.js";\n`',
        "`a ${[1].map((n) => { return `\n  // ${n}`; })} \\` $ {\n  b`",
        '"http://example /* text */"',
        "'one \\\n  // line'",
        "/[/'\"`]\\/\\//.source",
        '"a b".split(/ /).length / 2 + " // text"',
        "async () => await { import: 1, export: 2 }.import",
    ],
)
def test_text_is_kept_exactly(bundled, value):
    assert f"const $a = {value};\nreturn {{ $a }};" in bundled(f"export const $a = {value};\n")


def test_comments_and_indentation_outside_text_are_dropped(bundled):
    source = """import {
  f,
} from "./other.js";
/** It's gone, with its ` */
export function g() {
  // gone
  return /** @type {gone} */ (f) / 2; // gone
}"""
    text = bundled(source)
    assert "gone" not in text
    assert 'const {\nf,\n} = modules["other.js"];\nfunction g() {\nreturn ' in text
