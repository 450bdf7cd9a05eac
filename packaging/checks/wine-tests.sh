#!/usr/bin/env bash
# wine-tests.sh [ARGS]: the tests on a Windows Python under Wine; ARGS go to pytest. Needs root, Debian and micromamba.
set -euo pipefail
cd "$(dirname "$0")/../.."
source packaging/checks/wine-common.sh
start_wine
windows_python -m pytest "$@"
