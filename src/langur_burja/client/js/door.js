// Going to a table, from the home page or the set-up page.

import { ask, reason } from "./api.js";
import { $, set, toast } from "./dom.js";

const waiting = () => $("[data-waiting]");
const stopWaiting = () => waiting()?.removeAttribute("data-waiting");
addEventListener("pageshow", stopWaiting);

/** A double tap opens one table. @param {string} path @param {object} body @param {Element} pressed */
export async function goToTable(path, body, pressed) {
  if (waiting()) return;
  set(pressed, "data-waiting", true);
  try {
    location.assign((await ask(path, body)).url);
  } catch (error) {
    stopWaiting();
    toast(reason(error));
  }
}
