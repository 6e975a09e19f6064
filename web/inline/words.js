// The page's own lines of the catalogue, which tools/words has written into index.html.

/* exported say */

/**
 * @param {string} name That of a line in the catalogue's `page` section.
 * @param {Record<string, string | number>} [values] One for each placeholder.
 * @returns {string}
 */
function say(name, values) {
  var lines = /** @type {HTMLElement} */ (document.getElementById("words"));
  /** @type {string} */
  var line = JSON.parse(lines.textContent || "")[name];
  return line.replace(/\{(\w+)\}/g, function (_, placeholder) {
    return String(values && values[placeholder]);
  });
}
