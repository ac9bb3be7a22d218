// Draws a scene: the cloth, the seats, the dice, and the card or the ending over them.

import { $, afterPaint, h, picture, redraw, write } from "../lib/dom.js";
import { panel, t } from "../lib/words.js";
import { cardView, gathered, mark } from "../parts/card.js";
import { arrange } from "../parts/cloth.js";
import { held, isHouse } from "../parts/names.js";
import { hintFor } from "./coach.js";
import "../throw/dice.js";
import { act, chipsMoved } from "../throw/effects.js";
import { ending } from "./ending.js";
import "./hand.js";
import { telling } from "./scene.js";
import { CROWD, seated } from "./seats.js";
import { payoutStrip } from "./settings.js";
import { tip } from "./tips.js";

/** @typedef {{ fresh: boolean, verdict: Verdict, bigScreen: boolean, send: Send, again: () => void }} Extras */

let lastRound = "";

/** @param {Scene} scene @param {Extras} extras */
export function draw(scene, extras) {
  const { table, play, stage } = scene;
  const rounds = "rounds" in table.settings && table.settings.rounds;
  // A House game ends in a round that was never thrown.
  const round = (play.winners && play.card?.round) || play.round;
  const hint = hintFor(scene, extras.again);
  const advice = hint?.sentence || tip(scene);
  write(
    $("#round"),
    rounds ? t("Round {round} of {rounds}", { round, rounds }) : t("Round {round}", { round }),
  );
  $("lb-seats").show(scene, extras.bigScreen);
  $("lb-hand").show(scene);
  drawCloth(scene, hint?.stake);
  drawTray(scene, extras.verdict);
  drawOverlay(scene, extras, stage === "card" ? advice : "");
  redraw($("#terms"), table.terms, () => payoutStrip(table.terms));
  redraw($("#note"), advice, () => advice);
  $("#note").hidden = !advice || stage === "card";
  if (extras.fresh) act(scene);
}

/** @param {Scene} scene @param {Stake | undefined} ghost */
function drawCloth(scene, ghost) {
  const { table, play, stage, people, hand } = scene;
  const settled = telling(stage) && stage !== "rolling" ? play.card : undefined;
  const players = seated(table).filter((seat) => seat < play.piles.length && !isHouse(table.seats[seat]));
  const stacks = players.map((seat) => ({
    who: people[seat],
    stake: seat === hand?.seat ? hand.stake : play.stakes[seat],
    gains: settled?.lines.find((line) => line.seat === seat)?.gains,
  }));
  const crowd =
    table.terms.traits.at_once && (players.length >= CROWD || isHouse(table.seats[hand?.seat ?? -1]));
  const changes = $("lb-cloth").show({
    cloth: table.cloth,
    places: arrange(stacks, hand?.seat, crowd),
    open: hand?.staking ? hand.symbols : undefined,
    clearable: hand?.staking,
    faces: settled?.faces,
    payout: table.terms.payout,
    ghost,
  });
  // Sweeping the cloth between rounds is nobody's move.
  const round = telling(stage) || play.winners ? "" : `${table.game}:${play.round}:${crowd && hand?.seat}`;
  if (changes.length && round && round === lastRound) afterPaint(() => chipsMoved(changes, scene));
  lastRound = round;
}

/** @param {Scene} scene @param {Verdict} verdict */
function drawTray({ table: { cloth }, play, stage }, verdict) {
  $("lb-dice").show(cloth, play.card?.faces ?? [], stage, $("lb-cloth"));
  const earlier = play.throws.slice(0, -1).reverse();
  const loud = verdict === "wrong" && stage !== "rolling";
  $("#throws").hidden = !play.card;
  redraw($("#throws"), [earlier, cloth, loud], () =>
    loud
      ? mark(verdict)
      : earlier.map((faces) =>
          h(
            "span",
            {},
            gathered(cloth, faces).map((face) => picture(panel(cloth, face).picture)),
          ),
        ),
  );
}

/** @param {Scene} scene @param {Extras} extras @param {string} advice */
function drawOverlay(scene, { verdict, send }, advice) {
  const { table, you, play, stage, people } = scene;
  const card = stage === "card" && play.card;
  const over = stage === "live" && !!play.winners;
  const mine = held(you);
  $("#overlay").hidden = !card && !over;
  redraw($("#overlay"), [table.game, card, over, people, you.host], () => {
    if (!card) return over && ending(scene, send);
    return [
      cardView(card, { cloth: table.cloth, people, verdict, mine, itemised: table.terms.traits.has_house }),
      advice && h("p.small", {}, advice),
    ];
  });
}
