"""What the site's build fetches and ships."""

import hashlib
from zipfile import ZipFile

import pytest

from perceptron_ui.export import downloads
from perceptron_ui.files.questions import ENCODINGS

PINNED = downloads.Package("pip", "example", "1.0", hashlib.sha256(b"right").hexdigest())


def registry_gives(monkeypatch, content):
    def download(package, folder):
        (folder / "example.whl").write_bytes(content)
        return folder / "example.whl"

    monkeypatch.setattr(downloads, "_download", download)


def test_a_download_with_another_hash_stops_the_build_and_is_not_kept(tmp_path, monkeypatch):
    registry_gives(monkeypatch, b"wrong")
    with pytest.raises(SystemExit, match=r"example\.whl is not the file that was pinned"):
        downloads.fetched(PINNED, tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_the_cache_is_used_only_while_it_has_the_pinned_file(tmp_path, monkeypatch):
    registry_gives(monkeypatch, b"right")
    downloads.fetched(PINNED, tmp_path).write_bytes(b"stale")
    assert downloads.fetched(PINNED, tmp_path).read_bytes() == b"right"
    registry_gives(monkeypatch, b"wrong")
    assert downloads.fetched(PINNED, tmp_path).read_bytes() == b"right"


def test_the_reader_of_files_is_shipped_with_the_licences_of_what_it_imports(folder):
    with ZipFile(next(folder.rglob("python.zip"))) as ours:
        assert "perceptron_ui/files/loading.py" in ours.namelist()
    for package in downloads.TEXT_READERS:
        assert list(folder.rglob(f"licences/{package.name}/LICENSE*")), package.name


def test_the_worker_decodes_text_in_every_encoding_that_is_offered(browser, site):
    samples = {name: "café α я ש ب 花".encode(name, "ignore") for name in (*ENCODINGS, "utf-16")}
    expected = {name: data.decode(name) for name, data in samples.items()}
    script = f"""
import json, sys
assert "bs4" not in sys.modules
from bs4 import UnicodeDammit
json.dumps({{n: UnicodeDammit(data, [n]).unicode_markup for n, data in {samples!r}.items()}})
"""

    def expose_python(route):
        source = route.fetch().text().replace("  onmessage =", "self.python = python; onmessage =")
        route.fulfill(body=source, content_type="text/javascript")

    with browser.new_page() as page:
        page.context.route("**/worker.js", expose_python)
        page.goto(f"{site}/?v=2&eta=2")
        page.wait_for_selector("html[data-python=ready]", timeout=90_000)
        run = "script => JSON.parse(self.python.runPython(script))"
        assert page.workers[0].evaluate(run, script) == expected
