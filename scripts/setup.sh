# shellcheck shell=bash
# Installs what build.sh needs, or stops and gives the command that would.

WASM=wasm32-unknown-unknown

stop() {
  printf 'build.sh: %s\n' "$1" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

# Another system's name for a Debian package. Nothing, if that system needs none.
package_on() {
  case "$1:$2" in
    dnf:libasound2-dev) echo alsa-lib-devel ;;
    dnf:libudev-dev) echo systemd-devel ;;
    dnf:xvfb) echo xorg-x11-server-Xvfb ;;
    dnf:xauth) echo xorg-x11-xauth ;;
    dnf:shellcheck) echo ShellCheck ;;
    dnf:libgl1) echo mesa-libGL ;;
    dnf:libgl1-mesa-dri) echo mesa-dri-drivers ;;
    dnf:libxi6) echo libXi ;;
    pacman:libasound2-dev) echo alsa-lib ;;
    pacman:libudev-dev) echo systemd-libs ;;
    dnf:fonts-noto-cjk) echo google-noto-sans-cjk-fonts ;;
    pacman:fonts-noto-cjk) echo noto-fonts-cjk ;;
    pacman:xvfb) echo xorg-server-xvfb ;;
    pacman:xauth) echo xorg-xauth ;;
    pacman:python3) echo python ;;
    pacman:libgl1*) echo mesa ;;
    pacman:libxi6) echo libxi ;;
    dnf:libxkbcommon0 | pacman:libxkbcommon0) echo libxkbcommon ;;
    dnf:faketime | pacman:faketime) echo libfaketime ;;
    *:firefox-esr) echo firefox ;;
    brew:nodejs | brew:npm) echo node ;;
    *) echo "$2" ;;
  esac
}

# Takes Debian's names.
install_packages() {
  if has apt-get; then
    local root=(env)
    if ((EUID != 0)); then
      sudo -n true 2>/dev/null || stop "please run: sudo apt-get update && sudo apt-get install $*"
      root=(sudo env)
    fi
    "${root[@]}" apt-get update -qq
    "${root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
    return
  fi
  local way manager package names=""
  for way in "sudo dnf install" "sudo pacman -S" "brew install"; do
    manager=${way#sudo }
    manager=${manager%% *}
    has "$manager" || continue
    for package in "$@"; do names+=" $(package_on "$manager" "$package")"; done
    stop "please run: $way$names"
  done
  stop "please install your system's equivalent of these Debian packages: $*"
}

# need_command COMMAND PACKAGE
need_command() { has "$1" || install_packages "$2"; }

need_wasm_tools() {
  has cargo || stop "please install Rust, from https://rustup.rs"
  need_command cc gcc
  [[ -d "$(rustc --print sysroot)/lib/rustlib/$WASM" ]] && return
  has rustup || stop "please install Rust's $WASM target, or Rust itself from https://rustup.rs"
  rustup target add "$WASM"
}

need_native_tools() {
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  need_command git git
  need_command shellcheck shellcheck
  [[ $(uname) == Linux ]] || return 0
  local package missing=()
  local packages=(pkg-config libasound2-dev libudev-dev xvfb xauth xdotool faketime libgl1 libgl1-mesa-dri libxi6 libxkbcommon0)
  if has dpkg-query; then
    for package in "${packages[@]}"; do
      [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
  elif ! { has xvfb-run && has xdotool && has faketime && pkg-config --exists alsa libudev; }; then
    missing=("${packages[@]}")
  fi
  ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

need_browser_tools() {
  need_command node nodejs
  need_command npm npm
  [[ -n ${CHROMIUM-} ]] || has chromium-browser || has google-chrome || need_command chromium chromium
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci
}

need_firefox() { [[ -n ${FIREFOX-} ]] || has firefox || need_command firefox-esr firefox-esr; }

# Other systems come with fonts that have both the Japanese and the Chinese forms.
need_cjk_font() { [[ $(uname) != Linux || -n $(fc-list "Noto Sans CJK JP") ]] || install_packages fonts-noto-cjk; }

with_display() {
  if [[ $(uname) == Linux ]]; then xvfb-run --auto-servernum "$@"; else "$@"; fi
}
