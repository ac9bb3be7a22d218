// Going to a table, from the home page or the set-up page.

import { ask, reason } from "./api.js";
import { toast } from "./dom.js";

let going = false;
addEventListener("pageshow", () => {
  going = false;
});

/** A double tap opens one table. @param {string} path @param {object} body */
export async function goToTable(path, body) {
  if (going) return;
  going = true;
  try {
    location.assign((await ask(path, body)).url);
  } catch (error) {
    going = false;
    toast(reason(error));
  }
}
