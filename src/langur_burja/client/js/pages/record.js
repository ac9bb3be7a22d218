// The record page: step through a game on the cloth, round by round.

import { ask, offerDownload, tableId, tableUrl } from "../host.js";
import { $, fill, h, set } from "../lib/dom.js";
import { readWhole, reason, t } from "../lib/words.js";
import { cardView } from "../parts/card.js";
import { pileChart } from "../parts/chart.js";
import { arrange } from "../parts/cloth.js";
import { dated, gameList, ledgerView } from "../parts/ledger.js";
import { held, people as peopleAt } from "../parts/names.js";
import { showReview } from "../parts/review.js";

const api = `tables/${tableId}`;
const game = readWhole(new URLSearchParams(location.search).get("game") ?? "");
const query = game > 0 ? `?game=${game}` : "";

/** @param {GameRecord} record @param {Who[]} people */
function step(record, people) {
  const slider = $("#step");
  function show(move = 0) {
    slider.valueAsNumber += move;
    const { card, at, undone } = record.rounds[slider.valueAsNumber - 1];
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
      undone && h("p.alarm", {}, t("This throw was taken back, and does not count.")),
      at && h("p.small", {}, dated(at)),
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
  // eslint-disable-next-line no-restricted-properties -- Without it the buttons can be reached, and do nothing.
  $("lb-cloth").inert = true;
  show();
}

async function open() {
  $("#to-table").href = tableUrl(tableId);
  const [found, look] = [ask(`${api}/record.json${query}`), ask(api)];
  Promise.all([ask(`${api}/score`), found.catch(() => null)]).then(
    ([{ games }, record]) => {
      fill($("#games"), gameList(tableId, games, record?.game));
      $("#games").hidden = games.length < (record ? 2 : 1);
    },
    () => {},
  );
  /** @type {[GameRecord, View]} */
  const [record, { table, you }] = await Promise.all([found, look]);
  for (const kind of ["csv", "json"]) {
    const download = $(`[data-download=${kind}]`);
    offerDownload(
      download,
      `${api}/record.${kind}?game=${record.game}&utc_offset=${-new Date().getTimezoneOffset()}`,
    );
    download.hidden = false;
  }
  if (you.keeps_score) $("#to-table").href = tableUrl(tableId, "score");
  const own = held(you).map((seat) => table.seats[seat].id);
  const mine = record.seats.flatMap(({ id }, seat) => (own.includes(id ?? 0) ? seat : []));
  const people = peopleAt(record.seats, mine);
  const passes = [...record.rounds.flatMap(({ moves }) => moves), ...record.last_moves].filter(
    ({ type }) => type === "pass-house",
  );
  if (!record.rounds.length) throw new Error(t("No dice have been thrown yet."));
  step(record, people);
  fill(
    $("#summary"),
    record.ledger
      ? [h("h2", {}, t("The ledger")), ledgerView(record.ledger, people, { mine, house: passes.pop()?.seat })]
      : pileChart(record, people),
  );
  $("#summary").hidden = false;
  if (!record.over || record.ledger) return;
  const reveal = () => location.hash === "#review" && $("#review").scrollIntoView();
  const review = showReview($("#review"), `${api}/review${query}`, record.cloth, people);
  reveal(); // The coach may think for a while, and says so.
  await review;
  reveal();
}

open().catch((error) => fill($("#card"), h("p", {}, reason(error))));
