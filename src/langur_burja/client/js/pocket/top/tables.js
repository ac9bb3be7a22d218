// The host as the pages see it: one call at a time, stored before it is answered, and a timer for the bots.

import { NAME, status } from "./edition.js";
import { addMaster, callHost, stop, warm } from "./engine.js";
import * as store from "./store.js";

// Of the unfinished tables, this many are listed, and as many of the finished.
const LISTED = 30;
const RETRY_MS = 5000;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let forget = false;
let playing = false;
/** The table on show. @type {{ table: string, language: string, watcher: Pocket.Watcher, wake?: number } | undefined} */
let watched;
let timer = 0;

const tabs = "BroadcastChannel" in window ? new BroadcastChannel(NAME) : undefined;
tabs?.addEventListener("message", () => playing && stop("elsewhere"));

/** @param {Pocket.Call} call */
async function callAndSave(call) {
  let reply = await callHost({ ...call, forget });
  forget = false;
  if (reply.needs === "logs") reply = await callHost({ ...call, forget, logs: await store.logs(call.table) });
  try {
    if (reply.saves) await store.save(reply.saves);
  } catch (trouble) {
    forget = true;
    if (trouble === "elsewhere") stop(trouble);
    // A full phone can still look at its games.
    if (call.action !== "watch" || trouble === "elsewhere") throw trouble;
  }
  return reply;
}

/** It fails with a `Pocket.Trouble`. @param {Pocket.Call} call @param {boolean} [quietly] @returns {Promise<Pocket.Reply>} */
export async function submit(call, quietly) {
  await warm(quietly);
  const turn = queue.then(() => callAndSave(call));
  queue = turn.catch(() => {});
  const reply = await turn;
  if (reply.needs !== "master") return reply;
  await addMaster();
  return submit(call);
}

/** The list needs no engine, except once after an update. @param {string} language @returns {Promise<Wire.Listed[]>} */
export async function list(language) {
  const latest = async () => {
    const all = (await store.summaries()).sort((one, other) => other.changed - one.changed);
    const some = (/** @type {boolean} */ over) =>
      all.filter(({ listed }) => (listed.phase === "over") === over).slice(0, LISTED);
    return [...some(false), ...some(true)];
  };
  let found = await latest();
  if (found.some(({ stale }) => stale)) {
    for (const { table, stale } of found) if (stale) await submit({ action: "watch", table, language }, true);
    found = await latest();
  }
  return found.flatMap(({ listed, changed, stale }) =>
    stale ? [] : { ...listed, age: Math.max(0, Date.now() / 1000 - changed) },
  );
}

/** Show a table: as it was last saved, and then as the engine finds it. @param {string} table @param {string} language @param {Pocket.Watcher} watcher */
export async function watch(table, language, watcher) {
  const mine = { table, language, watcher };
  watched = mine;
  if (!playing) tabs?.postMessage("playing");
  playing = true;
  const [last] = await store.summaries(table).catch(() => []);
  if (watched !== mine) return;
  if (last && !last.stale && !status.trouble)
    watcher.reply({ view: { ...last.view, now: Date.now() / 1000 } });
  await play("watch");
}

export function unwatch() {
  watched = undefined;
  clearTimeout(timer);
}

/** @param {"watch" | "send" | "tick"} action @param {string} [body] @param {Pocket.Watcher["trouble"]} [failed] */
export async function play(action, body, failed = watched?.watcher.trouble) {
  const mine = watched;
  if (!mine) return;
  try {
    const reply = await submit({ action, body, table: mine.table, language: mine.language });
    if (watched !== mine) return;
    if (!reply.why) mine.wake = reply.wake;
    else if (action === "tick") mine.wake = (Date.now() + RETRY_MS) / 1000;
    mine.watcher.reply(reply);
  } catch (trouble) {
    if (watched !== mine) return;
    // Whoever has turned a download down is not asked again until their next tap.
    if (action === "tick") mine.wake = trouble === "no-master" ? undefined : (Date.now() + RETRY_MS) / 1000;
    failed?.(/** @type {Pocket.Trouble} */ (trouble));
  }
  schedule();
}

/** Bots and clocks wait while the game is out of sight. */
function schedule() {
  clearTimeout(timer);
  const wake = watched?.wake;
  if (wake === undefined || document.hidden || status.trouble) return;
  timer = setTimeout(() => play("tick"), wake * 1000 - Date.now());
}

document.addEventListener("visibilitychange", schedule);
