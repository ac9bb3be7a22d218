// What this browser remembers. Storage may be switched off or full, and the game must not mind.

/** @param {"localStorage" | "sessionStorage"} place */
const memory = (place) => ({
  /** @template T @param {string} key @param {T} otherwise @returns {T} */
  get(key, otherwise) {
    try {
      return JSON.parse(window[place].getItem(key) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  },
  /** @param {string} key @param {unknown} value */
  set(key, value) {
    try {
      window[place].setItem(key, JSON.stringify(value));
    } catch {}
  },
});

export const device = memory("localStorage");
export const tab = memory("sessionStorage");

/** What is typed there outlasts a reload or a change of language. @param {HTMLInputElement} input @param {string} key */
export function keepDraft(input, key, place = tab) {
  const keep = () => place.set(key, input.value);
  // On a slow line, the field is there before this script is.
  if (input.value) keep();
  else input.value = place.get(key, "");
  input.addEventListener("input", keep);
  input.form?.addEventListener("submit", keep);
}
