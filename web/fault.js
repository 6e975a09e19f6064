// Stops the game and says why, in plain words.

/** An error whose message is fit to show to a player. */
export class Fault extends Error {}

let failed = false;
/** How many guarded calls are on the stack. */
let calls = 0;

export const isInCall = () => calls > 0;

/** @returns {boolean} */
export function hasFailed() {
  return failed;
}

/**
 * Shows the first fault only: after a panic, everything else fails too.
 * @param {unknown} error
 */
export function showFault(error) {
  if (failed) return;
  failed = true;
  const fault = error instanceof Fault ? error : new Fault(say("crashed"), { cause: error });
  const detail = fault.cause instanceof Error ? fault.cause.message : String(fault.cause ?? "");
  document.querySelectorAll("#mirror, #loader").forEach((part) => part.remove());
  showCard(fault.message, detail, () => location.reload());
  dispatchEvent(new Event("sideshow-fault"));
}

/**
 * Wraps a call into the game, so that it reports a crash and does nothing after one.
 * @template {unknown[]} Arguments
 * @param {(...values: Arguments) => void} call
 * @returns {(...values: Arguments) => void}
 */
export function guarded(call) {
  return (...values) => {
    calls++;
    try {
      if (!failed) call(...values);
    } catch (error) {
      showFault(error);
    } finally {
      calls--;
    }
  };
}
