PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint catalogues

play: .venv/play-ready
	@$(BIN)/hangman-tui $(ARGS)

# Where Python may not write bytecode, each of the tests' processes would compile the game anew.
test: .venv/dev-ready
	$(BIN)/python -m compileall -q hangman_tui
	$(BIN)/pytest -q -rfEs -n auto --dist worksteal $(ARGS)

lint: .venv/dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 hangman_tui
	$(BIN)/lint-imports --no-cache

catalogues: .venv/dev-ready
	$(BIN)/python tools/catalogues.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/play-ready: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e .
	@touch $@

.venv/dev-ready: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q -e ".[dev]"
	@touch $@ .venv/play-ready
