// The record page: step through a game on the cloth, round by round.

import { ask, offerDownload, tableId, tableUrl } from "../host.js";
import { $, fill, h, link, set } from "../lib/dom.js";
import { reason, t } from "../lib/words.js";
import { cardView, ledgerView } from "../parts/card.js";
import { pileChart } from "../parts/chart.js";
import { arrange } from "../parts/cloth.js";
import { held, people as peopleAt } from "../parts/names.js";
import { showReview } from "../parts/review.js";

const MOST_GAMES = 20;

const api = `tables/${tableId}`;
const game = new URLSearchParams(location.search).get("game");
const query = game ? `?game=${encodeURIComponent(game)}` : "";

/** @param {GameRecord} record @param {Who[]} people */
function step(record, people) {
  const slider = $("#step");
  function show(move = 0) {
    slider.valueAsNumber += move;
    const { card } = record.rounds[slider.valueAsNumber - 1];
    const { cloth } = record;
    const stacks = card.lines.map(({ seat, stake, gains }) => ({ who: people[seat], stake, gains }));
    $("lb-cloth").show({
      cloth,
      places: arrange(stacks, undefined, false),
      faces: card.faces,
      payout: card.payout.gains,
    });
    const verdict = record.real_dice ? "entered" : undefined;
    fill(
      $("#card"),
      cardView(card, {
        cloth,
        people,
        verdict,
        mine: people.map(({ seat }) => seat),
        itemised: !!record.ledger,
      }),
    );
    set($("#back"), "aria-disabled", slider.value === slider.min);
    set($("#next"), "aria-disabled", slider.value === slider.max);
  }
  Object.assign(slider, { max: record.rounds.length, value: 1, oninput: () => show() });
  $("#back").onclick = () => show(-1);
  $("#next").onclick = () => show(1);
  $(".stepper").hidden = $("lb-cloth").hidden = false;
  $("lb-cloth").inert = true;
  show();
}

/** @param {number} games */
function listGames(games) {
  const numbers = Array.from({ length: games }, (_, index) => index + 1).slice(-MOST_GAMES);
  fill(
    $("#games"),
    numbers.map((game) => link(t("Game {game}", { game }), tableUrl(tableId, "record", `?game=${game}`))),
  );
  $("#games").hidden = games < 2;
}

async function open() {
  for (const kind of ["csv", "json"])
    offerDownload($(`[data-download=${kind}]`), `${api}/record.${kind}${query}`);
  $("#to-table").href = tableUrl(tableId);
  const look = ask(api);
  look.then(
    ({ table }) => listGames(table.game),
    () => {},
  );
  /** @type {[GameRecord, View]} */
  const [record, { table, you }] = await Promise.all([ask(`${api}/record.json${query}`), look]);
  // An earlier game may have had other seats.
  const sameSeats =
    JSON.stringify(table.seats.map((s) => s.name)) === JSON.stringify(record.seats.map((s) => s.name));
  const people = peopleAt(record.seats, sameSeats ? held(you) : []);
  if (!record.rounds.length) throw new Error(t("No dice have been thrown yet."));
  step(record, people);
  fill(
    $("#summary"),
    record.ledger
      ? [h("h2", {}, t("The ledger")), ledgerView(record.ledger, people)]
      : pileChart(record, people),
  );
  $("#summary").hidden = false;
  if (!record.over || record.ledger) return;
  await showReview($("#review"), `${api}/review${query}`, record.cloth, people);
  if (location.hash === "#review") $("#review").scrollIntoView();
}

open().catch((error) => fill($("#card"), h("p", {}, reason(error))));
