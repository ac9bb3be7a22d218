// What this browser remembers. Storage may be switched off or full, and the game must not mind.

import { t } from "./words.js";

/** @param {"localStorage" | "sessionStorage"} place */
const memory = (place) => ({
  /** @template T @param {string} key @param {T} otherwise @returns {T} */
  get(key, otherwise) {
    try {
      return JSON.parse(window[place].getItem(key) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  },
  /** @param {string} key @param {unknown} value */
  set(key, value) {
    try {
      window[place].setItem(key, JSON.stringify(value));
    } catch {}
  },
});

export const device = memory("localStorage");
export const tab = memory("sessionStorage");

/** On a server a seat belongs to a cookie, so without one a table would be opened for nobody. */
export function whyNoSeat() {
  // biome-ignore lint/suspicious/noDocumentCookie: plain http has no other way
  document.cookie = "tried=1; max-age=5; SameSite=Lax";
  return (
    !document.cookie.includes("tried=1") &&
    t("This browser blocks cookies, and the game needs one to know your seat. Allow them for this site.")
  );
}
