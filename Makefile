PYTHON ?= python3
FILE ?= data/example.txt
BIN := .venv/bin

# Through the environment, a file's name reaches the command as it is, whatever signs are in it.
override FILE := $(value FILE)
export FILE

.PHONY: grade bot test check

grade: .venv/installed
	@$(BIN)/sinf grade -- "$$FILE"

bot: .venv/installed
	@exec $(BIN)/sinf bot

test: .venv/installed-dev
	$(BIN)/pytest -q

check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@
