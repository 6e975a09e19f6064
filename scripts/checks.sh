# shellcheck shell=bash
# The two suites. Every check is in exactly one of them.

QUICK_SECONDS=480
stage_times=""

# stage NAME COMMAND...: runs the command, and notes how long it took.
stage() {
  local start=$SECONDS
  echo "== $1"
  "${@:2}"
  stage_times+=$(printf '%5d s  %s' $((SECONDS - start)) "$1")$'\n'
}

print_stage_times() { printf '\n%s%5d s  In all\n' "$stage_times" "$SECONDS"; }

need_test_tools() {
  need_command python3 python3
  need_wasm_tools
  need_native_tools
  need_browser_tools
}

run_quick_checks() {
  need_test_tools
  stage "Rust lints" lint_rust
  stage "Script lints" lint_scripts
  stage "Building the Rust tests" cargo test --locked --workspace --no-run
  stage "Rust tests" cargo test --locked --workspace
  stage "The splitter's tests" cargo_pack test
  stage "Building the site" build_site dist
  stage "Browser tests" npx playwright test --project=tests --grep-invert @slow
  print_stage_times
  # It is only said, since a cold or busy machine is no fault of the code.
  if ((SECONDS > QUICK_SECONDS)); then
    echo "That was over $((QUICK_SECONDS / 60)) minutes. If little had to be built, see 'Quick and slow' in docs/development.md."
  fi
}

run_release_checks() {
  need_test_tools
  need_cjk_font
  stage "Slow Rust tests" cargo test --locked --workspace -- --ignored
  stage "Installs" tests/install.sh
  stage "Building the site" build_site dist
  stage "Slow browser tests" npx playwright test --project=tests --grep @slow
  stage "Firefox" test_in_firefox
  stage "WebKit" test_in_webkit
  print_stage_times
}

test_in_firefox() {
  need_firefox
  with_display node tests/browser/firefox.js
}

test_in_webkit() {
  if has WebKitWebDriver || has apt-get; then
    need_command WebKitWebDriver webkit2gtk-driver
    with_display node tests/browser/webkit.js
  else
    echo "WebKit was not tested, since WebKitWebDriver is not installed."
  fi
}
