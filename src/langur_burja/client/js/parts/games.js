// The list of this device's games.

import { tableUrl } from "../host.js";
import { h, icon, picture } from "../lib/dom.js";
import { labels, t } from "../lib/words.js";

/** @param {Wire.Listed} game */
export function gameRow({ id, game, cloth, phase, round, won, age }) {
  let state = won ? t("You won") : t("Finished");
  if (phase !== "over") state = round ? t("Unfinished: round {round}", { round }) : t("Waiting to start");
  const about = h("span", {}, h("b", {}, labels.games[game]), h("small", {}, `${state} · ${ago(age)}`));
  return h("li", {}, h("a", { href: tableUrl(id) }, h("span.face", {}, picture(cloth)), about, icon("next")));
}

/** @param {number} seconds */
function ago(seconds) {
  const [minutes, hours, days] = [60, 3600, 86400].map((unit) => Math.floor(seconds / unit));
  if (minutes < 2) return t("just now");
  if (hours < 2) return t("{minutes} minutes ago", { minutes });
  return days < 2 ? t("{hours} hours ago", { hours }) : t("{days} days ago", { days });
}
