PYTHON ?= python3
BIN := .venv/bin

.PHONY: install run test lint bench lock

run: .venv/installed
	$(BIN)/ml-triage serve

install: .venv/installed

# Many tests wait for a server, so four processes keep two cores busy.
test: .venv/installed-dev
	$(BIN)/pytest --numprocesses 4 --dist loadfile --no-loadscope-reorder

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/ml-triage lint

# make bench [ISSUES=FILE] [ROWS="replay check"]
bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(if $(ISSUES),--issues "$(ISSUES)") $(ROWS)

# make lock [UPGRADE=--upgrade]
lock: | $(BIN)/python
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --generate-hashes \
		--no-annotate --custom-compile-command "make lock" --output-file requirements.txt $(UPGRADE)

# .python-version is for Heroku. In this folder pyenv would obey it too, and fail where that Python is missing.
$(BIN)/python:
	cd / && $(PYTHON) -m venv "$(CURDIR)/.venv"

.venv/installed: pyproject.toml requirements.txt | $(BIN)/python
	@echo "Installing into .venv. The first time, this takes about a minute."
	$(BIN)/python -m pip install --quiet --require-hashes --requirement requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	touch $@

.venv/installed-dev: pyproject.toml requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --require-hashes --requirement requirements.txt
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed
