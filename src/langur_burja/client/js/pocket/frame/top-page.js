// The top page, as the page in its frame sees it.

/** @type {Pocket.Top} */
export const pocket = /** @type {any} */ (parent).pocket;

// A page that was opened by itself has no engine behind it.
if (!pocket) location.replace(new URL("../../../../../", import.meta.url));

/** Draw now, and again whenever anything changes. @param {() => void} draw */
export function follow(draw) {
  const others = pocket.status.onchange;
  pocket.status.onchange = () => {
    others();
    draw();
  };
  draw();
}
