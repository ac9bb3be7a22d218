// A classic script in the oldest syntax, for the browsers that cannot run the rest.
// Between them, these three first came in Chrome 88, Safari 15.4 and Firefox 98.

if (
  !(window.HTMLDialogElement && "replaceChildren" in Element.prototype && CSS.supports("aspect-ratio", "1"))
)
  document.documentElement.className += " too-old";
