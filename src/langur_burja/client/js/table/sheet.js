// The one dialog. What it shows is drawn again whenever that part of the table changes.

import { $, fill, h, redraw } from "../dom.js";

/** @typedef {{ title: string, draw: (view: View) => Child, watches?: (view: View) => unknown }} Sheet */

const dialog = $("#sheet");
/** @type {Sheet | undefined} */
let open;
/** @type {View} */
let latest;
let opened = 0;

$("header button", dialog).onclick = closeSheet;
dialog.addEventListener("click", (/** @type {MouseEvent} */ { target, clientX, clientY }) => {
  const { top, bottom, left, right } = dialog.getBoundingClientRect();
  if (target === dialog && (clientY < top || clientY > bottom || clientX < left || clientX > right))
    closeSheet();
});
dialog.addEventListener("close", () => document.body.append($("#toasts")));

export function closeSheet() {
  dialog.close();
}

/** @param {Sheet} sheet */
export function openSheet(sheet) {
  open = sheet;
  opened++;
  fill($("h2", dialog), sheet.title);
  if (!dialog.open) dialog.showModal();
  updateSheet(latest);
  dialog.scrollTop = 0;
  ($("[autofocus]", dialog) ?? $("header button", dialog)).focus();
}

/** @param {View} view */
export function updateSheet(view) {
  latest = view;
  const sheet = open;
  if (sheet && dialog.open)
    redraw($(".body", dialog), [opened, sheet.watches?.(view)], () => sheet.draw(view));
}

/**
 * One line to type and a button.
 * @param {string} label @param {string} verb @param {(text: string, input: HTMLInputElement) => void} submit @param {Record<string, unknown>} [props]
 */
export function entry(label, verb, submit, props = {}) {
  const input = h("input", {
    "aria-label": label,
    placeholder: label,
    required: true,
    autocomplete: "off",
    ...props,
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    submit(input.value, input);
  };
  return h("form.entry", { onsubmit }, input, h("button.button.primary", {}, verb));
}

/** @param {string} label @param {boolean} on @param {(on: boolean) => void} flip */
export function toggle(label, on, flip) {
  const box = h("input", {
    type: "checkbox",
    role: "switch",
    checked: on,
    onchange: () => flip(box.checked),
  });
  return h("label.toggle", {}, label, box);
}

/** Ask before something that cannot be undone. @param {string} title @param {string} question @param {() => void} yes */
export function askFirst(title, question, yes) {
  const onclick = () => {
    closeSheet();
    yes();
  };
  openSheet({ title, draw: () => [h("p", {}, question), h("button.button.primary", { onclick }, title)] });
}
