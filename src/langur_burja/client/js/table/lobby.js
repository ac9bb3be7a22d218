// Before the game: the invitation, the seats as they fill, and the settings.

import { reason } from "../api.js";
import { $, button, fill, h, link, redraw, set, toast } from "../dom.js";
import { fillSetup, readSetup, watchSetup } from "../setup-form.js";
import { t } from "../words.js";
import { invitation } from "./invite.js";
import { hostSwitches, nameEntry, peopleList, seating } from "./people.js";
import { seated } from "./seats.js";
import { closeSheet, openSheet } from "./sheet.js";
import { gameName, settingsList, setupOf } from "./terms.js";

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
        part("door", invitation(table.id)),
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
      link(t("Big screen"), `/t/${table.id}/screen`),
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
      closeSheet();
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
  form.players.value = 6;
  fillSetup(form, table);
  watchSetup(form);
  openSheet({ title: t("The settings"), draw: () => form });
}

customElements.define("lb-lobby", Lobby);
