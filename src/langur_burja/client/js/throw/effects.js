// What moves, sounds and is read aloud as the game goes on.

import { $, h, reducedMotion } from "../lib/dom.js";
import { faceNames, panel, signed, t } from "../lib/words.js";
import { chip } from "../parts/names.js";
import { sounds } from "./sound.js";

/** For screen readers. @param {string} sentence */
export function announce(sentence) {
  const log = $("#spoken");
  log.append(h("p", {}, sentence));
  if (log.children.length > 12) log.firstChild.remove();
}

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `translate(${x + width / 2}px, ${y + height / 2}px)`;
}

/** @param {Who} who @param {Element} from @param {Element} to @param {number} duration @param {number} [delay] */
function fly(who, from, to, duration, delay = 0) {
  if (reducedMotion() || document.hidden) return;
  const flier = h("span.flier", {}, chip(who));
  const transform = [centre(from), centre(to)];
  document.body.append(flier);
  flier.animate({ transform }, { duration, delay, easing: "ease-in-out", fill: "both" }).onfinish = () =>
    flier.remove();
}

/** @param {number} seat */
const seatTile = (seat) => $(`.seat[data-seat="${seat}"]`) ?? $("lb-seats");

/** @param {import("../parts/cloth.js").Change[]} changes @param {Scene} scene */
export function chipsMoved(changes, { table, hand }) {
  sounds.chip();
  for (const { who, symbol, change, at } of changes.slice(0, 8)) {
    const own = who.seat === hand?.seat;
    const source = (own && $(".size[aria-pressed=true]")) || seatTile(who.seat);
    if (change > 0) fly(who, source, at, own ? 160 : 320);
    else fly(who, at, source, 380);
    const figures = { name: who.name, amount: change, symbol: panel(table.cloth, symbol).name };
    if (who.seat >= 0)
      announce(
        change > 0
          ? t("{name}: {amount} on {symbol}", figures)
          : t("{name}: chips lifted from {symbol}", figures),
      );
  }
}

/** Each act of a throw, once. @param {Scene} scene */
export function act({ table, play, stage, people }) {
  const { card } = play;
  if (!card) return;
  if (stage === "rolling") sounds.dice();
  if (stage === "landed") {
    const most = Math.max(...card.faces.map((face) => card.faces.filter((other) => other === face).length));
    const own = card.lines.find(({ seat }) => people[seat]?.you);
    if (most > card.faces.length / 2 && most > 2)
      shout(most === 3 ? t("Triple!") : t("{count} of a kind!", { count: most }));
    else if (own?.gain) (own.gain > 0 ? sounds.gain : sounds.loss)();
    const gains = card.lines.slice(0, 6).map(({ seat, gain }) => `${people[seat].name} ${signed(gain)}`);
    announce(
      [t("The dice show {faces}", { faces: faceNames(table.cloth, card.faces) }), ...gains].join("; "),
    );
  }
  if (stage === "paying") {
    for (const stack of document.querySelectorAll('.stack[data-gain="1"], .stack[data-gain="0"]')) {
      const seat = Number(stack.getAttribute("data-seat"));
      const who = people[seat] ?? { seat, initial: "+" };
      for (const delay of stack.matches('[data-gain="1"]') ? [0, 80, 160] : [0])
        fly(who, stack, seatTile(seat), 480, delay);
    }
  }
}

/** @param {string} cry */
function shout(cry) {
  sounds.triple();
  const banner = h("p.shout", {}, cry);
  $(".floor").append(banner);
  setTimeout(() => banner.remove(), 1500);
}

const TITLE = document.title;

/** Sound, vibration and the tab's title, for a phone that is lying on the floor. @param {boolean} yours @param {boolean} aloud */
export function showTurn(yours, aloud) {
  const title = yours ? `● ${t("Your turn")} · ${TITLE}` : TITLE;
  if (yours && aloud && document.title !== title) {
    sounds.turn();
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([80, 60, 80]);
  }
  document.title = title;
}
