// Choosing the picture of a seat.

import { h } from "../lib/dom.js";
import { labels, t } from "../lib/words.js";
import { chip, peopleOf } from "../parts/names.js";
import { closeThen, openDialog } from "./dialog.js";

/** @param {View} view @param {number} seat @param {Send} send */
export function openPictures(view, seat, send) {
  const who = peopleOf(view)[seat];
  const taken = new Set(view.table.seats.flatMap(({ gone, picture }) => (gone ? [] : String(picture))));
  const anyFree = taken.size < Object.keys(labels.pictures).length;
  const choice = (/** @type {string[]} */ [picture, title]) => {
    const onclick = closeThen(() =>
      send({ type: "choose-picture", seat, person: view.table.seats[seat].id, picture }),
    );
    const disabled = anyFree && taken.has(picture) && picture !== who.picture;
    return h(
      "button",
      { onclick, disabled, "aria-pressed": String(picture === who.picture), "data-picture": picture },
      chip({ ...who, picture }),
      title,
    );
  };
  openDialog({
    title: t("Choose your picture"),
    draw: () => h("div.pictures", {}, Object.entries(labels.pictures).map(choice)),
  });
}
