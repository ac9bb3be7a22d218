// Asking for a name: to sit, to rename, or to talk and wait as a watcher.

import { button, h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { held, named, peopleOf } from "../parts/names.js";
import { choice, closeDialog, closeLater, openDialog } from "./dialog.js";
import { nameEntry } from "./fields.js";

/** @param {string} title @param {string} verb @param {(name: string, confirmed: () => void) => void} submit @param {string} [name] @param {Child} [more] */
function askName(title, verb, submit, name, more) {
  const form = nameEntry(
    verb,
    (typed) => (typed.trim() === name ? closeDialog() : submit(typed, closeLater())),
    name,
  );
  openDialog({ title, draw: () => [form, more] });
}

/** @param {Send} send @param {View} [view] With it, someone who sits here already can say so. */
export function askToSit(send, view) {
  askName(
    t("Take a seat"),
    t("Sit"),
    (name, confirmed) => send({ type: "sit", name }, confirmed),
    undefined,
    view && mySeatButton(view, send),
  );
}

/** Another person at this device. @param {Send} send */
export const addPlayer = (send) =>
  askName(t("Add a player"), t("Add"), (name, confirmed) => send({ type: "sit", name }, confirmed), "");

/** @param {View} view @param {Seat} seat @param {Send} send */
export function askForName(view, seat, send) {
  askName(
    seat.name ? t("Change the name") : t("What is your name?"),
    t("Save"),
    (name, confirmed) => send({ type: "rename", ...aimedAt(view, seat), name }, confirmed),
    seat.name,
  );
}

/** For a watcher. @param {View} view @param {Send} send */
export function askForNextGame(view, send) {
  const again = () => send({ type: "again", game: view.table.game });
  if (guestName(view)) return again();
  /** @param {string} name @param {() => void} confirmed */
  const introduce = (name, confirmed) =>
    send({ type: "introduce", name }, () => {
      confirmed();
      again();
    });
  askName(t("Join the next game"), t("Join"), introduce, undefined, mySeatButton(view, send));
}

/** @param {View} view */
const guestName = ({ table, you }) => table.guests.find(({ id }) => id === you.guest)?.name;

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
    const request = (/** @type {Seat} */ seat) =>
      choice(named(people[aimedAt(now, seat).seat]), () =>
        send({ type: "request-seat", ...aimedAt(now, seat) }),
      );
    return [
      h("p", {}, t("Which is yours? The host will be asked.")),
      h("div.buttons", {}, theirs(now).map(request)),
    ];
  };
  const open = () =>
    openDialog({ title: t("That is my seat"), draw, watches: (now) => theirs(now).map(({ id }) => id) });
  return theirs(view).length > 0 && button(t("I already have a seat here"), open);
}
