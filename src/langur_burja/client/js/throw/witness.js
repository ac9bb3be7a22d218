// Checks each throw against the hash and the words that this page saw or sent. docs/dice.md gives the method.

import { hex, randomHex } from "../lib/hex.js";
import { sha256 } from "../lib/sha256.js";
import { tab } from "../lib/storage.js";
import { held } from "../parts/names.js";

/** @type {SymbolId[]} */
const FACES = ["spade", "heart", "diamond", "club", "burja", "langur"];

/**
 * What the page knows of one round before its throw. `bots` have been bots for as long as it has watched,
 * and `held` are this device's seats. A `doubted` round is being played again after a restore.
 * @typedef {{ round: string, hash: string, seen: Word[], sent: (Word & { confirmed?: boolean })[], bots: number[], held: number[], changed?: boolean, doubted?: boolean }} Notes
 */

/** @param {string} secret @param {string[]} words @param {number} dice */
export function facesFrom(secret, words, dice) {
  const faces = [];
  for (let block = 0; faces.length < dice; block++) {
    for (const byte of sha256([secret, ...words, block].join(":")))
      if (byte < 252) faces.push(FACES[byte % 6]);
  }
  return faces.slice(0, dice);
}

/** @param {Word} one @param {Word | undefined} other */
const same = (one, other) => one.word === other?.word && one.seat === other.seat && one.move === other.move;

/** Orders the rounds of all of a table's games. @param {string} round As "game:round". */
const place = (round) => round.split(":").reduce((sum, part) => sum * 1e8 + Number(part), 0);

/** @param {Notes | null} notes @param {Proof | undefined} proof @param {SymbolId[]} faces @returns {Verdict} */
export function judge(notes, proof, faces) {
  if (!proof) return "wrong";
  const { secret, words } = proof;
  const hash = hex(sha256(secret));
  const follows =
    facesFrom(
      secret,
      words.map(({ word }) => word),
      faces.length,
    ).join() === faces.join();
  if (hash !== proof.hash || !follows || words.slice(0, -1).some(({ move }) => move === "throw"))
    return "wrong";
  if (!notes) return "unchecked";
  if (notes.changed || hash !== notes.hash || !notes.seen.every((word, i) => same(word, words[i])))
    return "wrong";
  // A word made up after the last true one would let the server choose the faces.
  if (words.some(({ seat }) => notes.bots.includes(seat))) return "wrong";
  const missing = notes.sent.filter((sent) => !words.some((word) => same(sent, word)));
  if (missing.some(({ confirmed }) => confirmed)) return "wrong";
  // A word that was never confirmed may honestly have come too late, but then it proves nothing.
  if (missing.length) return "unchecked";
  // A server that may start a round again can pick the better of two throws.
  if (notes.doubted) return "unchecked";
  // A word in this device's name that this page did not send may have come from another tab, or from nobody.
  const own = words.filter(({ seat }) => notes.held.includes(seat));
  return own.every((word) => notes.sent.some((sent) => same(word, sent))) ? "checked" : "unchecked";
}

export class Witness {
  /** @param {string} table */
  constructor(table) {
    this.key = `witness:${table}`;
    /** @type {{ notes: Notes | null, judged: string, verdict: Verdict, seq?: number, resealed?: number, doubted?: number }} */
    this.state = tab.get(this.key, { notes: null, judged: "", verdict: "unchecked" });
  }

  /** Of the latest throw. */
  get verdict() {
    return this.state.verdict;
  }

  /** A refused move gets the same word again, so that a server gains nothing by refusing. @param {number} seat @param {Word["move"]} move */
  word(seat, move) {
    const sent = this.state.notes?.sent;
    if (!sent) return undefined;
    const own = sent.find((word) => word.seat === seat && word.move === move) ?? {
      seat,
      move,
      word: randomHex(16),
    };
    if (!sent.includes(own)) sent.push(own);
    tab.set(this.key, this.state);
    return own.word;
  }

  /** @param {View} view @param {Command[]} confirmed */
  see(view, confirmed) {
    const { game, play, real_dice, seats } = view.table;
    const { state } = this;
    if (this.wasRestored(view.table)) this.doubt(view.table);
    state.seq = view.table.seq;
    if (!play) return tab.set(this.key, state);
    state.resealed = play.resealed ?? 0;
    if (state.notes) state.notes.bots = state.notes.bots.filter((seat) => seats[seat]?.bot);
    for (const sent of state.notes?.sent ?? [])
      sent.confirmed ||= confirmed.some(({ word }) => word === sent.word);
    const thrown = `${game}:${play.card?.round}:${play.card?.faces}`;
    if (play.card && state.judged !== thrown) {
      const notes = state.notes?.round === `${game}:${play.card.round}` ? state.notes : null;
      const rewritten = state.judged.startsWith(`${game}:${play.card.round}:`);
      // A throw of real dice may be undone and entered again. A sealed one never.
      const entered = real_dice && !notes && (!rewritten || state.verdict === "entered");
      state.verdict = entered ? "entered" : rewritten ? "wrong" : judge(notes, play.proof, play.card.faces);
      state.judged = thrown;
    }
    if (play.seal) this.note(`${game}:${play.round}`, play.seal, play.words, view);
    tab.set(this.key, state);
  }

  /** Whether the server has gone back to a backup, and says so. @param {View["table"]} table */
  wasRestored({ seq, game, play }) {
    const { notes, judged, ...seen } = this.state;
    if (seq < (seen.seq ?? 0)) return true;
    if (!play?.resealed) return false;
    if (play.resealed !== (seen.resealed ?? play.resealed)) return true;
    // One backup that is restored twice gives the same count both times.
    const thrown = `${game}:${play.card?.round}`;
    const hashes = { [`${game}:${play.round}`]: play.seal, [thrown]: play.proof?.hash };
    const rethrown = judged.startsWith(`${thrown}:`) && judged !== `${thrown}:${play.card?.faces}`;
    return rethrown || (!!notes && (hashes[notes.round] ?? notes.hash) !== notes.hash);
  }

  /** Forget what was seen, and vouch for no round up to the furthest that was. @param {View["table"]} table */
  doubt({ game, play }) {
    const { state } = this;
    const rounds = [state.notes?.round ?? "0:0", `${game}:${play?.round ?? 0}`];
    state.doubted = Math.max(state.doubted ?? 0, ...rounds.map(place));
    Object.assign(state, { notes: null, judged: "", verdict: "unchecked" });
  }

  /** @param {string} round @param {string} hash @param {Word[]} words @param {View} view */
  note(round, hash, words, { table, you }) {
    if (this.state.notes?.round !== round) {
      // Someone may have spoken and left their seat to a bot before this page came.
      const silent = (/** @type {number} */ seat) => !words.some((word) => word.seat === seat);
      const bots = table.seats.flatMap(({ bot }, seat) => (bot && silent(seat) ? seat : []));
      const doubted = place(round) <= (this.state.doubted ?? 0);
      this.state.notes = { round, hash, seen: [], sent: [], bots, held: held(you), doubted };
    }
    const { notes } = this.state;
    if (notes.hash === hash && notes.seen.every((word, i) => same(word, words[i]))) notes.seen = words;
    else notes.changed = true;
  }
}
