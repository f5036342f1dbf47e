PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench animation browser

run: .venv/run-ready
	$(BIN)/streamlit run app.py $(FLAGS)

test: browser
	$(BIN)/pytest

# Needs Node.js as well.
lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm install --no-audit --no-fund
	npm run check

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
