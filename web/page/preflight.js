// Runs first and alone, in syntax that any browser can read, to say what an old one lacks.
(function () {
  "use strict";

  // A module whose one function has a local variable of type v128.
  // prettier-ignore
  var SIMD_PROBE = [
    0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11,
  ];
  var UPDATE = " Chrome 98, Firefox 113, Safari 16.4 and anything newer can play it.";

  /** @returns {string} */
  function lack() {
    if (typeof WebAssembly !== "object") {
      return "The game needs WebAssembly, which this browser lacks or has switched off." + UPDATE;
    }
    if (!WebAssembly.validate(new Uint8Array(SIMD_PROBE))) {
      return "The game needs WebAssembly SIMD, which this browser or device lacks." + UPDATE;
    }
    if (typeof DecompressionStream !== "function") {
      return "This browser is too old to unpack the game." + UPDATE;
    }
    return "";
  }

  var trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
  trouble.textContent = lack();
  document.body.setAttribute("data-state", trouble.textContent ? "stopped" : "loading");
})();
