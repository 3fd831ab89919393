#!/usr/bin/env bash
# Builds the wheel into the given folder, after `npm run build`. The same sources give the same bytes.
set -euo pipefail
scripts="$(dirname "$0")"
source "$scripts/uv.sh"
uv build --wheel --out-dir "${1:-$scripts/../dist}" "$scripts/.."
