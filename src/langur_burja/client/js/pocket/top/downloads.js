// The two downloads. Each comes in checked pieces, which are stored as they arrive, so a cut loses little.

import { announce, edition, NAME, ROOT } from "./edition.js";

const PATIENCE_MS = 120_000;
const RETRY_MS = 5000;

/** Plain http has no cache, and a browser may refuse one. The game then lasts as long as the tab. */
export const shelf = Promise.resolve(window.caches?.open(`${NAME}:engine`)).catch(() => undefined);

export class Download {
  /** @type {"unknown" | "absent" | "fetching" | "cut" | "here"} */
  stage = "unknown";
  done = 0;
  /** Whether someone is kept waiting, and should be shown why. */
  awaited = false;
  /** @type {Map<string, Blob>} */
  held = new Map();
  /** @type {{ resolve: () => void, reject: (why: Pocket.Trouble) => void }[]} */
  waiting = [];
  retry = 0;

  /** @param {"engine" | "master"} name */
  constructor(name) {
    this.name = name;
    this.pieces = Object.values(edition.downloads[name]).flat();
    this.size = this.pieces.reduce((sum, { size }) => sum + size, 0);
    this.looked = this.look();
    addEventListener("online", () => this.stage === "cut" && this.fetch());
  }

  async look() {
    const cache = await shelf;
    const take = async (/** @type {Pocket.Piece} */ piece) => {
      const stored = await cache?.match(ROOT + piece.url);
      if (stored) this.hold(piece, await stored.blob());
    };
    await Promise.allSettled(this.pieces.map(take));
    this.reach(this.done === this.size ? "here" : "absent");
  }

  async fetch() {
    await this.looked;
    if (this.stage === "fetching" || this.stage === "here") return;
    clearTimeout(this.retry);
    this.reach("fetching");
    // This tells the service worker to bring the download along with any later edition.
    await this.store(`wanted/${this.name}`, new Blob());
    try {
      for (const piece of this.pieces) if (!this.held.has(piece.url)) await this.fetchPiece(piece);
      this.reach("here");
    } catch {
      this.retry = setTimeout(() => this.fetch(), RETRY_MS);
      this.reach("cut");
    }
  }

  /** @param {Pocket.Piece} piece */
  async fetchPiece(piece) {
    // A connection that has stalled never fails by itself.
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(ROOT + piece.url, { integrity: piece.integrity, signal });
    const blob = await response.blob();
    await this.store(piece.url, blob);
    this.hold(piece, blob);
    announce();
  }

  /** @param {string} url @param {Blob} blob */
  async store(url, blob) {
    await (await shelf)?.put(ROOT + url, new Response(blob)).catch(() => announce({ cannotKeep: true }));
  }

  /** @param {Pocket.Piece} piece @param {Blob} blob */
  hold(piece, blob) {
    this.held.set(piece.url, blob);
    this.done += piece.size;
  }

  /** @param {Download["stage"]} stage */
  reach(stage) {
    this.stage = stage;
    if (stage === "here") {
      this.awaited = false;
      for (const { resolve } of this.waiting.splice(0)) resolve();
    }
    announce();
  }

  /** Wait until it is here. @param {boolean} [quietly] Without offering it or showing how far it is. */
  async arrival(quietly) {
    await this.looked;
    if (this.stage === "here") return;
    this.awaited ||= !quietly;
    announce();
    await new Promise((resolve, reject) => this.waiting.push({ resolve: () => resolve(true), reject }));
  }

  /** The reader will not wait. What is on its way keeps coming. */
  giveUp() {
    this.awaited = false;
    for (const { reject } of this.waiting.splice(0)) reject(`no-${this.name}`);
  }

  /** Each file, still gzipped. @returns {Record<string, Blob>} */
  files() {
    const whole = (/** @type {Pocket.Piece[]} */ pieces) =>
      new Blob(pieces.flatMap(({ url }) => this.held.get(url) ?? []));
    return Object.fromEntries(
      Object.entries(edition.downloads[this.name]).map(([name, pieces]) => [name, whole(pieces)]),
    );
  }
}

export const downloads = { engine: new Download("engine"), master: new Download("master") };
