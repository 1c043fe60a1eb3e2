#!/usr/bin/env bash
# Installs the pinned Schemathesis into the given folder, for TEST_SCHEMATHESIS.
set -euo pipefail
requirements=$(dirname "$0")/requirements.txt
folder=${1:?Give the folder to install into.}

# The stamp is written last, so that an install that was cut short is made again.
if cmp -s "$requirements" "$folder/.installed"; then exit 0; fi
python3 -m venv "$folder"
"$folder/bin/pip" install --quiet --disable-pip-version-check --only-binary :all: -r "$requirements"
cp "$requirements" "$folder/.installed"
