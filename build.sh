#!/usr/bin/env bash
# Builds, serves and tests Sideshow, first setting up whatever that needs.
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=scripts/setup.sh
source scripts/setup.sh
# shellcheck source=scripts/lint.sh
source scripts/lint.sh
# shellcheck source=scripts/site.sh
source scripts/site.sh
# shellcheck source=scripts/checks.sh
source scripts/checks.sh

usage() {
  cat <<'END'
Usage: ./build.sh [COMMAND]

  (none)         Build the site into dist/
  serve          Build it and serve it on this machine only (set PORT to choose the port)
  test           Run the lints, and the quick Rust and browser tests
  check-release  Run the rest: the slow tests, installs, Firefox and WebKit
  shots          Screenshot every screen, and make each game's cover, into shots/
  bench          Measure size, start-up and frame cost beside Phaser and PixiJS
  words          Bring each translation up to date with assets/lang/en.po
  zip            Build the site into sideshow.zip, for itch.io and hosts like it
  zip GAME       The same for one game alone, into sideshow-GAME.zip
END
}

most=1
[[ ${1-} != zip ]] || most=2
if (($# > most)); then
  echo "build.sh: expected one command, but also got '${*:most+1:1}'" >&2
  exit 2
fi

case "${1-}" in
  "") build_site dist ;;
  serve)
    need_command python3 python3
    build_site dist
    exec python3 scripts/serve.py dist "${PORT-}"
    ;;
  test) run_quick_checks ;;
  check-release) run_release_checks ;;
  shots)
    need_browser_tools
    build_site dist
    npx playwright test --project=shots
    echo "Wrote shots/"
    ;;
  bench)
    need_browser_tools
    [[ tests/bench/node_modules/.package-lock.json -nt tests/bench/package-lock.json ]] || npm ci --prefix tests/bench
    build_site dist
    node tests/bench/run.js
    ;;
  zip)
    need_command python3 python3
    folder=dist
    [[ -z ${2-} ]] || folder=$(target_folder)/one-game
    build_site "$folder" ${2:+"$2"}
    zip_site "$folder" "$PWD/sideshow${2:+-$2}.zip"
    echo "Wrote sideshow${2:+-$2}.zip"
    ;;
  words)
    need_command msgmerge gettext
    for catalogue in assets/lang/*.po; do
      [[ $catalogue != */en.po ]] || continue
      msgmerge --quiet --update --backup=none --no-wrap --previous "$catalogue" assets/lang/en.po
      printf '%s: ' "$catalogue"
      msgfmt --statistics --check --output-file=/dev/null "$catalogue"
    done
    ;;
  -h | --help) usage ;;
  *)
    echo "build.sh: unknown command '$1'" >&2
    usage >&2
    exit 2
    ;;
esac
