# shellcheck shell=bash

# Makes a virtual environment in this folder, or keeps the one that is there, and puts it first on PATH.
use_venv() {
  python3 -m venv "$1"
  local folder
  folder=$(cd "$1" && pwd)
  # Windows has its programs in Scripts.
  PATH=$folder/bin:$folder/Scripts:$PATH
  export PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_QUIET=1
}
