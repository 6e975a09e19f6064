# shellcheck shell=bash
# Puts the site together.

# The page's modules are joined into these. A worker uses the second and third too, and begins with the last.
PAGE_SCRIPTS=(main.js job.js painter/svg.js)
PAINTER_SCRIPT=painter/worker.js

# The folder of a locked dependency, whose JavaScript must match its Rust.
crate_folder() {
  local crates manifest
  crates=$(cargo metadata --locked --format-version 1 --filter-platform "$WASM")
  manifest=$(grep -o "\"manifest_path\":\"[^\"]*[/\\]$1-[0-9][^\"]*\"" <<<"$crates" | cut -d '"' -f 4)
  dirname "$manifest"
}

# fill MARK VALUE: puts the value wherever the caller's $text has the mark. Both sed and ${text//} read
# some characters of a replacement as instructions.
fill() {
  local before filled=""
  while [[ $text == *"$1"* ]]; do
    before=${text%%"$1"*}
    filled+=$before$2
    text=${text:${#before}+${#1}}
  done
  text=$filled$text
}

integrity_of() { printf 'sha256-%s' "$(openssl dgst -sha256 -binary "$1" | openssl base64)"; }

# hashes_of FOLDER FILE...: a JSON object, by each file's path within the folder.
hashes_of() {
  local folder=$1 file members=""
  shift
  for file in "$@"; do members+=",\"${file#"$folder"/}\":\"$(integrity_of "$file")\""; done
  printf '{%s}' "${members#,}"
}

# $SITE_URL as the start of a link: no fragment, nothing that would end the link in a message or an
# attribute, and a slash after a folder.
site_address() {
  local text=${SITE_URL%%#*} path query
  fill ' ' %20
  fill '"' %22
  fill '<' %3C
  fill '>' %3E
  fill '{' %7B
  fill '}' %7D
  fill '&' '&amp;'
  path=${text%%\?*}
  query=${text:${#path}}
  [[ $path == */ || $path == *://*/*.htm || $path == *://*/*.html ]] || path+=/
  printf '%s' "$path$query"
}

# run_words ARGUMENT...: see tools/words/src/main.rs.
run_words() {
  env -u RUSTFLAGS -u CARGO_ENCODED_RUSTFLAGS cargo run --quiet --locked --package words --example fill -- "$@"
}

# write_page SITE RELEASE PARTS [GAME]: prints index.html. What goes inside it is taken out of the release's folder.
write_page() {
  local folder=$1/$2 text name preloads="" address="" canonical="" path
  text=$(run_words index.html "${@:4}" | grep -v '^<!--')
  for name in "${PAGE_SCRIPTS[@]}"; do
    preloads+="<link rel=\"modulepreload\" href=\"$2/$name\" integrity=\"$(integrity_of "$folder/$name")\" data-ours />"
  done
  for name in gl.js audio.js main.js; do fill "{{$name}}" "$(integrity_of "$folder/$name")"; done
  fill '{{game}}' "${4-}"
  fill '{{release}}' "$2"
  fill '{{bytes}}' "$(wc -c <"$folder/sideshow.wasm" | tr -d ' ')"
  fill '{{parts}}' "$3"
  fill '{{hashes}}' "$(hashes_of "$folder" "$folder"/*.wasm)"
  fill '{{packs}}' "$(hashes_of "$folder/lang" "$folder"/lang/*.txt)"
  fill '{{modulepreloads}}' "$preloads"
  fill '{{style}}' "$(cat "$folder/style.css")"
  fill '{{inline}}' "$(cat "$folder"/inline/{words,language,card,watch,context}.js)"
  rm -r "$folder/style.css" "$folder/inline"
  [[ -z ${SITE_URL-} ]] || address=$(site_address)
  path=${address%%\?*}
  fill '{{folder}}' "${path:+${path%/*}/}"
  [[ -z $address ]] || canonical="<link rel=\"canonical\" href=\"$address\" />"
  fill '{{canonical}}' "$canonical"
  printf '%s\n' "$text"
}

# write_worker SITE RELEASE: prints sw.js, with the list of all that it keeps.
write_worker() {
  local text
  text=$(cat web/site/sw.js)
  fill 'RELEASE = ""' "RELEASE = \"$2\""
  fill 'FILES = {}' "FILES = $(hashes_of "$1" "$1/$2"/*.* "$1/$2"/*/* "$1"/*.webmanifest "$1"/*icon*)"
  printf '%s\n' "$text"
}

# Cargo's folder for what it builds, wherever its settings put that.
target_folder() {
  cargo metadata --no-deps --format-version 1 | grep -o '"target_directory":"[^"]*"' | cut -d '"' -f 4
}

# cargo_pack COMMAND ARGUMENT...: runs a Cargo command on tools/pack, building beside the game.
cargo_pack() {
  # Flags are dropped, as they are for the site, so that changing them rebuilds nothing.
  env -u RUSTFLAGS -u CARGO_ENCODED_RUSTFLAGS \
    cargo "$1" --locked --manifest-path tools/pack/Cargo.toml --target-dir "$(target_folder)/tools" "${@:2}"
}

# build_site FOLDER [GAME]: builds the whole fair, or a site of one game.
build_site() {
  [[ -z ${SITE_URL-} || $SITE_URL == http://?* || $SITE_URL == https://?* ]] ||
    stop "SITE_URL must begin with https:// or http://, but is '$SITE_URL'"
  [[ -z ${2-} || ($2 != *[!a-z-]* && -d web/games/$2) ]] || stop "there is no game '$2'. The games are: $(cd web/games && echo *)"
  need_wasm_tools
  need_command openssl openssl
  local crates
  crates=$(dirname "$(crate_folder miniquad)")
  # Either variable would replace the flags in .cargo/config.toml, which tools/pack needs.
  # Panics name their files, which would publish the folder that this machine keeps its crates in.
  env -u RUSTFLAGS -u CARGO_ENCODED_RUSTFLAGS cargo build --locked --profile web --target "$WASM" \
    --config "target.$WASM.rustflags=['''--remap-path-prefix=$crates=''']"
  assemble_site "$1" "$(linked_wasm)" "${@:2}"
}

join_scripts() { cargo_pack run --quiet --example join -- web "$1" "${PAGE_SCRIPTS[@]}" "$PAINTER_SCRIPT"; }

linked_wasm() { echo "$(target_folder)/$WASM/web/sideshow.wasm"; }

# assemble_site SITE WASM [GAME]. All that a page loads goes in a folder named after its contents, so that no
# cache can mix two releases.
assemble_site() {
  local site=$1 parts release
  # Emptied rather than removed, so that a server already running in it keeps working.
  mkdir -p "$site"
  find "$site" -mindepth 1 -delete
  mkdir "$site/new"
  parts=$(cargo_pack run --quiet --example pack -- "$2" "$site/new")
  cp -R web/inline web/style.css "$site/new/"
  join_scripts "$site/new"
  cargo_pack run --quiet --example minify -- "$site"/new/*.js "$site"/new/*/*.js "$site/new/style.css"
  cp "$(crate_folder miniquad)/js/gl.js" "$(crate_folder quad-snd)/js/audio.js" "$site/new/"
  mkdir "$site/new/lang"
  run_words --languages "$site/new/lang"
  cp web/site/* "$site/"
  [[ -z ${3-} ]] || cp "web/games/$3"/* "$site/"
  run_words web/site/manifest.webmanifest "${@:3}" >"$site/manifest.webmanifest"
  cat LICENSE assets/fonts/*-OFL.txt >"$site/licences.txt"

  release=r$(cat - index.html assets/lang/* scripts/site.sh "$site"/*.* "$site"/new/*.* "$site"/new/*/* <<<"${SITE_URL-} ${3-}" | cksum | cut -d ' ' -f 1)
  mv "$site/new" "$site/$release"
  write_page "$site" "$release" "$parts" "${@:3}" >"$site/index.html"
  cp "$site/index.html" "$site/$release/page.txt"
  write_worker "$site" "$release" >"$site/sw.js"
  echo "Built $site/"
}

# Packs the site in the folder $1 into the archive at the absolute path $2, with index.html at its root.
zip_site() {
  (cd "$1" && python3 -m zipfile --create "$2" ./*)
}
