// Stops the game and says why, in plain words.

/** An error whose message is fit to show to a player. */
export class Fault extends Error {}

let failed = false;

/** @returns {boolean} */
export function hasFailed() {
  return failed;
}

/**
 * @param {string} tag
 * @param {string} text
 * @returns {HTMLElement}
 */
function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * Shows the first fault only: after a panic, everything else fails too.
 * @param {unknown} error
 */
export function showFault(error) {
  if (failed) return;
  failed = true;
  const fault = error instanceof Fault ? error : new Fault("The game crashed.", { cause: error });
  const reload = element("button", "Reload");
  reload.addEventListener("click", () => location.reload());
  const card = Object.assign(element("div", ""), { className: "card" });
  card.setAttribute("role", "alert");
  card.append(
    element("h1", "Sideshow has stopped"),
    element("p", `${fault.message} Your saved scores and settings are safe.`),
    reload,
    element("small", fault.cause instanceof Error ? fault.cause.message : String(fault.cause ?? "")),
  );
  document.querySelectorAll("#mirror, #loader").forEach((part) => part.remove());
  document.querySelector("main")?.append(card);
  reload.focus();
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
    try {
      if (!failed) call(...values);
    } catch (error) {
      showFault(error);
    }
  };
}
