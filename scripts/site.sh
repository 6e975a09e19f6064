# shellcheck shell=bash
# Puts the site together.

# The folder of a locked dependency, whose JavaScript must match its Rust.
crate_folder() {
  local manifest
  manifest=$(grep -o "\"manifest_path\":\"[^\"]*[/\\]$1-[0-9][^\"]*\"" <<<"$2" | cut -d '"' -f 4)
  dirname "$manifest"
}

# Builds into the folder $1. All that a page loads goes in a folder named after its contents, so
# that no cache can mix two releases.
build_site() {
  need_wasm_tools
  cargo build --locked --profile web --target "$WASM"
  local site=$1 metadata target parts release file files="" preloads=""
  metadata=$(cargo metadata --locked --format-version 1 --filter-platform "$WASM")
  target=$(grep -o '"target_directory":"[^"]*"' <<<"$metadata" | cut -d '"' -f 4)
  # Emptied rather than removed, so that a server already running in it keeps working.
  mkdir -p "$site"
  find "$site" -mindepth 1 -delete
  mkdir "$site/new"
  rustc --edition 2024 -O --out-dir "$target" --crate-name pack scripts/pack/main.rs
  parts=$("$target/pack" "$target/$WASM/web/sideshow.wasm" "$site/new" web/*.js web/painter/*.js web/style.css \
    "$(crate_folder miniquad "$metadata")/js/gl.js" "$(crate_folder quad-snd "$metadata")/js/audio.js")
  cp web/site/* "$site/"
  cat LICENSE assets/fonts/*-OFL.txt >"$site/licences.txt"

  release=r$(cat index.html web/site/* "$site"/new/*.* "$site"/new/*/* | cksum | cut -d ' ' -f 1)
  mv "$site/new" "$site/$release"
  for file in web/*.js; do preloads+="<link rel=\"modulepreload\" href=\"$release/${file#web/}\" />"; done
  for file in "$site/$release"/*.* "$site/$release"/*/* "$site"/*.webmanifest "$site"/*icon*; do files+="\"${file#"$site"/}\", "; done
  sed -e "s|data-bytes=\"0\"|data-bytes=\"$(wc -c <"$site/$release/sideshow.wasm" | tr -d ' ')\"|" \
    -e "s|data-parts=\"\[]\"|data-parts='$parts'|" \
    -e "s|<!-- build.sh.*-->|$preloads|" -e "s|RELEASE/|$release/|" \
    -e "s|\"preview.jpg|\"${SITE_URL:+${SITE_URL%/}/}preview.jpg|" index.html >"$site/index.html"
  sed -e "s|^const RELEASE = .*|const RELEASE = \"$release\";|" -e "s|^const FILES = .*|const FILES = [$files];|" web/site/sw.js >"$site/sw.js"
  echo "Built $site/"
}

# Packs the site in the folder $1 into the archive at the absolute path $2, with index.html at its root.
zip_site() {
  (cd "$1" && python3 -m zipfile --create "$2" ./*)
}
