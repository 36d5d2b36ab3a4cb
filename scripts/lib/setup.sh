# shellcheck shell=bash
# Installing and building, for the scripts beside this folder. All of it speaks on standard error.

checkout=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../.." && pwd)
build_folder=${JUDGE_BUILD:-$checkout/build}

say() { printf '%s\n' "$*" >&2; }

# need_packages PURPOSE...: installs what is missing of scripts/packages/PURPOSE.txt.
need_packages() {
  local purpose wanted=()
  for purpose in "$@"; do
    mapfile -t -O "${#wanted[@]}" wanted < <(grep -hv '^#' "$checkout/scripts/packages/$purpose.txt")
  done
  install_packages "${wanted[@]}"
}

# install_packages NAME...: installs those that are missing.
install_packages() {
  local wanted=("$@") missing as_root=()
  if ! command -v dpkg-query >/dev/null; then
    say "This is not Debian, so install the likes of these yourself: ${wanted[*]}"
    return
  fi
  mapfile -t missing < <(printf '%s\n' "${wanted[@]}" | grep -vxFf <(
    # shellcheck disable=SC2016 # dpkg-query expands these.
    dpkg-query -W -f='${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null |
      sed -n 's/^installed //p'
  ))
  ((${#missing[@]} > 0)) || return 0

  say "Installing Debian packages: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  if ! { "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq -y --no-install-recommends "${missing[@]}"; } >&2; then
    say "That failed. As root, run: apt-get install ${missing[*]}"
    exit 3
  fi
}

# configure [CMAKE_OPTION...]: prepares the build folder, unless that is done.
configure() {
  [[ -f $build_folder/build.ninja ]] && return
  say "Configuring $build_folder"
  cmake -S "$checkout" -B "$build_folder" -G Ninja -DCMAKE_CXX_COMPILER=clang++-19 \
    --log-level=WARNING "$@" >&2 || exit 3
}

# build TARGET [CMAKE_OPTION...]: builds what is stale, and says nothing if nothing is.
build() {
  mkdir -p "$build_folder"
  (
    exec 9>>"$build_folder/.lock" # NFS locks only a file that is open for writing.
    flock 9
    configure "${@:2}"
    # Ninja's checks for new source files are not worth a word; compiling is.
    NINJA_STATUS='[%f/%t] ' ninja -C "$build_folder" -j "$(nproc)" "$1" 9<&- | show_progress
    ((PIPESTATUS[0] == 0)) || exit 3
  ) || exit 3
}

show_progress() {
  local line building=''
  while IFS= read -r line; do
    case $line in
      'ninja: Entering'* | 'ninja: no work'* | *'Re-checking globbed'* | '-- '*) ;;
      \[*/*\]\ *)
        [[ $building ]] || say "Building the judge. The first time takes a few minutes."
        building=yes
        [[ ! -t 2 ]] || printf '\r%.78s\e[K' "$line" >&2
        ;;
      *) say "$line" ;;
    esac
  done
  [[ ! $building || ! -t 2 ]] || printf '\r\e[K' >&2
}
