PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
DIR := solutions

.PHONY: demo serve test test-slow verify bytecode lint

demo: $(VENV)/.judge
	@# The solution is wrong on purpose, so status 1 is the right outcome.
	JUDGE_HOME=$(VENV)/demo $(BIN)/judge submit examples/ladder.py; test $$? -eq 1

serve: $(VENV)/.web
	@$(BIN)/judge serve "$(DIR)"

test: bytecode
	$(BIN)/pytest -n auto -q -m 'not slow'

test-slow: bytecode
	$(BIN)/pytest -n auto -q -m slow $(PYTEST_OPTIONS)

# Problems that passed and have not changed are skipped.
verify: bytecode
	$(BIN)/judge verify . --pedantic

# Where Python is told not to write it, each command that a test starts would compile the judge.
bytecode: $(VENV)/.test
	@$(BIN)/python -m compileall -q judge

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy --strict judge benchmarks
	$(BIN)/python .ci/check-reference-types

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.judge: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e .
	@touch $@

$(VENV)/.web $(VENV)/.test $(VENV)/.dev: $(VENV)/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e '.[$*]'
	@touch $@
