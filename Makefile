# Each target does its own set-up, in .venv.
PYTHON ?= python3
BIN := .venv/bin
MAVEN := mvn --batch-mode --no-transfer-progress --file java/pom.xml
SOURCES := pyproject.toml hatch_build.py java/pom.xml pyweka_trees/learners/options.tsv $(shell find java/src/main r -type f)

.PHONY: demo test lint format parity benchmark release windows

demo: .venv/installed
	$(BIN)/pyweka-trees sweep arff/diabetes.arff

test: .venv/installed-dev
	$(MAVEN) test
	$(BIN)/pytest --numprocesses 2 --dist loadfile

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	rm -rf java/target/classes java/target/test-classes  # Error Prone sees only what is compiled anew.
	$(MAVEN) --quiet -Plint spotless:check test-compile

format: .venv/installed-dev
	$(BIN)/ruff check --fix
	$(BIN)/ruff format
	$(MAVEN) --quiet spotless:apply

# Every dataset in PYWEKA_TREES_CORPUS and over 10,000 random tables, against Weka's own J48 and reader.
parity: .venv/installed-dev
	PYWEKA_TREES_FULL=1 $(MAVEN) test -Dtest=SameAsWekaTest
	PYWEKA_TREES_FULL=1 $(BIN)/pytest -k "corpus or public_datasets"

benchmark: .venv/installed-dev
	$(BIN)/python -m benchmarks $(SUITES)

# The source archive, and the wheel built from it, which holds the Weka package and the R package.
release: | $(BIN)/python
	rm -rf dist
	$(BIN)/python -m pip install --quiet build
	$(BIN)/python -m build --outdir dist >/dev/null
	$(BIN)/python -m zipfile --extract dist/*.whl dist/unpacked
	find dist/unpacked \( -name '*.zip' -o -name '*.tar.gz' \) -exec mv {} dist \;
	rm -r dist/unpacked
	ls dist

windows: release
	.ci/check-windows dist/*.whl

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: $(SOURCES) | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: $(SOURCES) | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ .venv/installed
