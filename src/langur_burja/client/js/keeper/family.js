// The names and settings that this device remembers for the next evening.

import { device } from "../lib/storage.js";

/**
 * Once they have started a table, `rows` has the row in `names` of each person, in the order that they sat.
 * @typedef {{ names: string[], fields: [string, string][], started?: { table: string, rows: number[] } }} Family
 */

/** @returns {Family} */
export const recallFamily = () => device.get("family", { names: [""], fields: [] });

/** @param {Family} family */
export const rememberFamily = (family) => device.set("family", family);

/** A name that is put right at the cloth stays right. @param {Table} table */
export function followNames({ id, seats }) {
  const family = recallFamily();
  if (family.started?.table !== id) return;
  for (const [place, row] of family.started.rows.entries()) {
    // A table numbers its people from 1.
    const name = seats.find((seat) => seat.id === place + 1)?.name;
    if (!name || name === family.names[row]) continue;
    family.names[row] = name;
    rememberFamily(family);
  }
}
