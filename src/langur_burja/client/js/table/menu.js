// The menu, and the sheets that belong to play: earlier throws, the seal, typed amounts and real dice.

import { ask, reason } from "../api.js";
import { cardView, face, facesRow, ledgerView, mark } from "../card.js";
import { button, fill, grid, h, link, picture, toast } from "../dom.js";
import { device } from "../memory.js";
import { named } from "../names.js";
import { panels, readWhole, t } from "../words.js";
import { invitation } from "./invite.js";
import { hostSwitches, peopleList, peopleOf, seating } from "./people.js";
import { askFirst, closeSheet, entry, openSheet, toggle } from "./sheet.js";
import { soundIsOn } from "./sound.js";
import { gameName, settingsList, setupOf } from "./terms.js";

/** @param {Send} send @param {() => Verdict} verdict @param {boolean} bigScreen */
export function openMenu(send, verdict, bigScreen) {
  /** @param {import("./sheet.js").Sheet} sheet */
  const item = (sheet) => button(sheet.title, () => openSheet(sheet));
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
        ? link(t("Back to the table"), `/t/${table.id}`)
        : link(t("Big screen"), `/t/${table.id}/screen`),
      table.play && [
        table.terms.banked &&
          item({ title: t("The ledger"), draw: ledger, watches: (view) => view.table.play?.piles }),
        link(t("The record"), `/t/${table.id}/record`),
        !table.real_dice &&
          item({
            title: t("Dice check"),
            draw: (view) => seal(view, verdict()),
            watches: ({ table }) => [table.play?.seal, table.play?.words],
          }),
      ],
      link(t("How to play"), `/how-to-play${table.terms.banked ? "#house" : ""}`),
      you.host &&
        table.terms.banked &&
        table.play &&
        table.phase !== "over" &&
        button(t("End the game"), end),
    ),
    toggle(t("Sound"), soundIsOn(), (on) => device.set("sound", on)),
  ];
  openSheet({
    title: t("Menu"),
    draw,
    watches: ({ table, you }) => [table.game, table.phase === "over", you.host],
  });
}

/** @param {View} view */
function ledger(view) {
  const box = h("div");
  ask(`/api/tables/${view.table.id}/ledger`).then(
    (found) => fill(box, ledgerView(found, peopleOf(view))),
    (error) => fill(box, h("p", {}, reason(error))),
  );
  return box;
}

/** @param {View} view @param {Verdict} verdict */
function seal(view, verdict) {
  const { play } = view.table;
  const people = peopleOf(view);
  const words = (/** @type {Word[]} */ spoken) =>
    spoken.length > 0 &&
    grid(
      [t("Player"), t("Word")],
      spoken.map(({ seat, word }) => [named(people[seat]), h("code", {}, word)]),
    );
  const fact = (/** @type {string} */ name, /** @type {string} */ hex) =>
    h("p", {}, name, h("code", {}, hex));
  return [
    play?.seal && [
      h("h3", {}, t("This round")),
      fact(t("The hash of its secret"), play.seal),
      words(play.words),
    ],
    play?.proof && [
      h("h3", {}, t("The last throw")),
      mark(verdict),
      fact(t("The hash of its secret"), play.proof.hash),
      fact(t("The secret"), play.proof.secret),
      words(play.proof.words),
    ],
    link(t("Are the dice fair?"), "/how-to-play#dice"),
  ];
}

/** The latest card again, and the throws before it. @param {() => Verdict} verdict */
export function openThrows(verdict) {
  const draw = (/** @type {View} */ view) => {
    const { play, cloth, terms, id } = view.table;
    if (!play?.card) return [];
    const { round } = play.card;
    const earlier = play.throws.slice(0, -1).reverse();
    const mine = view.you.hands.map(({ seat }) => seat);
    return [
      cardView(play.card, {
        cloth,
        people: peopleOf(view),
        verdict: verdict(),
        mine,
        itemised: terms.banked,
      }),
      h(
        "ul.earlier",
        {},
        earlier.map((faces, back) =>
          h("li", {}, t("Round {round}", { round: round - back - 1 }), facesRow(cloth, faces)),
        ),
      ),
      link(t("Step through every round"), `/t/${id}/record`),
    ];
  };
  openSheet({ title: t("Earlier throws"), draw, watches: ({ table }) => table.play?.card });
}

/** @param {(amount: number) => void} pick */
export function askAmount(pick) {
  const submit = (/** @type {string} */ text) => {
    const amount = readWhole(text);
    if (!(amount > 0)) return toast(t("Type a whole number, from 1 up."));
    closeSheet();
    pick(amount);
  };
  const field = entry(t("Amount"), t("Pick"), submit, {
    inputmode: "numeric",
    maxlength: 12,
    autofocus: true,
  });
  openSheet({
    title: t("Type an amount"),
    draw: () => [field, h("p", {}, t("Then tap a symbol to lay it."))],
  });
}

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
      closeSheet();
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
  openSheet({
    title: t("Enter the dice"),
    draw: () => [row, h("div.keys", {}, keys), h("div.row", {}, undo, pay)],
  });
}
