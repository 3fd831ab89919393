#!/usr/bin/env bash
# Tests the built wheel in clean virtual environments. Usage: test.sh [SUITE...]
set -euo pipefail
cd "$(dirname "$0")/.."
source scripts/uv.sh

suites=("$@")
[ $# -gt 0 ] || suites=(lint client trainers verl verifiers-0.3.0 verifiers-0.4.0)
work="$cache/$(pwd | cksum | cut -d ' ' -f 1)"
mkdir -p "$work"
exec 9>"$work/lock"
flock 9
# The environments are new each time, but link to uv's cache and keep their bytecode.
unset PYTHONDONTWRITEBYTECODE
export PYTHONPYCACHEPREFIX="$work/bytecode"
rm -rf "$work/wheel" "$work/home"
scripts/build.sh "$work/wheel"

environment() {
  venv="$work/$suite"
  uv venv --quiet --clear --no-project --python ">=3.11,<3.14" "$venv"
  uv pip install --quiet --python "$venv" "$work"/wheel/*.whl "$@"
}

# Runs pytest with loopback as the only network, and with a home that holds nobody's credentials.
offline_pytest() {
  local bubblewrap
  mkdir -p "$work/home"
  "$venv/bin/mathcheck-rl" setup
  bubblewrap="$("$venv/bin/python" -c 'import mathcheck_rl
print(*(each["detail"] for each in mathcheck_rl.doctor() if each["name"] == "sandbox"))')"
  env XDG_DATA_HOME="${XDG_DATA_HOME:-$HOME/.local/share}" \
    HOME="$work/home" PATH="$venv/bin:$(dirname "$(node -p process.execPath)"):$PATH" \
    "$bubblewrap" --dev-bind / / --unshare-net --die-with-parent \
    "$venv/bin/pytest" --quiet "$@" 9>&-
}

for suite in "${suites[@]}"; do
  echo "== $suite" >&2
  case "$suite" in
    lint)
      environment ruff==0.17.8 mypy==2.5.0
      "$venv/bin/ruff" check --quiet
      "$venv/bin/ruff" format --quiet --diff
      "$venv/bin/mypy"
      others=(../hub/*.py ../../../tooling/benchmark/python)
      "$venv/bin/ruff" check --quiet --config pyproject.toml "${others[@]}"
      "$venv/bin/ruff" format --quiet --diff --config pyproject.toml "${others[@]}"
      # Math-Verify and Verifiers are not installed here.
      "$venv/bin/mypy" --ignore-missing-imports "${others[@]}"
      ;;
    client)
      environment pytest pytest-timeout
      offline_pytest tests/client
      ;;
    trainers)
      environment pytest pytest-timeout trl==1.21.0 "ray[data]==2.61.0" torch==2.16.0 \
        transformers==5.27.1 datasets==5.2.0
      offline_pytest tests/trainers
      ;;
    verl)
      environment pytest pytest-timeout verl==0.9.1 torch==2.16.0
      offline_pytest tests/frameworks/test_verl.py
      ;;
    verifiers-*)
      environment pytest pytest-timeout "mathcheck-rl[verifiers]" "verifiers==${suite#verifiers-}"
      tests=(tests/frameworks/test_verifiers_v1.py)
      [[ "$suite" != *-0.3.* ]] || tests+=(tests/frameworks/test_verifiers_legacy.py)
      offline_pytest "${tests[@]}"
      ;;
    *)
      echo "expected lint, client, trainers, verl or verifiers-VERSION, got $suite" >&2
      exit 2
      ;;
  esac
done
