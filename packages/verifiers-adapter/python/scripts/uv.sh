# Sourced. Puts uv on PATH, installing it in the user's cache if there is none.
cache="${XDG_CACHE_HOME:-$HOME/.cache}/mathcheck-python"
if ! command -v uv >/dev/null; then
  if [ ! -x "$cache/uv/bin/uv" ]; then
    python3 -m pip install --quiet --upgrade --target "$cache/uv" "uv>=0.9,<1"
  fi
  PATH="$PATH:$cache/uv/bin"
fi
# The frameworks leave their own dependencies unbounded, and a new release of one can break them.
export UV_EXCLUDE_NEWER=2027-01-04T00:00:00Z
