// Questions that stay in view until they are answered, without getting in the way of a turn.

import { askTopUp } from "../dialogs/amount.js";
import { $, button, h, redraw, set } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { held, isHouse, nameOf } from "../parts/names.js";

/** The people whose empty purse the host has let be. @type {Set<number>} */
const letBe = new Set();

/** @param {View} view @param {Send} send */
export function showPrompt(view, send) {
  const prompt = seatRequest(view, send) ?? emptyPurse(view, send);
  if (!prompt) return $("#ask")?.remove();
  const box = $("#ask") ?? document.body.appendChild(h("aside.paper", { id: "ask", "aria-live": "polite" }));
  const { words, buttons, waits } = prompt;
  set(box, "data-waits", waits);
  redraw(box, [words, view.you.requests], () => [h("p", {}, words), h("div.row", {}, buttons)]);
}

/** `waits` holds it back while a throw is being told. @typedef {{ words: string, buttons?: Child, waits?: boolean }} Prompt */

/** @param {View} view @param {Send} send @returns {Prompt | undefined} */
function seatRequest({ table, you }, send) {
  for (const { id, person, code } of you.requests ?? []) {
    const seat = table.seats.find((each) => each.id === person && !each.gone);
    if (!seat) continue;
    const figures = { name: nameOf(seat), code };
    if (!you.host)
      return { words: t("You have asked for {name}'s seat. Tell the host your number: {code}", figures) };
    const answer = (/** @type {boolean} */ grant) => () => send({ type: "answer", request: id, grant });
    return {
      words: t("Someone asks for {name}'s seat. Their phone shows the number {code}.", figures),
      buttons: [button(t("No"), answer(false)), button(t("Give them the seat"), answer(true), ".primary")],
    };
  }
}

/** @param {View} view @param {Send} send @returns {Prompt | undefined} */
function emptyPurse(view, send) {
  const { table, you } = view;
  if (!you.host || table.phase !== "staking" || !table.terms.traits.has_house) return undefined;
  // The keeper's own bar offers it for those whom the keeper bets for.
  const keeping = !!$("#keeper");
  const broke = table.seats.filter(
    (seat, index) =>
      !(seat.gone || seat.bot || isHouse(seat) || (keeping && held(you).includes(index))) &&
      (table.play?.piles[index] ?? 0) < table.settings.least,
  );
  for (const id of letBe) if (!broke.some((seat) => seat.id === id)) letBe.delete(id);
  const seat = broke.find(({ id }) => !letBe.has(id));
  if (!seat) return undefined;
  function later() {
    if (seat) letBe.add(seat.id);
    showPrompt(view, send);
  }
  return {
    words: t("{name} has too few chips to bet.", { name: nameOf(seat) }),
    buttons: [
      button(t("Not now"), later),
      button(t("Top up the purse"), () => askTopUp(view, seat, send), ".primary"),
    ],
    waits: true,
  };
}
