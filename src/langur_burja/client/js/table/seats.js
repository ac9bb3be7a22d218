// The row of seats: each one's pile, who deals, whose turn it is, and who is away.

import { h, icon, redraw } from "../lib/dom.js";
import { isLong, n, t } from "../lib/words.js";
import { gain } from "../parts/card.js";
import { chip, held, isHouse } from "../parts/names.js";

export const CROWD = 6;

/** @param {Table} table */
export const seated = (table) => table.seats.flatMap((seat, index) => (seat.gone ? [] : index));

export class Seats extends HTMLElement {
  /** Picks which of this device's seats is betting. @type {(seat: number) => void} */
  onpick = () => {};

  /** @param {Scene} scene @param {boolean} everyone Whether there is room to list a crowd. */
  show(scene, everyone) {
    const { table, you, play, stage, people, hand } = scene;
    const mine = held(you);
    const { at_once } = table.terms.traits;
    const all = seated(table).filter((seat) => seat < play.piles.length);
    const near = (/** @type {number} */ seat) =>
      !at_once || isHouse(table.seats[seat]) || mine.includes(seat);
    const crowd = all.length > CROWD && !everyone ? all.filter((seat) => !near(seat)) : [];
    const listed = [...all.filter(near), ...all.filter((seat) => !near(seat) && !crowd.includes(seat))];
    const ready = crowd.filter((seat) => play.ready.includes(seat)).length;
    const tiles = listed.map((seat) => facts(scene, seat));
    const pickable = at_once && mine.length > 1;
    this.dataset.count = String(Math.min(tiles.length + Math.sign(crowd.length), 9));
    redraw(this, [tiles, people, crowd.length, ready, stage, play.winners, pickable && hand?.seat], () => [
      tiles.map((tile) => {
        const own = pickable && mine.includes(tile.seat);
        const props = own
          ? { onclick: () => this.onpick(tile.seat), "aria-pressed": String(tile.seat === hand?.seat) }
          : {};
        return h(
          own ? "button.seat" : "div.seat",
          { ...props, "data-seat": tile.seat, "data-turn": tile.turn, "data-away": !!tile.note },
          parts(people[tile.seat], tile),
        );
      }),
      crowd.length > 0 &&
        h(
          "div.seat",
          { "data-seat": -1 },
          icon("people"),
          h("bdi", {}, t("{count} others", { count: crowd.length })),
          h("small.figures", {}, stage === "live" && !play.winners && t("{count} ready", { count: ready })),
        ),
    ]);
  }
}

/** @param {Scene} scene @param {number} seat */
function facts({ table, play, stage }, seat) {
  const { away, stand_in } = table.seats[seat];
  const paid = stage !== "rolling" && stage !== "landed" && stage !== "paying";
  const throwing = stage === "live" && table.phase === "throwing";
  return {
    seat,
    pile: play.piles[seat],
    gain: paid ? play.card?.lines.find((line) => line.seat === seat)?.gain : undefined,
    deals: seat === play.dealer && !play.winners,
    turn: throwing ? seat === play.dealer : play.staking.includes(seat) && !table.terms.traits.at_once,
    ready: play.ready.includes(seat),
    note: stand_in ? t("bot plays") : away ? t("away") : "",
  };
}

/** @param {Who} who @param {ReturnType<typeof facts>} tile */
function parts(who, tile) {
  /** @param {string} kind @param {string} name @param {string} label */
  const badge = (kind, name, label) =>
    h(`span.badge.${kind}`, { role: "img", "aria-label": label, title: label }, icon(name));
  const aside = tile.note ? h("small", {}, tile.note) : !!tile.gain && !isLong(tile.pile) && gain(tile.gain);
  return [
    chip(who),
    h("bdi", {}, who.name),
    h("span.figures", {}, h("b.pile", { "data-long": isLong(tile.pile) }, n(tile.pile)), aside),
    tile.deals && badge("deals", "die", t("Throws the dice")),
    tile.ready && badge("ready", "check", t("Has finished staking")),
  ];
}

customElements.define("lb-seats", Seats);
