# shellcheck shell=bash
# What the scripts here share. Sourced, not executed.

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=$source_dir/_build

build_packages=(
  gcc libc6-dev meson ninja-build pkgconf gettext
  libgtk-4-dev libadwaita-1-dev libcanberra-dev libmanette-0.2-dev
  libglib2.0-bin libxml2-utils desktop-file-utils shared-mime-info gtk-update-icon-cache
  libcanberra-pulse adwaita-icon-theme librsvg2-common dconf-gsettings-backend
)

# shellcheck disable=SC2034 # read by build-aux/test
test_packages=(
  xvfb openbox xdotool wmctrl dbus at-spi2-core
  python3-gi python3-pytest python3-pil python3-xlib
  pulseaudio pulseaudio-utils umockdev gir1.2-umockdev-1.0 appstream
  dconf-cli locales fonts-cantarell fonts-noto-cjk
)

# shellcheck disable=SC2034 # read by build-aux/lint
lint_packages=(git clang-format clang-tidy shellcheck flake8)

is_debian() {
  grep -Eqs '^ID(_LIKE)?=.*debian' /etc/os-release
}

is_installed() {
  dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# Installs what is missing of the build's packages and of those given.
install_packages() {
  local wanted=("${build_packages[@]}" "$@") missing=() as_root=() package

  if ! is_debian; then
    echo "This needs your distribution's equivalents of these Debian packages: ${wanted[*]}" >&2
    return
  fi

  for package in "${wanted[@]}"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Run this as root, then try again: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi

  echo "Installing ${missing[*]}" >&2
  # One unreachable third-party source fails the update, but need not stop the installation.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=300 "${missing[@]}" >&2
}

# Builds `game` or `all`. Reports on standard error, which leaves standard output to the game.
build() {
  if [[ ! -f $build_dir/build.ninja ]]; then
    meson setup --buildtype=debugoptimized -Dgamepad=enabled "$build_dir" "$source_dir" >&2
  fi
  # Meson reads no options from the environment, and CI has to set this one before the first build.
  if [[ -n ${SNAKE_WERROR:-} ]]; then
    meson configure -Dwerror=true "$build_dir" >&2
  fi
  ninja -C "$build_dir" "$1" >&2
}
