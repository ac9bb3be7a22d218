// The reader's language: messages, digits and the names of the symbols.

const { numerals, cloths, messages } = window.words;

export const { labels } = window.words;
export const language = document.documentElement.lang;

/** @param {string | number} text */
export const digits = (text) => String(text).replace(/\d/g, (digit) => numerals[Number(digit)]);

/** @param {number} value @param {number} [places] */
export const n = (value, places = 0) => digits(value.toFixed(places)).replace("-", "−");

/** @param {number} value */
export const signed = (value) => (value > 0 ? "+" : "") + n(value);

/** Too long for a chip or a seat at the usual size. @param {number} value */
export const isLong = (value) => Math.abs(value) >= 10_000;

/** Translate a message and fill its {names}. @param {string} message @param {Record<string, string | number>} [figures] */
export function t(message, figures = {}) {
  return (messages[message] ?? message).replace(/\{(\w+)\}/g, (_, name) => {
    const figure = figures[name];
    return typeof figure === "number" ? n(figure) : figure;
  });
}

/** Why `ask` failed, or a form was not read. @param {unknown} error */
export const reason = (error) => /** @type {Error} */ (error).message;

// As in rules/reading.py: 1,000 and 1,00,000 are numbers, and 1,5 is not.
const GROUPED = /^[+-]?[1-9](\d{0,2}([,_ ]\d{3})+|\d?([,_ ]\d{2})+[,_ ]\d{3})$/;

/** A typed whole number, in either script's digits, or NaN. @param {string} text */
export function readWhole(text) {
  const typed = text
    .trim()
    .replace(/[−–]/g, "-")
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966));
  const plain = GROUPED.test(typed) ? typed.replace(/[,_ ]/g, "") : typed;
  return /^[-+]?\d{1,12}$/.test(plain) ? Number(plain) : Number.NaN;
}

/** An exact fraction from the server, as a number to show. @param {string} fraction */
export function decimal(fraction) {
  const [above, below = 1] = fraction.split("/").map(Number);
  return above / below;
}

/** @param {ClothId} cloth */
export const panels = (cloth) => cloths[cloth];

/** @param {ClothId} cloth @param {string} symbol */
export const panel = (cloth, symbol) => /** @type {Panel} */ (cloths[cloth].find((p) => p.symbol === symbol));

/** @param {ClothId} cloth @param {SymbolId[]} faces */
export const faceNames = (cloth, faces) => faces.map((face) => panel(cloth, face).name).join(", ");
