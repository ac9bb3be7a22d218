// Decides what is on show. Views arrive when they arrive, but a throw is told in order: the dice roll, the
// panels light, the chips travel, and only then do the piles change and the card comes up.

import { pause, reducedMotion } from "../lib/dom.js";
import { device } from "../lib/storage.js";

const ROLL_MS = 1150;
const LANDED_MS = 1300;
const PAY_MS = 650;
const CATCH_UP_MS = 420;
const MOST_BEHIND = 10;
// Nobody taps a television.
const SCREEN_CARD_MS = 4500;

/** @param {Table} table */
const throwOf = ({ game, play }) => `${game}:${play?.card?.round ?? 0}`;

export class Director {
  /** @type {Stage} */
  stage = "live";
  /** @type {Play | null} */
  play = null;
  /** @type {Table | undefined} */
  table;
  /** Moves made since the throw, not yet shown. @type {Play[]} */
  behind = [];
  // Goes up whenever a telling is overtaken, which stops it.
  telling = 0;

  /** @param {(stage: Stage, fresh: boolean) => void} show @param {boolean} unattended */
  constructor(show, unattended) {
    this.show = show;
    this.unattended = unattended;
  }

  /** @param {Table} table */
  receive(table) {
    const before = this.table;
    const { play } = table;
    this.table = table;
    if (!play?.card) {
      this.cut();
    } else if (!before) {
      // After a reload, a card that was never put away is still there.
      const seen = device.get("seen", /** @type {Record<string, string>} */ ({}))[table.id];
      if (seen && seen !== throwOf(table) && !this.unattended) this.enter("card", told(play, play.piles));
      else this.cut();
    } else if (throwOf(before) !== throwOf(table)) {
      this.tell(play, before.game === table.game ? before.play?.piles : undefined);
    } else if (this.stage === "live") {
      this.play = play;
      this.show(this.stage, false);
    } else {
      if (table.seq !== before.seq && !table.terms.traits.at_once)
        this.behind = [...this.behind, play].slice(-MOST_BEHIND);
      this.show(this.stage, false);
    }
  }

  /** @param {Play} play @param {number[]} [piles] As they were before the throw. */
  async tell(play, piles = play.piles) {
    const telling = ++this.telling;
    const waiting = told(
      play,
      play.piles.map((pile, seat) => piles[seat] ?? pile),
    );
    this.behind = [play];
    /** @type {[Stage, number][]} */
    const acts = [
      ["rolling", reducedMotion() ? 250 : ROLL_MS],
      ["landed", LANDED_MS],
      ["paying", reducedMotion() ? 0 : PAY_MS],
    ];
    for (const [stage, ms] of acts) {
      this.enter(stage, waiting);
      await pause(ms);
      if (telling !== this.telling) return;
    }
    this.showCard();
  }

  /** Also skips the rest of a telling, for the impatient. */
  async showCard() {
    const telling = ++this.telling;
    const play = this.table?.play;
    if (!play) return;
    this.enter("card", told(play, play.piles));
    if (!this.unattended) return;
    await pause(SCREEN_CARD_MS);
    if (telling === this.telling) this.dismiss();
  }

  /** Put the card away, and show what happened behind it at a pace one can follow. */
  async dismiss() {
    const telling = ++this.telling;
    this.markSeen();
    while (this.behind.length > 1 && !this.table?.play?.hurried) {
      this.enter("catching-up", this.behind.shift() ?? null);
      await pause(CATCH_UP_MS);
      if (telling !== this.telling) return;
    }
    this.cut();
  }

  /** Straight to the present. */
  cut() {
    this.telling++;
    this.behind = [];
    this.markSeen();
    this.enter("live", this.table?.play ?? null);
  }

  /** @param {Stage} stage @param {Play | null} play */
  enter(stage, play) {
    const fresh = stage !== this.stage || stage === "rolling";
    Object.assign(this, { stage, play });
    this.show(stage, fresh);
  }

  markSeen() {
    if (!this.table || this.unattended) return;
    const { id } = this.table;
    const others = Object.entries(device.get("seen", {})).filter(([table]) => table !== id);
    device.set("seen", Object.fromEntries([...others.slice(-20), [id, throwOf(this.table)]]));
  }
}

/** The round that was just thrown, with its stakes still on the cloth. @param {Play} play @param {number[]} piles @returns {Play} */
function told(play, piles) {
  const card = /** @type {Card} */ (play.card);
  const stakes = piles.map((_, seat) => card.lines.find((line) => line.seat === seat)?.stake ?? {});
  return {
    round: card.round,
    dealer: card.dealer,
    card,
    piles,
    stakes,
    throws: play.throws,
    staking: [],
    ready: [],
    words: [],
  };
}
