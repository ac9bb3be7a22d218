// The list of who is at the table, and what may be done for each seat.

import { button, h, icon } from "../lib/dom.js";
import { randomHex } from "../lib/hex.js";
import { device } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { held, isHouse, named, peopleOf } from "../parts/names.js";
import { seated } from "../table/seats.js";
import { askFirst, closeDialog, openDialog } from "./dialog.js";
import { entry, toggle } from "./fields.js";
import { invitation } from "./invite.js";

/** What `peopleList` and `hostSwitches` depend on. @param {View} view */
export const seating = ({ table, you }) => [
  table.seats,
  table.switches,
  table.phase === "lobby",
  table.terms.traits,
  you.host,
  you.cannot_sit,
  you.hands.map(({ seat }) => seat),
];

/** @param {string} verb @param {(name: string) => void} submit @param {string} [name] */
export function nameEntry(verb, submit, name = device.get("name", "")) {
  const remember = (/** @type {string} */ typed) => {
    device.set("name", typed);
    closeDialog();
    submit(typed);
  };
  return entry(t("Your name"), verb, remember, { value: name, autocomplete: "given-name", autofocus: true });
}

/** @param {Send} send @param {string} [name] */
export function askToSit(send, name) {
  openDialog({
    title: t("Take a seat"),
    draw: () => nameEntry(t("Sit"), (typed) => send({ type: "sit", name: typed }), name),
  });
}

/** @param {View} view @param {Send} send */
export function peopleList(view, send) {
  const { table, you } = view;
  const everyone = peopleOf(view);
  const rows = seated(table).map((index) => {
    const [seat, who] = [table.seats[index], everyone[index]];
    const mine = held(you).includes(index);
    const notes = [
      isHouse(seat) && (seat.bot ? t("the computer") : t("the House")),
      seat.bot && !isHouse(seat) && t("bot"),
      seat.host && t("host"),
      mine && t("this device"),
      seat.away && t("away"),
      seat.stand_in && t("bot plays"),
    ];
    const onclick = () =>
      openDialog({
        title: who.name,
        draw: (now) => h("div.buttons", {}, seatActions(now, index, send)),
        watches: seating,
      });
    const more =
      seatActions(view, index, send).some(Boolean) &&
      h("button.tool", { onclick, "aria-label": t("Options for {name}", { name: who.name }) }, icon("more"));
    return h("li", {}, named(who), h("small", {}, notes.filter(Boolean).join(" · ")), more);
  });
  const room = !you.cannot_sit;
  return [
    h("ul.people", {}, rows),
    h(
      "div.row",
      {},
      room && you.host && button(t("Add a bot"), () => send({ type: "add-bot" })),
      room && you.hands.length > 0 && button(t("Share this device"), () => askToSit(send, "")),
    ),
  ];
}

/** @param {View} view @param {Send} send */
export function hostSwitches({ table, you }, send) {
  /** @param {"locked" | "chat" | "hints"} name @param {string} label */
  const one = (name, label) =>
    toggle(label, table.switches[name], (on) => send({ type: "switch", [name]: on }));
  return (
    you.host && [
      one("locked", t("Lock the table")),
      one("chat", t("Allow chat")),
      table.terms.traits.coached && one("hints", t("Allow hints between people")),
    ]
  );
}

/** @param {View} view @param {number} seat @param {Send} send */
function seatActions(view, seat, send) {
  const { table, you } = view;
  const { name, bot, stand_in, gone } = table.seats[seat] ?? { gone: true };
  if (gone) return [];
  const mine = held(you).includes(seat);
  const [lobby, playing] = [table.phase === "lobby", table.phase === "staking" || table.phase === "throwing"];
  const [house, { has_house, open_seats }] = [isHouse(table.seats[seat]), table.terms.traits];
  const empty = playing && has_house && !house && (table.play?.piles[seat] ?? 0) < table.settings.least;
  const command = (/** @type {string} */ label, /** @type {Command} */ what) =>
    button(label, () => {
      closeDialog();
      send(what);
    });
  const final = (/** @type {string} */ label, /** @type {string} */ question, /** @type {string} */ type) =>
    button(label, () => askFirst(label, question, () => send({ type, seat })));
  const rename = () =>
    openDialog({
      title: t("Change the name"),
      draw: () => nameEntry(t("Save"), (typed) => send({ type: "rename", seat, name: typed }), name),
    });
  function offer() {
    const key = randomHex(16);
    send({ type: "offer", seat, key });
    openDialog({ title: t("Move to another phone"), draw: () => invitation(table.id, key) });
  }
  const removable = you.host && !mine && !(bot && (house || (playing && !open_seats)));
  return [
    you.host && empty && command(t("Top up the purse"), { type: "top-up", seat }),
    mine && button(t("Change the name"), rename),
    (mine || (you.host && (playing || !bot))) && button(t("Move to another phone"), offer),
    you.host &&
      playing &&
      !bot &&
      !mine &&
      !stand_in &&
      command(t("Let a bot play"), { type: "stand-in", seat }),
    you.host &&
      lobby &&
      has_house &&
      !bot &&
      !house &&
      command(t("Make them the House"), { type: "bank", seat }),
    you.host && lobby && house && !bot && command(t("Let the computer be the House"), { type: "bank" }),
    mine && final(t("Leave the table"), t("You will give up this seat."), "leave"),
    removable &&
      (bot
        ? command(t("Remove"), { type: "remove", seat })
        : final(t("Remove"), t("They will not be able to play or watch here again."), "remove")),
  ];
}
