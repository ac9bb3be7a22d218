// The table's settings, in words.

import { h, link } from "../dom.js";
import { chipReturn, payoutLabel } from "../payout.js";
import { n, signed, t } from "../words.js";

/** @param {Table} table */
export const gameName = ({ terms }) => (terms.banked ? t("The House game") : t("The match"));

/** What `settingsList` depends on. @param {View} view */
export const setupOf = ({ table: { settings, cloth, clock, real_dice, hints } }) => ({
  settings,
  cloth,
  clock,
  real_dice,
  hints,
});

/** @param {Table} table */
export function settingsList({ settings, terms, cloth, clock, real_dice, hints }) {
  /** @type {Record<string, string>} */
  const choices = {
    each: t("For every die"),
    once: t("Only once"),
    double: t("Pays double"),
    plain: t("No double"),
    easy: t("Easy"),
    medium: t("Medium"),
    perfect: t("Perfect"),
    master: t("Master"),
    monkey: t("Monkey"),
    crown: t("Crown"),
  };
  /** @type {[string, string | number | undefined | false][]} */
  const rows = [
    [t("Players"), settings.players],
    [t("Rounds"), settings.rounds],
    [t("Chips each"), settings.chips],
    [t("Each purse"), settings.purse],
    [t("Least per round"), settings.least],
    [t("Most per round"), settings.most],
    [t("Symbols at once"), settings.symbols === 6 ? t("Any") : settings.symbols],
    [t("A symbol pays"), choices[settings.pays ?? ""]],
    [t("All three dice the same"), choices[settings.triple ?? ""]],
    [t("Difficulty"), choices[settings.difficulty ?? ""]],
    [t("The cloth"), choices[cloth]],
    [t("Clock"), clock ? t("{seconds} seconds", { seconds: clock }) : t("Off")],
    [t("Dice"), real_dice && t("Real dice")],
    [t("Hints"), hints && t("Allowed")],
  ];
  const shown = rows
    .filter(([, value]) => value)
    .map(([name, value]) =>
      h("div", {}, h("dt", {}, name), h("dd", {}, typeof value === "number" ? n(value) : value)),
    );
  return [
    h("dl.settings", {}, shown),
    terms.banked
      ? h("lb-payout", { gains: terms.payout.join(), expected: terms.expected_gain })
      : h("p", {}, chipReturn(terms.expected_gain)),
    link(t("These rules in the odds lab"), `/odds?payout=${terms.payout.join()}&cloth=${cloth}`),
  ];
}

/** The payout in one row, to stay in view during play. @param {Terms} terms */
export function payoutStrip({ payout }) {
  const cells = payout.map((gain, dice) =>
    h("span", { "data-gain": Math.sign(gain) }, h("small", {}, `×${n(dice)}`), h("b", {}, signed(gain))),
  );
  return h("div.strip", { role: "img", "aria-label": `${t("Payout")}: ${payoutLabel(payout)}` }, cells);
}
