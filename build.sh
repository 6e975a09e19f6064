#!/usr/bin/env bash
# Builds, serves and tests Sideshow, first setting up whatever that needs.
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=scripts/setup.sh
source scripts/setup.sh

usage() {
  cat <<'END'
Usage: ./build.sh [COMMAND]

  (none)   Build the site into dist/
  serve    Build it and serve it on this machine only (set PORT to choose the port)
  test     Run the lints, the Rust tests and the browser tests
  shots    Screenshot every screen into shots/
END
}

# The folder of a locked dependency, whose JavaScript must match its Rust.
crate_folder() {
  local manifest
  manifest=$(grep -o "\"manifest_path\":\"[^\"]*[/\\]$1-[0-9][^\"]*\"" <<<"$2" | cut -d '"' -f 4)
  dirname "$manifest"
}

build_site() {
  need_wasm_tools
  cargo build --locked --profile web --target "$WASM"
  local metadata target bytes script preloads=""
  metadata=$(cargo metadata --locked --format-version 1 --filter-platform "$WASM")
  target=$(grep -o '"target_directory":"[^"]*"' <<<"$metadata" | cut -d '"' -f 4)
  # Emptied rather than removed, so that a server already running in it keeps working.
  mkdir -p dist/licences
  find dist -type f -delete
  cp "$target/$WASM/web/sideshow.wasm" web/*.js web/style.css assets/art/icons/favicon.svg dist/
  cp "$(crate_folder miniquad "$metadata")/js/gl.js" "$(crate_folder quad-snd "$metadata")/js/audio.js" dist/
  cp assets/fonts/*-OFL.txt dist/licences/
  cp LICENSE dist/licences/sideshow.txt
  bytes=$(wc -c <dist/sideshow.wasm | tr -d ' ')
  for script in web/*.js; do preloads+="<link rel=\"modulepreload\" href=\"${script#web/}\" />"; done
  sed -e "s|data-bytes=\"0\"|data-bytes=\"$bytes\"|" -e "s|<!-- build.sh.*-->|$preloads|" index.html >dist/index.html
  echo "Built dist/"
}

lint() {
  cargo fmt --check
  cargo clippy --locked --all-targets -- -D warnings
  cargo clippy --locked --target "$WASM" -- -D warnings
  npx eslint --max-warnings 0 .
  npx tsc --checkJs
  shellcheck -x build.sh .ci/run scripts/*.sh tests/*.sh
}

if (($# > 1)); then
  echo "build.sh: expected one command, but also got '$2'" >&2
  exit 2
fi

case "${1-}" in
  "") build_site ;;
  serve)
    need_command python3 python3
    build_site
    exec python3 scripts/serve.py dist "${PORT-}"
    ;;
  test)
    need_wasm_tools
    need_native_tools
    need_browser_tools
    lint
    cargo test --locked
    tests/install.sh
    build_site
    npx playwright test --project=tests
    ;;
  shots)
    need_browser_tools
    build_site
    npx playwright test --project=shots
    echo "Wrote shots/"
    ;;
  -h | --help) usage ;;
  *)
    echo "build.sh: unknown command '$1'" >&2
    usage >&2
    exit 2
    ;;
esac
