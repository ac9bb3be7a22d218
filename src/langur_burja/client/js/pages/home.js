// The home page: the ways in, and this device's games.

import { ask, tableUrl } from "../host.js";
import { $, fill, h, icon, picture } from "../lib/dom.js";
import { labels, t } from "../lib/words.js";
import { goToTable } from "./navigate.js";

for (const way of document.querySelectorAll("[data-opening]")) {
  way.addEventListener("click", () =>
    goToTable("tables", JSON.parse(way.getAttribute("data-opening") ?? ""), way),
  );
}

$("#join").addEventListener("submit", (/** @type {Event} */ event) => {
  event.preventDefault();
  goToTable("join", { code: $("#join input").value }, $("#join button"));
});

/** @param {Wire.Listed} game */
function gameRow({ id, game, cloth, phase, round, won, age }) {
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

// Also on coming back, when the browser shows the page as it was left.
addEventListener("pageshow", async () => {
  const games = await ask("tables").catch(() => []);
  fill($(".games ul"), games.map(gameRow));
  $(".games").hidden = !games.length;
});
