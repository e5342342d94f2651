#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")/.."

unformatted=$(gofmt -l templates examples __tests__ bench)
if [ -n "$unformatted" ]; then
  echo "Run gofmt -w on: $unformatted" >&2
  exit 1
fi
# With -trimpath, Go reuses what the tests have compiled.
find templates examples __tests__ bench -name go.mod | while read -r module; do
  go vet -C "$(dirname "$module")" -trimpath ./...
done
