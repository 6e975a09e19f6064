#!/usr/bin/env bash
# play-native.sh BINARY: plays High Striker under Xvfb with the space bar, saving into ./data.
# Succeeds once the save shows that a good strike was made.
set -euo pipefail

if [[ ${1-} != --inside ]]; then
  # xvfb-run's search for a free display can race with another copy of this script.
  exec xvfb-run --auto-servernum --server-num $((100 + $$ % 5000)) --server-args "-screen 0 1280x720x24" "$0" --inside "$1"
fi

SIDESHOW_DATA=data "$2" '#/striker' &
game=$!
trap 'kill "$game" 2>/dev/null || true' EXIT

for press in {1..300}; do
  kill -0 "$game"
  if grep -qs '"taught":true' data/sideshow.striker.json; then exit 0; fi
  # With no window manager, keys go to the window under the pointer.
  xdotool mousemove 300 300 key space
  sleep "0.$((4 + press % 5))"
done
echo "The game never saved a good strike" >&2
exit 1
