// Asking the server over HTTP.

import { t } from "./words.js";

/** The answer, or an Error whose message is fit to show. With a body it is a POST. @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function ask(path, body) {
  const post = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(path, post).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw new Error(answer?.message ?? t("The game cannot be reached. Check your Wi-Fi and try again."));
}

/** @param {unknown} error */
export const reason = (error) => /** @type {Error} */ (error).message;
