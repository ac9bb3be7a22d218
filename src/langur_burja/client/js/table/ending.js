// The end of a game: who won, and how it went.

import { ask, tableUrl } from "../host.js";
import { button, fill, h, icon, link } from "../lib/dom.js";
import { n, reason, t } from "../lib/words.js";
import { ledgerView } from "../parts/card.js";
import { pileChart } from "../parts/chart.js";
import { chip, named } from "../parts/names.js";

/** @param {Play} play @param {Who[]} people */
export function result(play, people) {
  const [winner, ...level] = (play.winners ?? []).map((seat) => people[seat]);
  if (play.ledger) return t("The game is over");
  if (level.length) return t("Level at the end");
  return winner.you ? t("You win!") : t("{name} wins!", { name: winner.name });
}

/** @param {Scene} scene @param {Send} send */
export function ending({ table, you, play, people }, send) {
  const story = h("div.story", {}, play.ledger && ledgerView(play.ledger, people));
  if (!play.ledger) {
    ask(`tables/${table.id}/record.json?game=${table.game}`).then(
      (record) => fill(story, pileChart(record, people)),
      (error) => fill(story, h("p", {}, reason(error))),
    );
  }
  const level = !play.ledger && play.winners && play.winners.length > 1 && play.winners;
  const champion = !play.ledger && play.winners?.length === 1 && people[play.winners[0]];
  const tally = people.filter(({ seat }) => table.game > 1 && table.seats[seat].wins);
  return h(
    "div.ending",
    {},
    h("h2", {}, champion && h("span.winner", {}, chip(champion), icon("cup")), result(play, people)),
    level &&
      h(
        "p.row",
        {},
        level.map((seat) => named(people[seat])),
      ),
    story,
    tally.length > 0 &&
      h(
        "p.row.tally",
        {},
        t("Wins:"),
        tally.map((who) => h("span.who", {}, named(who), h("b", {}, n(table.seats[who.seat].wins ?? 0)))),
      ),
    h(
      "div.row.more",
      {},
      link(
        play.ledger ? t("The record") : t("Review"),
        tableUrl(table.id, "record", `?game=${table.game}#review`),
      ),
      you.host && button(t("Change the table"), () => send({ type: "rematch", lobby: true })),
    ),
  );
}
