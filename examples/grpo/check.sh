#!/usr/bin/env bash
# Lints, type-checks and tests the recipe. It downloads no model.
set -euo pipefail
cd "$(dirname "$0")"
source ../../packages/verifiers-adapter/python/scripts/uv.sh

with() {
  uv run --quiet --isolated --no-project --python ">=3.11,<3.14" "$@"
}

export PYTHONPYCACHEPREFIX="$cache/grpo-bytecode"
with --with ruff==0.17.8 ruff check --quiet
with --with ruff==0.17.8 ruff format --quiet --diff
with --with mypy==2.5.0 mypy
with --with-requirements requirements.txt --with pytest pytest --quiet
