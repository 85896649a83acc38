PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: demo test lint

demo: $(VENV)/.judge
	$(BIN)/judge submit reference/chain-transform/solution.py

test: $(VENV)/.test
	$(BIN)/pytest -n auto -q tests --judge-set . --judge-strict -m 'not judge_mutants'

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy --strict judge benchmarks
	@# Folder by folder, since every problem has modules of the same names.
	for problem in reference/*/solution.py; do \
		folder=$$(dirname $$problem); \
		$(BIN)/mypy --strict $$folder/*.py $$folder/accepted/*.py || exit 1; \
	done

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.judge: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e .
	@touch $@

$(VENV)/.test $(VENV)/.dev: $(VENV)/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e '.[$*]'
	@touch $@
