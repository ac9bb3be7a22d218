// Entering what real dice show.

import { button, fill, h, picture } from "../lib/dom.js";
import { panels, t } from "../lib/words.js";
import { face } from "../parts/card.js";
import { closeDialog, openDialog } from "./dialog.js";

/** The House taps in what the real dice show, and confirms it. @param {Table} table @param {(faces: SymbolId[]) => void} confirm */
export function askFaces({ cloth, terms }, confirm) {
  const dice = terms.payout.length - 1;
  /** @type {SymbolId[]} */
  const faces = [];
  const row = h("div.faces.entered", { role: "status" });
  const undo = button(t("Undo"), () => change(() => faces.pop()));
  const pay = button(
    t("Confirm and pay"),
    () => {
      closeDialog();
      confirm(faces);
    },
    ".primary",
  );
  const keys = panels(cloth).map(({ symbol, picture: drawing, name }) =>
    h(
      "button.button",
      { onclick: () => change(() => faces.length < dice && faces.push(symbol)), "data-symbol": symbol },
      picture(drawing),
      name,
    ),
  );
  /** @param {() => unknown} edit */
  function change(edit) {
    edit();
    const count = h("span.unseen", {}, t("{count} of {dice} dice", { count: faces.length, dice }));
    fill(
      row,
      Array.from({ length: dice }, (_, i) => (faces[i] ? face(cloth, faces[i]) : h("span.face"))),
      count,
    );
    undo.disabled = !faces.length;
    pay.disabled = faces.length < dice;
  }
  change(() => {});
  openDialog({
    title: t("Enter the dice"),
    draw: () => [row, h("div.keys", {}, keys), h("div.row", {}, undo, pay)],
  });
}
