// Watches the page's scripts arrive, and says so if main.js never runs.

(function () {
  /** With no file arriving for this long, the player is told. The game still starts if the rest then come. */
  var STALL_MS = 15000;
  /** How long `Reload` waits for fresh copies of the scripts. */
  var REFRESH_MS = 3000;

  var loader = /** @type {HTMLElement} */ (document.getElementById("loader"));
  /** A host may add scripts of its own, which are none of our business. @type {Element[]} */
  var scripts = [].slice.call(document.querySelectorAll("[data-ours]"));
  /** @type {HTMLElement | undefined} */
  var card;
  var hasStarted = false;
  var stall = 0;

  function reload() {
    location.reload();
  }

  /** A reload alone would take a script that arrived wrong from the browser's cache again. */
  function refreshAndReload() {
    setTimeout(reload, REFRESH_MS);
    var refreshes = scripts.map(function (script) {
      var address = script.getAttribute("src") || script.getAttribute("href");
      return fetch(String(address), { cache: "reload" }).then(function (response) {
        return response.blob();
      });
    });
    Promise.all(refreshes).then(reload, reload);
  }

  /** @type {(message: () => string, onReload: () => void) => void} */
  function giveUp(message, onReload) {
    whenPageSpeaks(function () {
      if (hasStarted || card) return;
      loader.style.display = "none";
      card = showCard(message(), "", onReload);
    });
  }

  function notDownloaded() {
    return say("not_downloaded");
  }

  function tooOld() {
    return say("too_old");
  }

  function waitAfresh() {
    clearTimeout(stall);
    stall = setTimeout(giveUp, STALL_MS, notDownloaded, refreshAndReload);
  }

  scripts.forEach(function (script) {
    script.addEventListener("load", waitAfresh);
    script.addEventListener("error", function () {
      giveUp(notDownloaded, refreshAndReload);
    });
  });
  waitAfresh();

  // By now every script has arrived, and has had its turn.
  addEventListener("load", function () {
    giveUp(tooOld, reload);
  });

  addEventListener("sideshow-start", function () {
    hasStarted = true;
    loader.style.display = "";
    if (card) card.remove();
  });
})();
