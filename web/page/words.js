// The page's own sentences, which pack.sh takes from assets/messages. They explain why the game
// cannot start, so this runs first, in syntax that any browser can read.
/* exported say */

/** @type {Record<string, Record<string, string>>} By language and id. */
var SENTENCES = JSON.parse(
  /** @type {HTMLElement} */ (document.getElementById("sentences")).innerText
);
var sentences = SENTENCES.en;

/**
 * @param {string} id
 * @returns {string}
 */
function say(id) {
  return sentences[id] || SENTENCES.en[id];
}

/**
 * @param {string} tag Such as "es-MX".
 * @returns {string | undefined} The language of ours that its speakers read.
 */
function languageFor(tag) {
  var related = Object.keys(SENTENCES).filter(function (ours) {
    return ours.split("-")[0] === tag.split("-")[0];
  });
  return tag in SENTENCES ? tag : related[0];
}

/** @param {readonly string[]} tags The languages that the player reads, best first. */
function useLanguage(tags) {
  var language = tags.map(languageFor).filter(Boolean)[0] || "en";
  sentences = SENTENCES[language];
  document.documentElement.lang = language;
  Array.prototype.forEach.call(document.querySelectorAll("[data-say]"), function (element) {
    element.textContent = say(element.getAttribute("data-say"));
  });
}

useLanguage(navigator.languages || []);
