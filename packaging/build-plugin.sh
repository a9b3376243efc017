#!/bin/sh
# Helm's install and update hook: builds bin/rolefit from the source beside it.
set -eu
cd -P "$(dirname "$0")/.."

program=bin/rolefit
case "${OS:-}" in Windows_NT) program=bin/rolefit.exe ;; esac
if [ "${1:-}" = --if-missing ] && [ -x "$program" ]; then
  exit 0
fi

fail() {
  echo "rolefit: $1" >&2
  echo "rolefit: Helm keeps a plugin whose hook has failed; remove it with helm plugin uninstall, then install it again" >&2
  exit 1
}

command -v go >/dev/null || fail "this copy has no $program, and Go is not on PATH to build one; install Go, or use an archive from make dist"
echo "rolefit: building $program" >&2
CGO_ENABLED=0 GOOS='' GOARCH='' GOWORK=off go build -trimpath -buildvcs=false -ldflags='-s -w' -o "$program" ./cmd/rolefit || fail "the build failed"
