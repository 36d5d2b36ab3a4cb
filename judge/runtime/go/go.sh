#!/bin/bash
# Usage: go.sh GO prepare
#        go.sh GO add SUPPORT PACKAGE...
#
# All that needs the go command. Programs are then built by its compiler and linker alone.
#   prepare  compiles the driver, the usual packages and the program `build` into this folder
#   add      compiles further packages of the standard library for one program
# Both write importcfg, which tells the compiler and the linker where each package is.
set -eu

go=$1
sources=${0%/*}
# Modules are off, as the go command would lock go.mod, and the sandbox has no file locks.
export GO111MODULE=off GOPATH=$PWD/.go-path GOCACHE=$PWD/.go-cache
export GOENV=off GOTOOLCHAIN=local CGO_ENABLED=0

# With -e, a package that this version of Go lacks is left out.
list_packages() {
  "$go" list -trimpath -e -export -deps \
    -f '{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}' -- "$@"
}

if [[ $2 == prepare ]]; then
  mapfile -t usual <"$sources/packages.txt"
  mkdir -p "$GOPATH/src"
  cp -R "$sources" "$GOPATH/src/judge"
  list_packages judge/build judge/driver judge/limits "${usual[@]}" >importcfg
  "$go" env GOTOOLDIR >tool-folder
  # Not by `go build`, which in some versions fails at its end if it cannot lock its cache.
  "$(<tool-folder)/link" -s -w -importcfg importcfg -o build \
    "$(sed -n 's|^packagefile judge/build=||p' importcfg)"
else
  cp -R "$3/.go-cache" "$GOCACHE"
  { cat "$3/importcfg" && list_packages "${@:4}"; } >importcfg
fi
