# Sourced by the scripts beside it. Installs pinned tools from conda-forge into a cache outside the checkout.
# shellcheck shell=bash

tools=${LOOPQUIZ_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/loopquiz-tools}

# tool NAME VERSION prints the folder that holds the package's programs.
tool() {
  local prefix=$tools/$1-$2
  if [ ! -d "$prefix/bin" ]; then
    command -v micromamba >/dev/null || { echo "micromamba is needed to install $1" >&2; return 1; }
    mkdir -p "$tools"
    flock "$tools/lock" micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$1=$2" >&2
  fi
  echo "$prefix/bin"
}

# use NAME VERSION puts a package's programs on PATH.
use() {
  local folder
  folder=$(tool "$1" "$2")
  PATH=$folder:$PATH
}

# use_nodes sets LOOPQUIZ_NODES to the version of Node behind each model.
use_nodes() {
  local version folder
  LOOPQUIZ_NODES=
  for version in 8.10.0 10.22.0 11.14.0 22.22.3 24.16.0 26.10.0; do
    folder=$(tool nodejs "$version")
    LOOPQUIZ_NODES=${LOOPQUIZ_NODES:+$LOOPQUIZ_NODES:}$folder/node
  done
  export LOOPQUIZ_NODES
}

# use_browsers installs Debian's Chromium and Firefox unless they are there, and what the tests of printed pages need.
use_browsers() {
  local missing=() sudo=()
  command -v chromium >/dev/null || command -v google-chrome >/dev/null || missing+=(chromium)
  command -v firefox-esr >/dev/null || command -v firefox >/dev/null || missing+=(firefox-esr)
  command -v pdftotext >/dev/null || missing+=(poppler-utils)
  fc-list :lang=zh 2>/dev/null | grep . >/dev/null || missing+=(fonts-noto-cjk)
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || sudo=(sudo)
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >/dev/null
}
