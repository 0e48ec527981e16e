PYTHON ?= python3
# Some shells and toolchains export a HOST of their own, so only `make run HOST=...` opens the site to others.
ifeq ($(origin HOST) $(HOST),environment 0.0.0.0)
HOST_NOTE := An exported HOST is not used. For a phone, run: make run HOST=0.0.0.0
endif
HOST = 127.0.0.1
PORT ?= 8000
BIN := .venv/bin
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml

.PHONY: run dev build check setup admin test test-slow lint format messages check-messages screenshots bench pins

run: setup
	$(if $(HOST_NOTE),@echo '$(HOST_NOTE)')
	@exec $(BIN)/tatami serve --host $(HOST) --port $(PORT)

dev: setup build
	@node frontend/build.js --watch & trap "kill $$!" EXIT; \
	DJANGO_SETTINGS_MODULE=config.developing $(BIN)/tatami serve --host $(HOST) --port $(PORT)

build: node_modules/installed
	node frontend/build.js

setup: .venv/installed

admin: setup
	@$(BIN)/tatami prepare
	@$(BIN)/tatami createsuperuser

check: lint
	$(BIN)/python -m tests.run quick $(ONLY)

test: .venv/installed-dev
	$(BIN)/python -m tests.run usual $(ONLY)

test-slow: .venv/installed-dev
	$(BIN)/python -m tests.run slow $(ONLY)

lint: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	DATA_DIR=.venv/lint-data $(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	DATA_DIR=.venv/lint-data $(BIN)/tatami makemigrations --check --dry-run
	npx --no-install biome ci --error-on-warnings .
	DATA_DIR=.venv/lint-data $(BIN)/tatami spectacular --format openapi-json --file .venv/lint-data/api.json
	npx --no-install openapi-typescript .venv/lint-data/api.json --array-length -o node_modules/.cache/tatami-api.d.ts
	node frontend/build.js --check
	npx --no-install tsc
	npx --no-install tsc -p tsconfig.worker.json
	$(BIN)/python -m frontend.catalogues check

format: .venv/installed-dev node_modules/installed
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .
	npx --no-install biome check --write .
	node frontend/build.js

messages: setup
	$(BIN)/python -m frontend.catalogues update $(ONLY)

check-messages: setup
	$(BIN)/python -m frontend.catalogues check $(ONLY)

screenshots: .venv/installed-dev node_modules/installed
	SCREENSHOTS=screenshots $(BIN)/pytest -q -n auto tests/browser/tour tests/*/test_tour_*.py

bench: .venv/installed-bench
	$(BIN)/python -m tests.benchmarks $(ONLY)

pins: setup
	$(COMPILE) -o requirements/run.txt
	$(COMPILE) --group dev -c requirements/run.txt -o requirements/dev.txt
	$(COMPILE) --group dev --group bench -c requirements/dev.txt -o requirements/bench.txt

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tatami needs Python 3.11 or later: make run PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv

.venv/installed: requirements/run.txt pyproject.toml | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode -r $< -e .
	@touch $@

.venv/installed-%: requirements/%.txt .venv/installed
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode -r $<
	@touch $@

node_modules/installed: package-lock.json | .venv/installed-dev
	$(BIN)/python -m tests.tools node
	npm ci --no-audit --no-fund
	@touch $@
