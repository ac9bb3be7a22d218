import { t } from "./words.js";

/** On a server a seat belongs to a cookie, so without one a table would be opened for nobody. */
export function whyNoSeat() {
  // biome-ignore lint/suspicious/noDocumentCookie: plain http has no other way
  document.cookie = "tried=1; max-age=5; SameSite=Lax";
  return (
    !document.cookie.includes("tried=1") &&
    t("This browser blocks cookies, and the game needs one to know your seat. Allow them for this site.")
  );
}
