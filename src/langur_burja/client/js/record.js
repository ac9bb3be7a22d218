// The record page: step through a game on the cloth, round by round.

import { ask, reason } from "./api.js";
import { cardView, ledgerView } from "./card.js";
import { pileChart } from "./chart.js";
import { arrange } from "./cloth.js";
import { $, fill, h, set } from "./dom.js";
import { people as peopleAt } from "./names.js";
import { showReview } from "./review.js";
import { t } from "./words.js";

const api = `/api/tables/${location.pathname.split("/")[2]}`;
const game = new URLSearchParams(location.search).get("game");
const query = game ? `?game=${encodeURIComponent(game)}` : "";

/** @param {GameRecord} record @param {Who[]} people */
function step(record, people) {
  const slider = $("#step");
  function show(move = 0) {
    slider.valueAsNumber += move;
    const { card } = record.rounds[slider.valueAsNumber - 1];
    const { cloth, settings } = record;
    const stacks = card.lines.map(({ seat, stake, gains }) => ({ who: people[seat], stake, gains }));
    $("lb-cloth").show({
      cloth,
      places: arrange(stacks, undefined, false),
      faces: card.faces,
      payout: settings.payout?.gains,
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

async function open() {
  for (const kind of ["csv", "json"]) $(`[data-download=${kind}]`).href = `${api}/record.${kind}${query}`;
  /** @type {[GameRecord, View]} */
  const [record, { table, you }] = await Promise.all([ask(`${api}/record.json${query}`), ask(api)]);
  // An earlier game may have had other seats.
  const sameSeats =
    JSON.stringify(table.seats.map((s) => s.name)) === JSON.stringify(record.seats.map((s) => s.name));
  const people = peopleAt(record.seats, sameSeats ? you.hands.map(({ seat }) => seat) : [], !!record.ledger);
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
