PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: demo test quick lint bench

demo: $(VENV)/.installed
	$(BIN)/tablepost demo

test: $(VENV)/.installed-dev
	$(BIN)/pytest -n auto --dist worksteal -q

# Rules, orders, messages, tables, layouts and docs: no browser, server or whole kit.
QUICK := draw markup orders project/test_docs.py
QUICK += $(patsubst %,referee/test_%.py,catalogues commands dice)
QUICK += $(patsubst %,goldfish/test_%.py,cases options orders setup)
QUICK += $(patsubst %,friends/test_%.py,cases data orders rules)
QUICK += $(patsubst %,packs/test_%.py,docs encodings packs sandbox tables)
QUICK += $(patsubst %,press/test_%.py,faces layouts rich_text)
QUICK += $(patsubst %,post/test_%.py,message replies settings)
QUICK += $(patsubst %,rulebook/test_%.py,own_rules posts)

quick: $(VENV)/.installed-dev
	$(BIN)/pytest -n auto --dist worksteal -q $(addprefix tests/,$(QUICK))

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/.installed
	$(BIN)/python benchmarks/run.py $(PARTS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Tablepost needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(VENV)/.installed
