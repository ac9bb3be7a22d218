// The throws so far, beside the cloth.

import { served } from "../host.js";
import { $, fill, h, set } from "../lib/dom.js";
import { face, gathered, mark } from "../parts/card.js";

const MOST_THROWS = 5;

/** The latest throws, newest first. One that is still rolling is not given away. @param {Scene} scene @param {Verdict} verdict */
export function drawThrows({ table: { cloth }, play, stage }, verdict) {
  const told = stage === "live" || stage === "catching-up" || stage === "card";
  const throws = play.throws.slice(0, told ? undefined : -1).reverse();
  const loud = served && verdict === "wrong" && stage !== "rolling";
  $("#throws").hidden = !throws.length && !loud;
  set($("#table"), "data-thrown", !!play.card);
  set($("#throws"), "data-wrong", loud);
  if (loud) return fill($("#throws"), mark(verdict));
  // A row is kept from one round to the next, for pictures are slow to make.
  const rows = new Map([...$("#throws").children].map((row) => [row.dataset.throw, row]));
  const wanted = throws.slice(0, MOST_THROWS).map((faces, back) => {
    const key = `${cloth}:${(play.card?.round ?? 0) - back - Number(!told)}:${faces}`;
    return (
      rows.get(key) ??
      h(
        "span",
        { "data-throw": key },
        gathered(cloth, faces).map((one) => face(cloth, one)),
      )
    );
  });
  for (const row of rows.values()) if (!wanted.includes(row)) row.remove();
  for (const [i, row] of wanted.entries())
    if (!row.isConnected) $("#throws").insertBefore(row, $("#throws").children[i] ?? null);
}
