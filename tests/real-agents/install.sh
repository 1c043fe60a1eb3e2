#!/usr/bin/env bash
# Installs the pinned coding agents into the given folder, for TEST_AGENTS. None of their code runs.
set -euo pipefail
from=$(dirname "$0")
folder=${1:?Give the folder to install into.}

# The stamp is written last, so that an install that was cut short is made again.
if cmp -s "$from/package-lock.json" "$folder/node_modules/.installed"; then exit 0; fi
mkdir -p "$folder"
cp "$from/package.json" "$from/package-lock.json" "$folder"
npm ci --prefix "$folder" --ignore-scripts --no-audit --no-fund --loglevel error
cp "$folder/package-lock.json" "$folder/node_modules/.installed"
