// The names and settings that this device remembers for the next evening.

import { device } from "../lib/storage.js";

/** @typedef {{ names: string[], fields: [string, string][] }} Family */

/** @returns {Family} */
export const recallFamily = () => device.get("family", { names: [""], fields: [] });

/** @param {Family} family */
export const rememberFamily = (family) => device.set("family", family);

/** A name that is put right at the cloth stays right. @param {Seat[]} before @param {Seat[]} seats */
export function followRenames(before, seats) {
  for (const { id, name, number } of before) {
    const renamed = seats.find((seat) => seat.id === id && seat.name !== name);
    if (!renamed || !name) continue;
    const family = recallFamily();
    const namesakes = family.names.flatMap((typed, row) => (typed.trim() === name ? row : []));
    const row = namesakes[number - 1];
    if (row === undefined) continue;
    family.names[row] = renamed.name;
    rememberFamily(family);
  }
}
