# shellcheck shell=bash

# Installs each program that is missing, from the Debian package of its name or, as in `cc:gcc`, of another.
need() {
  local program missing=() as_root=()
  for program; do
    command -v "${program%:*}" > /dev/null || missing+=("${program#*:}")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" > /dev/null
}
