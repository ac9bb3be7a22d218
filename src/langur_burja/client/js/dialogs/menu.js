// The table's menu.

import { ask, pageUrl, tableUrl } from "../host.js";
import { button, fill, h, link } from "../lib/dom.js";
import { device } from "../lib/storage.js";
import { reason, t } from "../lib/words.js";
import { ledgerView } from "../parts/card.js";
import { peopleOf } from "../parts/names.js";
import { gameName, settingsList, setupOf } from "../table/settings.js";
import { soundIsOn } from "../throw/sound.js";
import { askFirst, openDialog } from "./dialog.js";
import { diceCheck } from "./dice-check.js";
import { toggle } from "./fields.js";
import { invitation } from "./invite.js";
import { hostSwitches, peopleList, seating } from "./people.js";

/** @param {Send} send @param {() => Verdict} verdict @param {boolean} bigScreen */
export function openMenu(send, verdict, bigScreen) {
  /** @param {import("./dialog.js").Dialog} content */
  const item = (content) => button(content.title, () => openDialog(content));
  const end = () =>
    askFirst(t("End the game"), t("Bets on the cloth are handed back, and the ledger closes."), () =>
      send({ type: "end" }),
    );
  const draw = (/** @type {View} */ { table, you }) => [
    h(
      "div.buttons.two",
      {},
      item({
        title: t("The settings"),
        draw: (view) => [h("h3", {}, gameName(view.table)), settingsList(view.table)],
        watches: setupOf,
      }),
      item({
        title: t("Players"),
        draw: (view) => [peopleList(view, send), hostSwitches(view, send)],
        watches: seating,
      }),
      item({ title: t("Invite"), draw: () => invitation(table.id) }),
      bigScreen
        ? link(t("Back to the table"), tableUrl(table.id))
        : link(t("Big screen"), tableUrl(table.id, "screen")),
      table.play && [
        table.terms.traits.has_house &&
          item({ title: t("The ledger"), draw: ledger, watches: (view) => view.table.play?.piles }),
        link(t("The record"), tableUrl(table.id, "record")),
        !table.real_dice &&
          item({
            title: t("Dice check"),
            draw: (view) => diceCheck(view, verdict()),
            watches: ({ table }) => [table.play?.seal, table.play?.words],
          }),
      ],
      link(
        t("How to play"),
        pageUrl("how-to-play", table.terms.traits.has_house ? `#${table.settings.game}` : ""),
      ),
      you.host &&
        table.terms.traits.open_seats &&
        table.play &&
        table.phase !== "over" &&
        button(t("End the game"), end),
    ),
    toggle(t("Sound"), soundIsOn(), (on) => device.set("sound", on)),
  ];
  openDialog({
    title: t("Menu"),
    draw,
    watches: ({ table, you }) => [table.game, table.phase === "over", you.host],
  });
}

/** @param {View} view */
function ledger(view) {
  const box = h("div");
  ask(`tables/${view.table.id}/ledger`).then(
    (found) => fill(box, ledgerView(found, peopleOf(view))),
    (error) => fill(box, h("p", {}, reason(error))),
  );
  return box;
}
