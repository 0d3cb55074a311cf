// Stops the page with a message in a browser that is too old. Any browser must be able to parse
// this, so it is ES5 and no module. See docs/contributing/platforms.md.

(function () {
  /** @type {any} its lookups are known to succeed */
  var page = document;

  /** @type {(property: string, value: string) => boolean} */
  function knows(property, value) {
    return window.CSS && CSS.supports && CSS.supports(property, value);
  }

  // Each engine is asked for something that came in its oldest version that will do.
  function newEnough() {
    if (knows("-moz-appearance", "none")) return "toSorted" in [];
    if (/^Apple/.test(navigator.vendor)) return knows("contain", "size");
    return knows("scrollbar-gutter", "stable");
  }

  if (!newEnough()) {
    page.getElementById("too-old").removeAttribute("hidden");
    if (window.stop) window.stop();
    else document.execCommand("Stop");
  }
})();
