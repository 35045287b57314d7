// Tells a browser that is too old. This is a classic script in ES5, since such a browser may not parse our modules.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has no arrows
// biome-ignore-all lint/complexity/useOptionalChain: nor optional chains

(function () {
  // The last of our needs to reach each engine. A browser that has these has the rest, the modules' syntax included.
  var supported =
    "checkVisibility" in Element.prototype &&
    "togglePopover" in HTMLElement.prototype &&
    "toSorted" in Array.prototype &&
    CSS.supports("selector(&:has(:user-invalid))") &&
    CSS.supports("color", "light-dark(red, red)") &&
    CSS.supports("content", '"" / ""');
  var page = document.getElementById("page");
  var notice = document.getElementById("too-old");
  if (!page || !notice) return;
  document.body.removeChild(supported ? notice : page); // without its page, the client does not start
  notice.removeAttribute("hidden");
})();
