// Works out which language the page opens in, and puts the loader into it.

/* exported browserLanguage, openingLanguage, whenPageSpeaks */

/** The integrity hash of each language's pack, by its file's name. @type {Record<string, string>} */
var packHashes = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("words")).getAttribute("data-packs") || "");
var languageCodes = Object.keys(packHashes)
  .map(function (name) {
    return name.split(".")[0];
  })
  .concat("en");

/** @returns {string} Ours for the first in the browser's list that has one. src/platform/native/language.rs does the same. */
function browserLanguage() {
  /** @type {(tag: string) => string[]} */
  function nearest(tag) {
    var exact = languageCodes.filter(function (code) {
      return code.toLowerCase() === tag;
    });
    return exact.concat(
      languageCodes.filter(function (code) {
        return code.split("-")[0] === tag.split("-")[0];
      })
    );
  }

  var tags = (navigator.languages || []).concat(navigator.language, "en");
  return tags.reduce(function (found, tag) {
    return found || nearest(String(tag).toLowerCase())[0];
  }, "");
}

/** The game reads the same setting, but only once it has been downloaded. */
var openingLanguage = (function () {
  try {
    var chosen = JSON.parse(localStorage["sideshow.settings"]).language;
    if (languageCodes.indexOf(chosen) >= 0) return chosen;
    // eslint-disable-next-line no-unused-vars
  } catch (_) {
    // There are no settings, or they cannot be read.
  }
  return browserLanguage();
})();

/** There are none once the page has its words. @type {(() => void)[] | null} */
var awaitingWords = [];

/** @param {() => void} then */
function whenPageSpeaks(then) {
  if (awaitingWords) awaitingWords.push(then);
  else then();
}

fetchPageWords(openingLanguage, function () {
  if (pageWords[openingLanguage]) document.documentElement.lang = openingLanguage;
  /** @type {HTMLElement} */ (document.querySelector("progress")).setAttribute("aria-label", say("loading"));
  var waiting = awaitingWords || [];
  awaitingWords = null;
  waiting.forEach(function (then) {
    then();
  });
});
