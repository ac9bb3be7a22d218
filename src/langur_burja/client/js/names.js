// What each seat is called on this page.

import { h } from "./dom.js";
import { n, t } from "./words.js";

// Nepal's own animals, each with a different first letter in both scripts.
const BOTS = [t("Danphe"), t("Habre"), t("Gaida"), t("Mayur"), t("Chauri"), t("Suga")];

// A whole letter: with its vowel signs, its conjuncts, or the parts of one emoji.
const LETTER = /^(?:\p{RI}{2}|.)(?:\u094d\p{L}|\u200d.|\p{M}|\p{Emoji_Modifier})*/u;

/** @param {Seat[]} seats @param {number[]} mine @param {boolean} banked @returns {Who[]} */
export function people(seats, mine, banked) {
  const unnamedBots = seats.filter((seat, index) => seat.bot && !seat.name && !(banked && index === 0));
  /** @type {Record<string, number>} */
  const taken = {};
  return seats.map((seat, index) => {
    const you = mine.length === 1 && mine[0] === index;
    const bot = unnamedBots.indexOf(seat);
    let name = t("Player {number}", { number: banked ? index : index + 1 });
    if (seat.name) name = numbered(seat.name, seat.number);
    else if (bot >= 0) name = numbered(BOTS[bot % BOTS.length], Math.floor(bot / BOTS.length) + 1);
    else if (banked && index === 0) name = t("House");
    else if (you) name = t("You");
    const letter = (LETTER.exec(name)?.[0] ?? "").toUpperCase();
    taken[letter] = (taken[letter] ?? 0) + (seat.gone || (banked && index === 0) ? 0 : 1);
    return { seat: index, name, you, initial: taken[letter] > 1 ? letter + n(taken[letter]) : letter };
  });
}

/** @param {string} name @param {number} number */
const numbered = (name, number) => (number > 1 ? `${name} (${n(number)})` : name);

/** A chip in the seat's colour. The style sheet draws its initial. @param {Who} who @returns {HTMLElement} */
export const chip = (who) =>
  h("span.chip", {
    "data-colour": who.seat < 0 ? "crowd" : who.seat % 6,
    "data-initial": who.initial,
    "data-long": who.initial.length > 2,
    "aria-hidden": true,
  });

/** @param {Who} who */
export const named = (who) => h("span.who", {}, chip(who), h("bdi", {}, who.name));
