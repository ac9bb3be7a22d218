// Asking the server over HTTP.

import { t } from "./words.js";

// A line that has stalled never fails by itself.
const PATIENCE_MS = 30_000;

/** The answer, or an Error whose message is fit to show. With a body it is a POST. @param {string} path @param {object} [body] @returns {Promise<any>} */
export async function ask(path, body) {
  const post = body && {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), PATIENCE_MS);
  const response = await fetch(path, { ...post, signal: request.signal }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (response?.ok && answer) return answer;
  throw new Error(answer?.message ?? t("The game cannot be reached. Check your Wi-Fi and try again."));
}

/** @param {unknown} error */
export const reason = (error) => /** @type {Error} */ (error).message;
