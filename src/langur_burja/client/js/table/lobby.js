// Before the game: the invitation, the seats as they fill, and the settings.

import { closeDialog, openDialog } from "../dialogs/dialog.js";
import { invitation } from "../dialogs/invite.js";
import { hostSwitches, nameEntry, peopleList, seating } from "../dialogs/people.js";
import { tableUrl } from "../host.js";
import { $, button, fill, h, link, redraw, set, toast } from "../lib/dom.js";
import { reason, t } from "../lib/words.js";
import { fillSetup, readSetup, watchSetup } from "../parts/setup-form.js";
import { seated } from "./seats.js";
import { gameName, settingsList, setupOf } from "./settings.js";

export class Lobby extends HTMLElement {
  /** @param {View} view @param {Send} send */
  show(view, send) {
    const { table, you } = view;
    if (!this.firstChild) {
      const part = (/** @type {string} */ name, /** @type {Child} */ content) =>
        h(`section.paper.${name}`, {}, content);
      fill(
        this,
        part("sit", []),
        part("invitation", invitation(table.id)),
        part("seating", []),
        part("rules", []),
        h("div.go"),
      );
    }
    const [count, unseated] = [seated(table).length, !you.hands.length];
    set(this, "data-guest", !you.host && you.cannot_sit !== "screen");
    $(".sit", this).hidden = !unseated;
    // Whoever has yet to sit must not be told to wait.
    $(".go", this).hidden = unseated && !you.host && !you.cannot_sit;
    redraw($(".sit", this), [unseated, you.cannot_sit], () => {
      if (!unseated) return [];
      if (you.cannot_sit)
        return h(
          "p",
          {},
          you.cannot_sit === "table-locked"
            ? t("The host has locked this table. You can watch.")
            : t("Every seat is taken. You can watch."),
        );
      return [h("h2", {}, t("Take a seat")), nameEntry(t("Sit"), (name) => send({ type: "sit", name }))];
    });
    const free = table.terms.seats - count;
    redraw($(".seating", this), [seating(view), free], () => [
      h("h2", {}, t("Seats"), h("small", {}, t("{count} free", { count: free }))),
      peopleList(view, send),
      hostSwitches(view, send),
    ]);
    redraw($(".rules", this), [setupOf(view), you.host], () => [
      h("h2", {}, gameName(table)),
      you.host && button(t("Change the game or its settings"), () => editSetup(table, send)),
      settingsList(table),
      link(t("Big screen"), tableUrl(table.id, "screen")),
    ]);
    redraw($(".go", this), [you.host, count > 1], () => {
      if (!you.host) return h("p", {}, t("Waiting for the host to start"));
      return button(t("Start"), () => send({ type: "start" }), count > 1 ? ".primary" : ".primary.quiet");
    });
  }
}

/** @param {Table} table @param {Send} send */
function editSetup(table, send) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      send({ type: "configure", setup: readSetup(form) });
      closeDialog();
    } catch (error) {
      toast(reason(error));
    }
  };
  const submit = h(
    "div.submit",
    {},
    h("p.verdict", { role: "status" }),
    h("button.button.primary", {}, t("Save")),
  );
  const form = h("form.setup", { onsubmit }, $("#setup-fields").content.cloneNode(true), submit);
  // Coming from the House game, the match should have room for everyone.
  form.players.value = [...form.players].pop().value;
  fillSetup(form, table);
  watchSetup(form);
  openDialog({ title: t("The settings"), draw: () => form });
}

customElements.define("lb-lobby", Lobby);
