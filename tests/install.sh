#!/usr/bin/env bash
# Installs the game from a path, from a git URL and from its packaged crate, and plays each copy far from its source.
set -euo pipefail
cd "$(dirname "$0")/.."
repository=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# A repository of the files as they are now, committed or not, and of nothing that git ignores.
git init --quiet "$scratch/source"
git --git-dir "$scratch/source/.git" --work-tree . add --all
git -C "$scratch/source" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
  commit --quiet --message Test
git -C "$scratch/source" reset --quiet --hard

# The debug profile and the shared folder reuse the dependencies that the tests have built.
export CARGO_PROFILE_DEV_INCREMENTAL=false
install=(cargo install --quiet --locked --debug --target-dir "${CARGO_TARGET_DIR:-$repository/target}")
"${install[@]}" --root "$scratch/from-path" --path "$scratch/source"
"${install[@]}" --root "$scratch/from-git" --git "file://$scratch/source"
(cd "$scratch/source" && cargo package --quiet --locked --no-verify --package sideshow --target-dir "$scratch/packed")
python3 -m tarfile --extract "$scratch"/packed/package/sideshow-*.crate "$scratch"
rm -rf "$scratch/source"
"${install[@]}" --root "$scratch/from-crate" --path "$scratch"/sideshow-*/
rm -rf "$scratch"/sideshow-*/

for copy in from-path from-git from-crate; do
  cd "$scratch/$copy"
  if [[ $(uname) == Linux ]]; then
    "$repository/tests/play-native.sh" "$PWD/bin/sideshow" 2>log || { cat log >&2 && exit 1; }
  else
    bin/sideshow --version
  fi
  echo "Installed $copy: ok"
done
