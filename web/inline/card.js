// The card that says why Sideshow has stopped.
//
// The scripts in this folder are written into index.html, in ES5, so that they run when nothing else can.

/* exported showCard */

/**
 * @param {string} message
 * @param {string} detail
 * @param {() => void} reload
 * @returns {HTMLElement} The card, which is now over the page.
 */
function showCard(message, detail, reload) {
  var card = document.createElement("div");

  /** @type {(tag: string, text: string) => HTMLElement} */
  function add(tag, text) {
    var element = document.createElement(tag);
    element.textContent = text;
    return card.appendChild(element);
  }

  card.className = "card";
  card.setAttribute("role", "alert");
  add("h1", say("stopped"));
  add("p", say("saves_are_safe", { cause: message }));
  var button = add("button", say("reload"));
  button.addEventListener("click", reload);
  add("small", detail);
  document.getElementsByTagName("main")[0].appendChild(card);
  button.focus();
  return card;
}
