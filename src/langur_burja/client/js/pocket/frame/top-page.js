// The top page, as the page in its frame sees it.

/** @type {Pocket.Top} */
export const pocket = /** @type {any} */ (parent).pocket;

// A page that was opened by itself has no engine behind it.
if (!pocket) location.replace(new URL("../../../../../", import.meta.url));

/** @type {(() => void)[]} */
const followers = [];

/** Draw now, and again whenever anything changes. @param {() => void} draw */
export function follow(draw) {
  followers.push(draw);
  pocket.status.onchange = () => {
    for (const follower of followers) follower();
  };
  draw();
}
