PYTHON ?= python3
# Each worker of the browser tests has its own server and browser.
WORKERS ?= 2
BIN := .venv/bin
NO_BROWSER := -n $(WORKERS) --dist worksteal --ignore tests/browser -k "not wheel and not the_lab"

.PHONY: run site test test-site quick tour lowest test-web lint bench animation browser transcripts types

run: .venv/run-ready
	$(BIN)/streamlit run app.py $(FLAGS)

# Needs npm as well, to fetch Pyodide.
site: .venv/run-ready
	$(BIN)/python -m perceptron_ui.site

test: browser test-web
	$(BIN)/pytest -n $(WORKERS) --dist worksteal

test-site: browser
	$(BIN)/pytest -n $(WORKERS) --dist worksteal tests/site

# All that needs no browser and builds no wheel and starts no kernel.
quick: .venv/dev-ready test-web
	$(BIN)/pytest $(NO_BROWSER)

# Firefox and WebKit. Needs firefox, geckodriver, WebKitWebDriver and xvfb-run.
tour: .venv/dev-ready
	xvfb-run -a -s "-screen 0 1600x1200x24" $(BIN)/pytest -n $(WORKERS) --dist loadgroup tests/tour

# What needs no browser, on the lowest versions that requirements.txt allows.
LOWEST ?= .venv/lowest
lowest: .venv/dev-ready
	$(BIN)/uv venv -q --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip compile -q --python $(LOWEST) --resolution lowest-direct --no-annotate \
		requirements.txt -o $(LOWEST)/pins.txt
	$(BIN)/uv pip install -q --python $(LOWEST) -c $(LOWEST)/pins.txt -r requirements-dev.txt
	$(LOWEST)/bin/pytest $(NO_BROWSER)

test-web:
	@if command -v npm >/dev/null; then npm test; \
		else echo "SKIPPED: the tests in tests/web need Node.js, which is not installed."; fi

# Needs Node.js as well.
lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm install --no-audit --no-fund
	npm run check

types: .venv/run-ready
	$(BIN)/python -m perceptron_ui.javascript_types

transcripts: browser
	REWRITE_TRANSCRIPTS=1 $(BIN)/pytest -q tests/browser/test_transcripts.py

bench: browser
	$(BIN)/python -m benchmarks $(ONLY)

animation: browser
	$(BIN)/python -m benchmarks.animation

# The system's Chromium if there is one, else Playwright's download, else Debian's package.
browser: .venv/dev-ready
	@test -n "$$CHROMIUM" || command -v chromium || command -v google-chrome \
		|| $(BIN)/playwright install --with-deps chromium \
		|| (apt-get update && apt-get install -y chromium)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/run-ready: requirements.txt | $(BIN)/pip
	$(BIN)/pip install -r requirements.txt
	touch $@

.venv/dev-ready: requirements.txt requirements-dev.txt | $(BIN)/pip
	$(BIN)/pip install -r requirements-dev.txt
	touch $@
