#!/usr/bin/env bash
# newest-python.sh [ARGS]: the tests on the newest Python that PySide6 supports; ARGS go to pytest. Needs micromamba.
set -euo pipefail
cd "$(dirname "$0")/../.."
source packaging/checks/common.sh
version=3.15 # also in .github/workflows/test.yml
python=$store/python$version/bin/python

[[ -x $python ]] ||
    micromamba create --yes --quiet --prefix "$store/python$version" --channel conda-forge "python=$version" pip
requirements test >"$scratch/requirements.txt"
"$python" -m pip install --quiet --root-user-action=ignore --constraint packaging/constraints.txt --requirement "$scratch/requirements.txt"
"$python" packaging/kernel.py >/dev/null
PYTHONPATH=$PWD "$python" -m pytest "$@"
