# shellcheck shell=bash
# The lints.

# Whether this is the version of Rust that the workflow names.
is_named_rust() {
  local named
  named=$(sed -n 's/^ *RUSTUP_TOOLCHAIN: "\(.*\)"$/\1/p' .github/workflows/pages.yml)
  [[ $(rustc --version) == "rustc $named"[.\ ]* ]]
}

# Each version of Rust has lints and formatting of its own, so only the named one's are errors.
lint_rust() {
  local level=(--deny warnings) may_be_unformatted=false
  if ! is_named_rust; then
    echo "This is not the version of Rust that the workflow names, so its warnings are only shown."
    level=(--cap-lints warn)
    may_be_unformatted=true
  fi
  cargo fmt --all --check || $may_be_unformatted
  cargo fmt --check --manifest-path tools/pack/Cargo.toml || $may_be_unformatted
  cargo clippy --locked --workspace --all-targets -- "${level[@]}"
  cargo clippy --locked --target "$WASM" -- "${level[@]}"
  cargo_pack clippy --all-targets -- "${level[@]}"
}

lint_scripts() {
  npx eslint --max-warnings 0 .
  npx tsc --checkJs
  npx tsc --checkJs --project tsconfig.worker.json
  shellcheck -x build.sh .ci/run scripts/*.sh tests/*.sh
}
