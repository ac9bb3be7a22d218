// Asking for a name: to sit, to rename, or to talk and wait as a watcher.

import { button, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { held, named, nameOf, peopleOf } from "../parts/names.js";
import { closeDialog, openDialog } from "./dialog.js";
import { nameEntry } from "./fields.js";

/** It stays open until the table has the name, so that one that is refused is not lost. @param {string} title @param {string} verb @param {(name: string) => void} submit @param {string} [name] @param {Child} [more] */
function askName(title, verb, submit, name, more) {
  const people = (/** @type {View} */ { table, you }) =>
    JSON.stringify([
      table.seats.filter((_, index) => you.host || held(you).includes(index)).map(nameOf),
      you.hands.length,
      table.guests.find(({ id }) => id === you.guest)?.name,
    ]);
  let [known, sent] = ["", ""];
  const form = nameEntry(
    verb,
    (typed) => {
      if (typed.trim() === name) return closeDialog();
      sent = known;
      submit(typed);
    },
    name,
  );
  const watches = (/** @type {View} */ view) => {
    known = people(view);
    if (sent && sent !== known) closeDialog();
  };
  openDialog({ title, draw: () => [form, more], watches });
}

/** @param {Send} send @param {View} [view] With it, someone who sits here already can say so. */
export function askToSit(send, view) {
  askName(
    t("Take a seat"),
    t("Sit"),
    (name) => send({ type: "sit", name }),
    undefined,
    view && mySeatButton(view, send),
  );
}

/** Another person at this device. @param {Send} send */
export const addPlayer = (send) =>
  askName(t("Add a player"), t("Add"), (name) => send({ type: "sit", name }), "");

/** @param {View} view @param {Seat} seat @param {Send} send */
export function askForName(view, seat, send) {
  const rename = (/** @type {string} */ name) => send({ type: "rename", ...aimedAt(view, seat), name });
  askName(seat.name ? t("Change the name") : t("What is your name?"), t("Save"), rename, seat.name);
}

/** For a watcher. @param {View} view @param {Send} send */
export function askForNextGame(view, send) {
  const again = () => send({ type: "again", game: view.table.game });
  if (guestName(view)) return again();
  const introduce = (/** @type {string} */ name) => {
    send({ type: "introduce", name });
    again();
  };
  askName(t("Join the next game"), t("Join"), introduce, undefined, mySeatButton(view, send));
}

/** @param {View} view */
export const guestName = ({ table, you }) => table.guests.find(({ id }) => id === you.guest)?.name;

/** A command with these reaches that person, or nobody. @param {View} view @param {Seat} seat */
export const aimedAt = ({ table }, { id }) => ({
  seat: table.seats.findIndex((seat) => seat.id === id),
  person: id,
});

/** For someone who has come back in another browser. @param {View} view @param {Send} send */
export function mySeatButton(view, send) {
  const theirs = (/** @type {View} */ { table, you }) =>
    table.seats.filter((seat, index) => !seat.gone && (!seat.bot || seat.left) && !held(you).includes(index));
  const draw = (/** @type {View} */ now) => {
    const people = peopleOf(now);
    const choice = (/** @type {Seat} */ seat) =>
      button(named(people[aimedAt(now, seat).seat]), () => {
        closeDialog();
        send({ type: "request-seat", ...aimedAt(now, seat) });
      });
    return [
      h("p", {}, t("Which is yours? The host will be asked.")),
      h("div.buttons", {}, theirs(now).map(choice)),
    ];
  };
  const open = () =>
    openDialog({ title: t("That is my seat"), draw, watches: (now) => theirs(now).map(({ id }) => id) });
  return theirs(view).length > 0 && button(t("I already have a seat here"), open);
}
