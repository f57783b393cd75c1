# shellcheck shell=bash
# What the scripts here and in .ci share. Sourcing it sets $top, the top of the checkout.

top=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
readonly top

readonly program_packages=(
    cmake ninja-build ccache mold pkg-config libgl-dev qt6-base-dev qt6-tools-dev qt6-tools-dev-tools
    qt6-l10n-tools qt6-translations-l10n qt6-qpa-plugins libqt6sql6-sqlite libspdlog-dev libzip-dev libcsv-dev
    libfreexl-dev libmicrohttpd-dev libqrcodegencpp-dev fonts-inter fonts-dejavu-core dpkg-dev file
)
# shellcheck disable=SC2034 # used by the scripts that source this one
readonly test_packages=(
    libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev python3 poppler-utils chromium chromium-driver
    python3-selenium
)

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. As root, run: $*" >&2
        return 1
    fi
}

is_installed() {
    dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

update_lists_once() {
    [[ ${lists_updated:-} ]] && return
    lists_updated=yes
    as_root apt-get update -qq || echo "Going on with the package lists as they are." >&2
}

# Installs those of the packages named that are missing, and touches nothing if none is.
install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so it is up to you to have the equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "These Debian packages are missing, and will be installed with apt: ${missing[*]}"
    ((EUID == 0)) || echo "That needs root, so sudo may ask for your password. Ctrl+C stops here."
    update_lists_once
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

has_compiler() {
    [[ ${CXX:-} || -f $top/build/release/build.ninja ]]
}

# Clang 22 builds this code faster than g++ 12, so it is preferred where apt has it.
choose_compiler() {
    has_compiler && return
    if ! is_installed clang-22 && command -v apt-get >/dev/null; then
        update_lists_once
    fi
    if apt-cache show clang-22 >/dev/null 2>&1; then
        install_missing clang-22
        export CXX=clang++-22
    else
        install_missing g++
    fi
}

# prepare with-tests|without-tests: installs what is missing and configures build/release.
prepare() {
    # A newer compiler's new warning must stop CI, and never a player.
    # An existing build keeps its setting, because a change would compile everything again.
    local options=()
    if [[ ${ADJUTANT_STRICT:-} || ! -f $top/build/release/build.ninja ]]; then
        options+=("-DADJUTANT_STRICT=${ADJUTANT_STRICT:-OFF}")
    fi
    if ! has_compiler && ! is_installed clang-22; then
        echo "apt will be asked, as root, for a compiler: clang-22 if it has that, and else g++."
    fi
    if [[ $1 == with-tests ]]; then
        install_missing "${program_packages[@]}" "${test_packages[@]}"
        options+=(-DADJUTANT_TESTS=ON)
    else
        install_missing "${program_packages[@]}"
        [[ -f $top/build/release/build.ninja ]] || options+=(-DADJUTANT_TESTS=OFF)
    fi
    choose_compiler
    cmake -S "$top" --preset release --log-level=WARNING "${options[@]}"
}

# Builds the targets named, or all.
build() {
    cmake --build "$top/build/release" --parallel "$(nproc)" --target "${@:-all}" -- -k 0
}
