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
export GOCACHE=$PWD/.go-cache GOPATH=$PWD/.go-path GOFLAGS=-buildvcs=false
export GOENV=off GOPROXY=off GOTOOLCHAIN=local GOWORK=off CGO_ENABLED=0

# With -e, a package that this version of Go lacks is left out.
list_packages() {
  (cd "$sources" && "$go" list -trimpath -e -export -deps \
    -f '{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}' -- "$@")
}

if [[ $2 == prepare ]]; then
  mapfile -t usual <"$sources/packages.txt"
  list_packages ./driver ./limits "${usual[@]}" >importcfg
  (cd "$sources" && "$go" build -trimpath -o "$OLDPWD/build" ./build)
  "$go" env GOTOOLDIR >tool-folder
else
  cp -R "$3/.go-cache" "$GOCACHE"
  { cat "$3/importcfg" && list_packages "${@:4}"; } >importcfg
fi
