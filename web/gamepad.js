// Reports each connected gamepad, as `Pad` in src/platform/mod.rs.

import { settleSound } from "./sound.js";

/** Until the browser has announced a pad, asking for one every frame is a waste. */
let mayHavePad = true;
addEventListener("gamepadconnected", () => (mayHavePad = true));

/** As of the last frame. */
export const hasPad = () => mayHavePad;

/** @returns {Gamepad[]} */
function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame that is not allowed gamepads throws, and simply has none.
    return [];
  }
}

/** @returns {{ id: number, is_standard: boolean, buttons: number, axes: readonly number[], changed: number }[] | undefined} */
export function readPads() {
  if (!mayHavePad) return undefined;
  const pads = connected().map((pad) => ({
    id: pad.index ?? 0,
    is_standard: pad.mapping !== "",
    buttons: pad.buttons.slice(0, 16).reduce((bits, button, index) => bits | (Number(button.pressed) << index), 0),
    axes: pad.axes,
    changed: pad.timestamp / 1000,
  }));
  mayHavePad = pads.length > 0;
  // A pad's button sends the page no event, but a browser may count it as leave to play sound.
  if (audio_context?.state === "suspended" && pads.some((pad) => pad.buttons !== 0)) settleSound();
  return mayHavePad ? pads : undefined;
}
