// Merges every connected gamepad into one, as `Pad` in src/platform/mod.rs.

/** Until the browser has announced a pad, asking for one every frame is a waste. */
let mayHavePad = true;
addEventListener("gamepadconnected", () => (mayHavePad = true));

/** @returns {{ buttons: number, stick: [number, number] } | undefined} */
export function readPad() {
  if (!mayHavePad) return undefined;
  /** @type {Gamepad[]} */
  let pads = [];
  try {
    pads = navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame that is not allowed gamepads throws, and simply has none.
  }
  mayHavePad = pads.length > 0;
  if (!mayHavePad) return undefined;
  let [buttons, x, y] = [0, 0, 0];
  for (const pad of pads) {
    pad.buttons.slice(0, 16).forEach((button, index) => (buttons |= Number(button.pressed) << index));
    x += pad.axes[0] ?? 0;
    y += pad.axes[1] ?? 0;
  }
  return { buttons, stick: [x, y] };
}
