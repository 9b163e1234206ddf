PYTHON ?= python3
BIN := .venv/bin
RELEASED := caa0d95
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: try run test test-slow test-postgres check

try: .venv/with-try
	$(BIN)/trucobot try

run: .venv/with-run
	$(BIN)/trucobot run

# The tests launch the bot dozens of times, and without bytecode each launch compiles it again.
# Some of them mostly wait, so three at once suit even two cores.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 3 --dist worksteal

test: .venv/with-dev
	$(PYTEST) -m 'not slow and not postgres'

test-slow: .venv/with-dev
	$(PYTEST) -m 'slow and not postgres'

test-postgres: .venv/with-dev
	$(BIN)/python -m scripts.install_postgres
	$(PYTEST) -m postgres

check: .venv/with-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m scripts.released_api $(RELEASED)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Trucobot needs Python 3.11 or newer: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/with-run: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e .
	touch $@

.venv/with-try .venv/with-dev: .venv/with-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e '.[$*]'
	touch $@
