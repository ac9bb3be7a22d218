// Asking before a throw is taken back, or the purses are.

import { h } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { facesRow } from "../parts/card.js";
import { total } from "../parts/cloth.js";
import { askFirst, choice, openDialog } from "./dialog.js";

/** @param {import("../session/session.js").Session} session */
export function askToUndo({ view, send }) {
  const play = view?.table.play;
  if (!view || !play?.card) return;
  const { card, round, dealer } = play;
  const title = t("Take back round {round}", { round: card.round });
  const undo = () => send({ type: "undo", seat: dealer, round, game: view.table.game });
  const lifted =
    play.stakes.some((stake) => total(stake)) && h("p", {}, t("The bets laid since then are lifted."));
  const parts = [
    facesRow(view.table.cloth, card.faces),
    h("p", {}, t("Its payments are reversed, and its bets go back on the cloth.")),
    lifted,
    choice(title, undo, ".primary"),
  ];
  openDialog({ title, draw: () => parts });
}

/** @param {() => void} yes */
export const askToPlayAfresh = (yes) =>
  askFirst(t("Play afresh"), t("Everyone gets a new purse. This game stays in the table's totals."), yes);
