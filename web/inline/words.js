// The page's own lines of the catalogue. tools/words writes the English into index.html, and a script for each other language.

/* exported say, fetchPageWords */

/** By language, and then by name. @type {Record<string, Record<string, string> | undefined>} */
var pageWords = { en: JSON.parse(/** @type {HTMLElement} */ (document.getElementById("words")).textContent || "") };

/**
 * @param {string} name That of a line in the catalogue's `page` section.
 * @param {Record<string, string | number>} [values] One for each placeholder.
 * @returns {string} In the page's language.
 */
function say(name, values) {
  var line = (pageWords[document.documentElement.lang] || {})[name] || (pageWords.en || {})[name];
  return line.replace(/\{(\w+)\}/g, function (_, placeholder) {
    return String(values && values[placeholder]);
  });
}

/**
 * @param {string} code
 * @param {() => void} then Called once: when they have come or failed, or have been waited for long enough.
 */
function fetchPageWords(code, then) {
  var WAIT_MS = 5000;
  if (pageWords[code]) return then();
  var script = document.createElement("script");
  var timer = setTimeout(finish, WAIT_MS);

  function finish() {
    clearTimeout(timer);
    script.onload = script.onerror = null;
    then();
  }

  script.onload = script.onerror = finish;
  script.src = /** @type {HTMLLinkElement} */ (document.getElementById("wasm")).href.replace(/[^/]*$/, "lang/" + code + ".js");
  document.head.appendChild(script);
}
