// The one dialog. What it shows is drawn again whenever that part of the table changes.

import { $, fill, h, redraw } from "../lib/dom.js";

/** @typedef {{ title: string, draw: (view: View) => Child, watches?: (view: View) => unknown }} Dialog */

const dialog = $("#dialog");
/** @type {Dialog | undefined} */
let open;
/** @type {View} */
let latest;
let opened = 0;

$("header button", dialog).onclick = closeDialog;
dialog.addEventListener("click", (/** @type {MouseEvent} */ { target, clientX, clientY }) => {
  const { top, bottom, left, right } = dialog.getBoundingClientRect();
  if (target === dialog && (clientY < top || clientY > bottom || clientX < left || clientX > right))
    closeDialog();
});
dialog.addEventListener("close", () => document.body.append($("#toasts")));

export function closeDialog() {
  dialog.close();
}

/** @param {Dialog} content */
export function openDialog(content) {
  open = content;
  opened++;
  fill($("h2", dialog), content.title);
  if (!dialog.open) dialog.showModal();
  updateDialog(latest);
  dialog.scrollTop = 0;
  ($("[autofocus]", dialog) ?? $("header button", dialog)).focus();
}

/** @param {View} view */
export function updateDialog(view) {
  latest = view;
  const content = open;
  if (content && dialog.open)
    redraw($(".body", dialog), [opened, content.watches?.(view)], () => content.draw(view));
}

/** Ask before something that cannot be undone. @param {string} title @param {string} question @param {() => void} yes */
export function askFirst(title, question, yes) {
  const onclick = () => {
    closeDialog();
    yes();
  };
  openDialog({ title, draw: () => [h("p", {}, question), h("button.button.primary", { onclick }, title)] });
}
