// The dice: cubes that tumble across the cloth and land in the tray on the faces thrown.

import { fill, h, picture, reducedMotion, set } from "../lib/dom.js";
import { faceNames, panels } from "../lib/words.js";
import { gathered } from "../parts/card.js";

// How each side is turned on its cube, about x and y. Turning the cube the other way brings it to the front.
const SIDES = [
  [0, 0],
  [0, 90],
  [0, 180],
  [0, -90],
  [90, 0],
  [-90, 0],
];
const RESTING = "rotateX(-11deg) rotateY(-11deg)";

/** @param {number} most */
const about = (most) => (Math.random() * 2 - 1) * most;

export class Dice extends HTMLElement {
  shown = "";

  /**
   * @param {ClothId} cloth @param {SymbolId[]} faces @param {Stage} stage
   * @param {Element} from Where the dice are thrown.
   */
  show(cloth, faces, stage, from) {
    const rolling = stage === "rolling";
    const key = [cloth, ...faces].join();
    if (key !== this.shown)
      fill(
        this,
        faces.map((face) => this.die(cloth, face)),
      );
    const dice = /** @type {HTMLElement[]} */ ([...this.children]);
    if (rolling && (key !== this.shown || !this.dataset.rolling) && !reducedMotion())
      for (const [i, die] of dice.entries()) tumble(die, from, (i + 0.5) / dice.length);
    this.shown = key;
    this.style.setProperty("--dice", String(faces.length));
    set(this, "data-rolling", rolling);
    set(this, "role", faces.length > 0 && "img");
    set(this, "aria-label", faces.length > 0 && faceNames(cloth, faces));
    /** @type {(SymbolId | null)[]} */
    const row = [...(rolling ? faces : gathered(cloth, faces))];
    for (const [i, die] of dice.entries()) {
      const slot = row.indexOf(faces[i]);
      row[slot] = null;
      die.style.setProperty("--slot", String(slot));
    }
  }

  /** @param {ClothId} cloth @param {SymbolId} face */
  die(cloth, face) {
    const sides = panels(cloth).map((panel, i) =>
      h("span", { "--x": `${SIDES[i][0]}deg`, "--y": `${SIDES[i][1]}deg` }, picture(panel.picture)),
    );
    const [x, y] = SIDES[panels(cloth).findIndex(({ symbol }) => symbol === face)];
    const cube = h("span.cube", { "data-x": -x, "data-y": -y }, sides);
    cube.style.transform = `${RESTING} rotateX(${-x}deg) rotateY(${-y}deg)`;
    return h("span.die", { "data-face": face }, h("span.flight", {}, cube));
  }
}

/** @param {HTMLElement} die @param {Element} from @param {number} across Where it starts, as a share of the cloth's width. */
function tumble(die, from, across) {
  const flight = /** @type {HTMLElement} */ (die.firstChild);
  const cube = /** @type {HTMLElement} */ (flight.firstChild);
  const [cloth, rest] = [from.getBoundingClientRect(), die.getBoundingClientRect()];
  const x = cloth.x + cloth.width * (across + about(0.05)) - rest.x;
  const y = cloth.y + cloth.height * (0.2 + about(0.2)) - rest.y;
  const at = (/** @type {number} */ left, /** @type {number} */ size) =>
    `translate(${x * left}px, ${y * left}px) scale(${size})`;
  const duration = 950 + about(150);
  flight.animate(
    {
      transform: [at(1, 2.6), at(0.7, 1.3), at(0.42, 1.75), at(0.18, 1.1), at(0.06, 1.22), at(0, 1)],
      offset: [0, 0.25, 0.46, 0.67, 0.83],
    },
    duration,
  );
  const spun = `${RESTING} rotateX(${Number(cube.dataset.x) + 900 + about(180)}deg) rotateY(${Number(cube.dataset.y) + about(720)}deg)`;
  cube.animate({ transform: [spun, cube.style.transform] }, { duration, easing: "cubic-bezier(.2,.5,.4,1)" });
}

customElements.define("lb-dice", Dice);
