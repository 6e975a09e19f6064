// Merges every connected gamepad into one, as `Pad` in src/platform/mod.rs.

/** @returns {{ buttons: number, stick: [number, number] } | undefined} */
export function readPad() {
  /** @type {Gamepad[]} */
  let pads = [];
  try {
    pads = navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame that is not allowed gamepads throws, and simply has none.
  }
  if (pads.length === 0) return undefined;
  let [buttons, x, y] = [0, 0, 0];
  for (const pad of pads) {
    pad.buttons.slice(0, 16).forEach((button, index) => (buttons |= Number(button.pressed) << index));
    x += pad.axes[0] ?? 0;
    y += pad.axes[1] ?? 0;
  }
  return { buttons, stick: [x, y] };
}
