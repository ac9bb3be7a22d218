// The throws so far.

import { tableUrl } from "../host.js";
import { h, link } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { cardView, facesRow } from "../parts/card.js";
import { held, peopleOf } from "../parts/names.js";
import { openDialog } from "./dialog.js";

/** The latest card again, and the throws before it. @param {() => Verdict} verdict */
export function openThrows(verdict) {
  const draw = (/** @type {View} */ view) => {
    const { play, cloth, terms, id } = view.table;
    if (!play?.card) return [];
    const { round } = play.card;
    const earlier = play.throws.slice(0, -1).reverse();
    const mine = held(view.you);
    return [
      cardView(play.card, {
        cloth,
        people: peopleOf(view),
        verdict: verdict(),
        mine,
        itemised: terms.traits.has_house,
      }),
      h(
        "ul.earlier",
        {},
        earlier.map((faces, back) =>
          h("li", {}, t("Round {round}", { round: round - back - 1 }), facesRow(cloth, faces)),
        ),
      ),
      link(t("Step through every round"), tableUrl(id, "record")),
    ];
  };
  openDialog({ title: t("Earlier throws"), draw, watches: ({ table }) => table.play?.card });
}
