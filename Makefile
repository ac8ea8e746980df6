PYTHON ?= python3
BIN := .venv/bin

SERVER_TESTS := $(patsubst %,tests/classroom/test_%.py,class_file guards marks results seats serve storage term)
OLDEST_TESTS := tests/importing tests/storage tests/study $(SERVER_TESTS)
WINDOWS_TESTS := $(addprefix tests/,cli engine game importing plain storage study text windows) \
	tests/test_settings.py tests/tui/test_journeys.py $(SERVER_TESTS)

.PHONY: play test test-oldest test-webkit test-windows lint catalogues

play: .venv/play-ready
	@$(BIN)/hangman-tui $(ARGS)

# Where Python may not write bytecode, each of the tests' processes would compile the game anew.
test: .venv/dev-ready
	$(BIN)/python -m compileall -q hangman_tui
	$(BIN)/pytest -q -rfEs -n auto --dist worksteal $(ARGS)

test-oldest: .venv/oldest/ready
	.venv/oldest/bin/python -m pytest -q -n auto $(OLDEST_TESTS) $(ARGS)

test-webkit: .venv/dev-ready
	tools/apt-install.sh webkit2gtk-driver xvfb xauth dbus openbox xdotool
	NO_AT_BRIDGE=1 xvfb-run --auto-servernum --server-args='-screen 0 1280x1100x24 -nolisten tcp' \
		dbus-run-session $(BIN)/pytest -q tests/webkit $(ARGS)

test-windows: | $(BIN)/python
	PYTHON=$(BIN)/python tools/windows-python.sh -m pytest -q -rfEs -n 3 $(WINDOWS_TESTS) $(ARGS)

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

.venv/oldest/ready: pyproject.toml | $(BIN)/python
	$(BIN)/python -m venv --clear .venv/oldest
	$(BIN)/python tools/requirements.py --oldest >.venv/oldest/requirements.txt
	.venv/oldest/bin/python -m pip install -q -r .venv/oldest/requirements.txt -e .
	@touch $@
