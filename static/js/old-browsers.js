// deno-lint-ignore-file no-var
/*
 * This runs before the modules, in any browser, so it keeps to the JavaScript of 2009. It tells a
 * browser that is too old to play, and supplies what the oldest that can play lack.
 */
(function () {
  // Of what the game needs, these came last: in Safari 15.5, Chrome 102 and Firefox 112.
  var canPlay = "findLast" in Array.prototype && "HTMLDialogElement" in window &&
    "structuredClone" in window && "inert" in document.documentElement;
  if (!canPlay) {
    document.documentElement.className = "too-old";
    return;
  }

  // Until version 119, Firefox has these as attributes only.
  var REFLECTED = [
    "role",
    "ariaBusy",
    "ariaChecked",
    "ariaCurrent",
    "ariaDisabled",
    "ariaExpanded",
    "ariaHidden",
    "ariaInvalid",
    "ariaLabel",
    "ariaLive",
    "ariaPressed",
    "ariaSelected",
    "ariaValueText",
  ];
  REFLECTED.forEach(function (property) {
    if (property in Element.prototype) return;
    var attribute = property.replace("aria", "aria-").toLowerCase();
    Object.defineProperty(Element.prototype, property, {
      get: function () {
        return this.getAttribute(attribute);
      },
      set: function (value) {
        if (value === null) this.removeAttribute(attribute);
        else this.setAttribute(attribute, value);
      },
    });
  });
})();
