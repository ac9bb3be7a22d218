// Reading and filling the set-up fields, on the set-up page and in the lobby.

import { ask, reason } from "./api.js";
import { $, set } from "./dom.js";
import { chipReturn } from "./payout.js";
import { n, readWhole, t } from "./words.js";

const MATCH = ["players", "rounds", "chips", "most", "least", "symbols", "pays", "triple", "difficulty"];
const HOUSE = ["least", "most", "purse"];

/** @param {HTMLFormElement} form @param {string} name @returns {any} */
const field = (form, name) => form.elements.namedItem(name);

/** @param {HTMLInputElement} input */
function whole(input) {
  const value = readWhole(input.value);
  set(input, "aria-invalid", Number.isNaN(value));
  if (Number.isNaN(value)) throw new Error(t("“{text}” is not a whole number.", { text: input.value }));
  return value;
}

/** Throws if a typed number is not one. @param {HTMLFormElement} form @returns {Setup} */
export function readSetup(form) {
  const value = (/** @type {string} */ name) => field(form, name).value;
  const house = value("game") === "house";
  /** @type {any} */
  const settings = { game: value("game") };
  if (house) {
    for (const name of HOUSE) settings[name] = whole(field(form, `house-${name}`));
    const own = value("scheme") === "own";
    settings.payout = {
      gains: own ? [...field(form, "gain")].map(whole) : value("scheme").split(",").map(Number),
    };
  } else {
    for (const name of MATCH) settings[name] = Number(value(name)) || value(name);
  }
  return {
    settings,
    cloth: value("cloth"),
    clock: Number(value("clock")),
    real_dice: house && value("dice") === "real",
  };
}

/** @param {HTMLFormElement} form @param {Setup} setup */
export function fillSetup(form, { settings, cloth, clock, real_dice }) {
  const values = { cloth, clock, dice: real_dice ? "real" : "sealed" };
  for (const [name, value] of Object.entries({ ...settings, ...values })) {
    if (settings.payout && HOUSE.includes(name)) field(form, `house-${name}`).value = n(Number(value));
    else if (field(form, name)) field(form, name).value = value;
  }
  if (!settings.payout) return;
  field(form, "scheme").value = "own";
  field(form, "scheme").value = settings.payout.gains.join();
  for (const [dice, gain] of settings.payout.gains.entries()) field(form, "gain")[dice].value = n(gain);
}

/** Keep the form showing the chosen game's fields and what they come to. @param {HTMLFormElement} form */
export function watchSetup(form) {
  let asked = 0;
  async function update() {
    const mine = ++asked;
    for (const part of form.querySelectorAll("[data-game]")) {
      set(part, "hidden", part.getAttribute("data-game") !== field(form, "game").value);
    }
    $(".own-payout", form).hidden = field(form, "scheme").value !== "own";
    /** @type {Terms | undefined} */
    let terms;
    let sentence = "";
    try {
      terms = /** @type {Terms} */ (await ask("/api/terms", readSetup(form).settings));
      if (!terms.banked) sentence = chipReturn(terms.expected_gain);
    } catch (error) {
      sentence = reason(error);
    }
    if (mine !== asked) return;
    $(".verdict", form).textContent = sentence;
    set($(".own-payout lb-payout", form), "gains", terms?.payout.join());
    set($(".own-payout lb-payout", form), "expected", terms?.expected_gain);
  }
  form.addEventListener("input", (event) => {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    if (name === "game") field(form, "cloth").value = value === "house" ? "crown" : "monkey";
    if (name) update();
  });
  update();
}
