// Typing an amount that no chip has.

import { h, toast } from "../lib/dom.js";
import { readWhole, t } from "../lib/words.js";
import { closeDialog, openDialog } from "./dialog.js";
import { entry } from "./fields.js";

/** @param {(amount: number) => void} pick */
export function askAmount(pick) {
  const submit = (/** @type {string} */ text) => {
    const amount = readWhole(text);
    if (!(amount > 0)) return toast(t("Type a whole number, from 1 up."));
    closeDialog();
    pick(amount);
  };
  const field = entry(t("Amount"), t("Pick"), submit, {
    inputmode: "numeric",
    maxlength: 12,
    autofocus: true,
  });
  openDialog({
    title: t("Type an amount"),
    draw: () => [field, h("p", {}, t("Then tap a symbol to lay it."))],
  });
}
