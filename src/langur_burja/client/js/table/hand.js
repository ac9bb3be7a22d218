// What is under the thumb: the status, the chips and the main button.

import { $, fill, h, icon, set, write } from "../lib/dom.js";
import { isLong, n, t } from "../lib/words.js";
import { isHouse } from "../parts/names.js";
import { figures, mainAction, status } from "./status.js";

// The second half of a double tap must not press whatever the button becomes.
const GUARD_MS = 350;
const WEIGHTY_GUARD_MS = 1000;

export class HandControls extends HTMLElement {
  /** @type {(does: string, seat?: number) => void} */
  onact = () => {};
  /** @type {Scene | undefined} */
  scene;
  picked = 0;
  /** An amount that was typed, and is picked like a chip. */
  typed = 0;
  pressedAt = Number.NEGATIVE_INFINITY;
  /** When the clock runs out, by this device's time. @type {number | undefined} */
  clockEnds;

  connectedCallback() {
    const tool = (/** @type {string} */ does, /** @type {string} */ label, /** @type {string} */ name) =>
      h(
        `button.tool.${does}`,
        { onclick: () => this.onact(does), "aria-label": label, title: label },
        icon(name),
      );
    fill(
      this,
      h("div.status", {}, h("p", { id: "status", role: "status" }), h("p", { id: "figures" })),
      h(
        "div.aside",
        {},
        h("b.clock", { role: "timer", "aria-label": t("Clock") }),
        h("button.tool.hint", { onclick: () => this.onact("hint") }, icon("hint"), t("Hint")),
      ),
      h(
        "div.chips",
        { role: "group", "aria-label": t("Chips") },
        h("span.sizes"),
        tool("type", t("Type an amount"), "pen"),
        tool("repeat", t("Repeat the last bet"), "repeat"),
      ),
      h("button.button.primary", { id: "main", onclick: () => this.press() }),
    );
    setInterval(() => this.showClock(), 250);
  }

  /** What a tap lays: the chip that was picked or, while that is greyed, the largest that is not. */
  get amount() {
    const chips = this.scene?.hand?.chips ?? [];
    const greyed = this.scene?.table.terms.sizes.includes(this.picked) && !chips.includes(this.picked);
    return greyed && chips.length ? Math.max(...chips) : this.picked;
  }

  get guarded() {
    const weighty = this.scene && mainAction(this.scene).weighty;
    return performance.now() - this.pressedAt < (weighty ? WEIGHTY_GUARD_MS : GUARD_MS);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { table, hand } = scene;
    this.scene = scene;
    write($("#status"), status(scene));
    write($("#figures"), figures(scene));
    const { label, does, quiet } = mainAction(scene);
    const main = $("#main");
    write(main, label);
    set(main, "data-does", does);
    set(main, "aria-disabled", !does || this.guarded);
    main.classList.toggle("quiet", !!quiet);
    $(".hint", this).hidden = !(
      table.hints &&
      hand?.staking &&
      hand.room + hand.missing + Object.keys(hand.stake).length
    );
    $(".chips", this).hidden = !hand || scene.you.hands.every(({ seat }) => isHouse(table.seats[seat]));
    $(".type", this).hidden = $(".repeat", this).hidden = !table.terms.traits.any_amount;
    $(".type", this).disabled = !hand?.staking;
    $(".repeat", this).disabled = !hand?.moves.includes("repeat");
    this.showChips(scene);
    this.showClock();
  }

  /** @param {Scene} scene */
  showChips({ table, hand }) {
    const { sizes } = table.terms;
    const row = $(".sizes", this);
    if (row.dataset.sizes !== sizes.join()) {
      row.dataset.sizes = sizes.join();
      this.picked = sizes[1];
      fill(
        row,
        sizes.map((size) => h("button.size", { value: size, onclick: () => this.pick(size) }, n(size))),
      );
    }
    set(this, "data-colour", hand ? hand.seat % 6 : null);
    for (const [i, size] of sizes.entries()) {
      row.children[i].disabled = !hand?.chips.includes(size);
      set(row.children[i], "aria-pressed", String(size === this.amount));
    }
    const own = !sizes.includes(this.picked);
    set($(".type", this), "aria-pressed", String(own));
    set($(".type", this), "data-long", own && isLong(this.picked));
    if (this.typed !== (own ? this.picked : 0)) fill($(".type", this), own ? n(this.picked) : icon("pen"));
    this.typed = own ? this.picked : 0;
    set($(".type", this), "aria-label", `${t("Type an amount")} ${$(".type", this).textContent}`);
  }

  /** @param {number} amount */
  pick(amount) {
    this.picked = amount;
    if (this.scene) this.showChips(this.scene);
  }

  showClock() {
    const left = this.clockEnds && Math.max(Math.ceil((this.clockEnds - Date.now()) / 1000), 0);
    const clock = $(".clock", this);
    clock.hidden = left === undefined;
    if (left !== undefined) clock.textContent = n(Math.min(left, this.scene?.table.clock ?? left));
  }

  press() {
    const { does, seat } = this.scene ? mainAction(this.scene) : {};
    if (!does || this.guarded) return;
    this.pressedAt = performance.now();
    // Timers and this clock are rounded differently, hence the margin.
    for (const ms of [GUARD_MS, WEIGHTY_GUARD_MS])
      setTimeout(() => this.scene && this.show(this.scene), ms + 20);
    this.onact(does, seat);
    if (this.scene) this.show(this.scene);
  }
}

customElements.define("lb-hand", HandControls);
