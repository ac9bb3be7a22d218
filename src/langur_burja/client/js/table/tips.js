// One short hint at each new step of a first-timer's first round.

import { device } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { total } from "../parts/cloth.js";

/** @param {Scene} scene @returns {[string, string] | undefined} */
function step({ table, stage, hand }) {
  if (!hand) return undefined;
  if (stage === "card")
    return ["card", t("Paid is what each player gained or lost. Tap the dice to see this card again.")];
  if (hand.moves.includes("throw")) return ["throw", t("Everyone has staked, and the dice are yours.")];
  if (!hand.staking) return undefined;
  if (total(hand.stake)) return ["clear", t("Tap again to add more. Tap your own stack to take it back.")];
  if (table.terms.traits.has_house)
    return ["bet", t("Pick a chip, then tap a symbol. The row of numbers shows what it pays.")];
  return ["lay", t("Pick a chip, then tap a symbol. You gain if the dice show it.")];
}

const learnt = new Set(device.get("tips", /** @type {string[]} */ ([])));
let showing = "";

/** A tip stays for as long as its step does, and never comes again. @param {Scene} scene */
export function tip(scene) {
  const [name = "", text = ""] = step(scene) ?? [];
  if (showing && name !== showing) device.set("tips", [...learnt.add(showing)]);
  showing = learnt.has(name) ? "" : name;
  return showing && text;
}
