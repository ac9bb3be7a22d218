// The coach's hint. Whoever asks, the whole table sees it.

import { ask } from "../host.js";
import { toast } from "../lib/dom.js";
import { reason, t } from "../lib/words.js";

/** @typedef {Pick<Wire.Advice, "stake" | "sentence">} Hint */

let asked = "";
/** @type {Hint | undefined} */
let hint;

/** The hint for the turn on show, once it has arrived. @param {Scene} scene @param {() => void} arrived @returns {Hint | undefined} */
export function hintFor({ table, play, stage, people, hand }, arrived) {
  const seat = stage === "live" ? play.hinted : undefined;
  const turn = seat === undefined ? "" : `${table.game}:${play.round}:${seat}`;
  if (turn !== asked) {
    [asked, hint] = [turn, undefined];
    if (seat === undefined) return undefined;
    const keep = (/** @type {Hint} */ { stake, sentence }) => {
      if (asked !== turn) return;
      hint = {
        stake,
        sentence:
          seat === hand?.seat
            ? sentence
            : t("The dashed chips are a hint for {name}.", { name: people[seat].name }),
      };
      arrived();
    };
    ask(`tables/${table.id}/hint`).then(keep, (error) => asked === turn && toast(reason(error)));
  }
  return hint;
}
