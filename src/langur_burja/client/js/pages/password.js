// Asking for the password, on a server that opens tables only for those who know it.

import { ask } from "../host.js";
import { $, h, icon } from "../lib/dom.js";
import { reason, t } from "../lib/words.js";

/** Make a request, and again once the password is given, if it needs one. @template T @param {() => Promise<T>} request */
export async function withPassword(request) {
  try {
    return await request();
  } catch (error) {
    if (/** @type {{ code?: string }} */ (error).code !== "password-needed" || !(await prompted()))
      throw error;
    return request();
  }
}

/** @returns {Promise<boolean>} Whether the right one was given before the dialog closed. */
function prompted() {
  const input = h("input", {
    type: "password",
    "aria-label": t("Password"),
    placeholder: t("Password"),
    autocomplete: "current-password",
    maxlength: 200,
    required: true,
    autofocus: true,
  });
  const note = h(
    "p",
    { "aria-live": "polite" },
    t("Ask whoever runs this server. Joining a table needs no password."),
  );
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      await ask("password", { password: input.value });
      dialog.close("admitted");
    } catch (error) {
      note.replaceChildren(h("strong", {}, reason(error)));
      input.select();
    }
  };
  const dialog = h(
    "dialog.paper",
    { id: "dialog", "aria-labelledby": "password-title" },
    h(
      "header",
      {},
      h("h2", { id: "password-title" }, t("Password for new tables")),
      h("button.tool", { "aria-label": t("Close"), onclick: () => dialog.close() }, icon("close")),
    ),
    h("div.body", {}, h("form.entry", { onsubmit }, input, h("button.button.primary", {}, t("Open"))), note),
  );
  document.body.prepend(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      document.body.append($("#toasts"));
      dialog.remove();
      resolve(dialog.returnValue === "admitted");
    }),
  );
}
