// The list of this device's games.

import { tableUrl } from "../host.js";
import { $, fill, h, icon, picture, set } from "../lib/dom.js";
import { labels, signed, t } from "../lib/words.js";
import { nameOf } from "./names.js";

// Dashain to Tihar.
const CARRY_ON_SECONDS = 30 * 86400;

/** The latest unfinished game comes before every other way in. @param {Wire.Listed[]} games */
export function showGames(games) {
  const latest = games.find(
    ({ phase, age, seats }) => phase !== "over" && seats > 0 && age < CARRY_ON_SECONDS,
  );
  const about = (/** @type {Wire.Listed} */ game) => h("small", {}, `${titleOf(game)} · ${stateOf(game)}`);
  fill(
    $("#carry-on"),
    latest && h("a.way.primary", { href: addressOf(latest) }, h("b", {}, t("Carry on")), about(latest)),
  );
  set($(".home"), "data-carry-on", !!latest);
  fill($(".games ul"), games.map(gameRow));
  $(".games").hidden = !games.length;
}

/** @param {Wire.Listed} game */
const addressOf = ({ id, keeps_score, phase }) =>
  tableUrl(id, keeps_score && phase !== "lobby" ? "score" : "");

/** @param {Wire.Listed} game */
const titleOf = ({ game, keeps_score }) => (keeps_score ? t("Keep score") : labels.games[game]);

/** @param {Wire.Listed} game */
function stateOf({ phase, round, won, pile }) {
  if (phase === "over") return won ? t("You won") : t("Finished");
  if (!round) return t("Waiting to start");
  return pile === null ? t("Round {round}", { round }) : t("Round {round}, {pile} chips", { round, pile });
}

/** @param {Wire.Listed} game */
export function gameRow(game) {
  const { people, seats, cloth, age } = game;
  const more = seats > people.length ? ` ${signed(seats - people.length)}` : "";
  const about = h(
    "span",
    {},
    h("b", {}, `${titleOf(game)} · ${ago(age)}`),
    h("small", {}, stateOf(game)),
    h("small", {}, h("bdi", {}, people.map(nameOf).join(", ")), more),
  );
  return h(
    "li",
    {},
    h("a", { href: addressOf(game) }, h("span.face", {}, picture(cloth)), about, icon("next")),
  );
}

/** @param {number} seconds */
function ago(seconds) {
  const [minutes, hours, days] = [60, 3600, 86400].map((unit) => Math.floor(seconds / unit));
  if (minutes < 2) return t("just now");
  if (hours < 2) return t("{minutes} minutes ago", { minutes });
  return days < 2 ? t("{hours} hours ago", { hours }) : t("{days} days ago", { days });
}
