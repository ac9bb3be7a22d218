// The list of who is at the table, and what may be done for each seat.

import { button, h, icon } from "../dom.js";
import { device } from "../memory.js";
import { named, people } from "../names.js";
import { t } from "../words.js";
import { invitation } from "./invite.js";
import { randomHex } from "./line.js";
import { seated } from "./seats.js";
import { askFirst, closeSheet, entry, openSheet, toggle } from "./sheet.js";

/** @param {View} view */
export const peopleOf = ({ table, you }) =>
  people(
    table.seats,
    you.hands.map(({ seat }) => seat),
    table.terms.banked,
  );

/** What `peopleList` and `hostSwitches` depend on. @param {View} view */
export const seating = ({ table, you }) => [
  table.seats,
  table.switches,
  table.phase === "lobby",
  table.terms.banked,
  you.host,
  you.cannot_sit,
  you.hands.map(({ seat }) => seat),
];

/** @param {string} verb @param {(name: string) => void} submit @param {string} [name] */
export function nameEntry(verb, submit, name = device.get("name", "")) {
  const remember = (/** @type {string} */ typed) => {
    device.set("name", typed);
    closeSheet();
    submit(typed);
  };
  return entry(t("Your name"), verb, remember, { value: name, autocomplete: "given-name", autofocus: true });
}

/** @param {Send} send @param {string} [name] */
export function askToSit(send, name) {
  openSheet({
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
    const mine = you.hands.some((hand) => hand.seat === index);
    const notes = [
      table.terms.banked && index === 0 && (seat.bot ? t("the computer") : t("the House")),
      seat.bot && !(table.terms.banked && index === 0) && t("bot"),
      seat.host && t("host"),
      mine && t("this device"),
      seat.away && t("away"),
      seat.stand_in && t("bot plays"),
    ];
    const onclick = () =>
      openSheet({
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
      !table.terms.banked && one("hints", t("Allow hints between people")),
    ]
  );
}

/** @param {View} view @param {number} seat @param {Send} send */
function seatActions(view, seat, send) {
  const { table, you } = view;
  const { name, bot, stand_in, gone } = table.seats[seat] ?? { gone: true };
  if (gone) return [];
  const mine = you.hands.some((hand) => hand.seat === seat);
  const [lobby, playing] = [table.phase === "lobby", table.phase === "staking" || table.phase === "throwing"];
  const isHouse = table.terms.banked && seat === 0;
  const empty =
    playing && table.terms.banked && !isHouse && (table.play?.piles[seat] ?? 0) < table.settings.least;
  const command = (/** @type {string} */ label, /** @type {Command} */ what) =>
    button(label, () => {
      closeSheet();
      send(what);
    });
  const final = (/** @type {string} */ label, /** @type {string} */ question, /** @type {string} */ type) =>
    button(label, () => askFirst(label, question, () => send({ type, seat })));
  const rename = () =>
    openSheet({
      title: t("Change the name"),
      draw: () => nameEntry(t("Save"), (typed) => send({ type: "rename", seat, name: typed }), name),
    });
  function offer() {
    const key = randomHex(16);
    send({ type: "offer", seat, key });
    openSheet({ title: t("Move to another phone"), draw: () => invitation(table.id, key) });
  }
  const removable = you.host && !mine && !(bot && (isHouse || (playing && !table.terms.banked)));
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
      table.terms.banked &&
      !bot &&
      !isHouse &&
      command(t("Make them the House"), { type: "bank", seat }),
    you.host && lobby && isHouse && !bot && command(t("Let the computer be the House"), { type: "bank" }),
    mine && final(t("Leave the table"), t("You will give up this seat."), "leave"),
    removable &&
      (bot
        ? command(t("Remove"), { type: "remove", seat })
        : final(t("Remove"), t("They will not be able to play or watch here again."), "remove")),
  ];
}
