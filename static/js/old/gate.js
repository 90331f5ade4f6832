/**
 * Decides whether this page is scripted or plain. It is old JavaScript, and no module, so that any
 * browser can run it.
 *
 * The modules run only where <html> has `data-scripted`: see dom.js. A browser that lacks what they
 * need, or in which they fail, gets the page that it would get with JavaScript off.
 */

(function () {
  var root = document.documentElement;
  var ownAddress = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  var folder = ownAddress.slice(0, ownAddress.lastIndexOf("/js/"));
  // A tab's name outlasts its page even where storage is blocked. Each release has its own folder.
  var FAILED = "plain " + folder;
  var isParsed = false;

  /** The newest things that the modules and htmx use. What has these has the rest. */
  function isFit() {
    return (
      "noModule" in HTMLScriptElement.prototype &&
      "hasOwn" in Object &&
      "at" in Array.prototype &&
      "HTMLDialogElement" in window &&
      "SubmitEvent" in window &&
      "PointerEvent" in window &&
      "getAnimations" in Element.prototype &&
      CSS.supports("translate", "0")
    );
  }

  /** With JavaScript on, a <noscript> holds its markup as text. */
  function showPlainParts() {
    for (var part; (part = document.querySelector("noscript")); ) {
      part.outerHTML = part.textContent;
    }
  }

  function goPlain() {
    root.removeAttribute("data-scripted");
    if (isParsed) showPlainParts();
  }

  /** @param {unknown} source where the error came from, which may be an extension */
  function failed(source) {
    if (String(source).indexOf(folder) < 0 || !root.hasAttribute("data-scripted")) return;
    if (!document.getElementById("board")) return isParsed || goPlain();
    // The script has taken over the table's clicks, and may have left its board out of date.
    goPlain();
    window.name = FAILED;
    location.replace(location.pathname + location.search);
  }

  // Whoever reloads the page wants another try.
  if (window.name === FAILED && performance.navigation.type === 1) window.name = "";
  if (window.name !== FAILED && isFit()) root.setAttribute("data-scripted", "");

  addEventListener(
    "error",
    function (event) {
      var target = event.target;
      if (!(target instanceof HTMLScriptElement)) failed(event.filename);
      else if (target.src.indexOf(folder) === 0) goPlain(); // it did not load, but next time it may
    },
    true
  );
  addEventListener("unhandledrejection", function (event) {
    failed(event.reason && event.reason.stack);
  });
  // By now, every module has run or failed.
  document.addEventListener("DOMContentLoaded", function () {
    isParsed = true;
    if (!root.hasAttribute("data-scripted")) showPlainParts();
  });
})();
