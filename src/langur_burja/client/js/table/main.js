// The table page: wires the socket to the scene, and taps to commands.

import { $, button, fill, h, link, picture, set, toast } from "../dom.js";
import { panels, t } from "../words.js";
import { Director } from "./director.js";
import { draw } from "./draw.js";
import { showTurn } from "./effects.js";
import { result } from "./ending.js";
import { Line } from "./line.js";
import "./lobby.js";
import { askAmount, askFaces, openMenu, openThrows } from "./menu.js";
import { askToSit, peopleOf } from "./people.js";
import { actingSeat, handOf } from "./scene.js";
import { askFirst, closeSheet, openSheet, updateSheet } from "./sheet.js";
import { sounds } from "./sound.js";
import { hear, openTalk } from "./talk.js";
import { gameName } from "./terms.js";
import { Witness } from "./witness.js";

// A second tap on one of these, while the first is on its way, is the same wish.
const ONCE = ["sit", "start", "rematch", "repeat", "hint", "top-up", "take-back", "stand-in"];
const OFFLINE = t("Offline. Your seat is safe. Reconnecting…");

const page = $("#table");
page.dataset.id = location.pathname.split("/")[2];
const controls = $("lb-hand");
const bigScreen = document.documentElement.classList.contains("screen");

/** @type {View} */
let view;
/** @type {Scene | undefined} */
let scene;
/** The seat that this device acts for. @type {number | undefined} */
let seat;
let lastRefusal = "";

const witness = new Witness(page.dataset.id);
const verdict = () => witness.verdict;
const director = new Director((_, fresh) => show(fresh), bigScreen);
/** @type {import("./line.js").Listener} */
const listener = {
  view: receive,
  talk: (talk) => hear(talk, view),
  refused(message) {
    lastRefusal = message;
    toast(message);
    if (view) show();
  },
  online(online) {
    $("#offline").hidden = online;
    $("#offline").textContent = online ? "" : OFFLINE;
  },
  ended() {
    closeSheet();
    fill($("#toasts"));
    page.replaceWith(
      h(
        "main.page",
        {},
        h("div.paper.sorry", {}, picture("monkey"), h("h1", {}, lastRefusal), link(t("Home"), "/")),
      ),
    );
    director.telling++;
  },
};
const line = new Line(page.dataset.id, listener, bigScreen);

/** @param {View} received @param {Command[]} confirmed */
function receive(received, confirmed) {
  const before = view;
  // A big screen is only a cloth, even on a device that holds a seat.
  view = bigScreen ? { ...received, you: { hands: [], host: false, cannot_sit: "screen" } } : received;
  const { table, you, now } = view;
  const judged = witness.state.judged;
  witness.see(view, confirmed);
  if (witness.state.judged !== judged && witness.verdict === "wrong") raiseAlarm();
  const ends = table.play?.clock_ends;
  controls.clockEnds = ends && Date.now() + (ends - now) * 1000;
  const toAct = (/** @type {You["hands"][0]} */ { legal }) => legal.moves?.some((move) => move !== "close");
  const company = table.seats.some(
    (other, index) => !other.bot && !other.gone && !you.hands.some((hand) => hand.seat === index),
  );
  showTurn(you.hands.some(toAct), company || document.hidden);
  $("#talk").hidden = !company;
  if (before?.table.play?.round !== table.play?.round && table.terms.banked) seat = undefined;
  if (before?.table.play?.winners && !table.play?.winners && director.stage !== "live") tellResult(before);
  director.receive(table);
  if (!before) offerSeatFromLink();
}

/** The host began again while this reader was still at the last card. @param {View} ended */
function tellResult(ended) {
  if (ended.table.play) toast(result(ended.table.play, peopleOf(ended)), ".good");
}

function show(fresh = false) {
  const { table, you } = view;
  const focused = document.activeElement;
  const { play, stage } = director;
  seat = actingSeat(view, seat);
  Object.assign(page.dataset, { phase: table.phase, stage });
  set(page, "data-banked", table.terms.banked);
  set(
    page,
    "data-waiting",
    line.pending.some(({ type }) => ONCE.includes(type)),
  );
  updateSheet(view);
  if (!play) {
    scene = undefined;
    $("#round").textContent = gameName(table);
    return $("lb-lobby").show(view, send);
  }
  const hand =
    seat === undefined || seat >= play.piles.length ? null : handOf(view, play, stage, seat, line.pending);
  scene = { table, you, play, stage, people: peopleOf(view), hand };
  draw(scene, { fresh, verdict: witness.verdict, bigScreen, send, again: show });
  // A keyboard must not be left on a control that has gone.
  if (focused?.closest("#table :is(:disabled, [hidden], lb-lobby)")) $("#main").focus();
}

/** @type {Send} */
function send(command) {
  const same = (/** @type {Command} */ other) => other.type === command.type && other.seat === command.seat;
  if (ONCE.includes(command.type) && line.pending.some(same)) return;
  if (!line.send(command)) toast(OFFLINE);
  show();
}

/** @param {Command} message */
function say(message) {
  const sent = line.say(message);
  if (!sent) toast(OFFLINE);
  return sent;
}

/** A move in the round on show. @param {string} type @param {object} [fields] */
function move(type, fields = {}) {
  send({ type, seat, round: view.table.play?.round, game: view.table.game, ...fields });
}

/** @param {string} does @param {number} [other] The seat meant, if it is not this device's. */
controls.onact = (does, other) => {
  const own = /** @type {number} */ (seat);
  /** @type {Record<string, () => void>} */
  const actions = {
    done: () => move("done", { word: witness.word(own, "done") }),
    throw: () => move("throw", { word: witness.word(own, "throw") }),
    close: () => move("close", { seat: other ?? own }),
    repeat: () => move("repeat"),
    hint: () => move("hint"),
    enter: () => askFaces(view.table, (faces) => move("throw", { faces })),
    type: () => askAmount((amount) => controls.pick(amount)),
    sit: () => askToSit(send),
    skip: () => director.showCard(),
    dismiss: () => director.dismiss(),
    rematch: () => send({ type: "rematch" }),
    hurry() {
      director.cut();
      if (seat !== undefined && view.table.phase !== "over") move("hurry");
    },
  };
  if (does in actions) actions[does]();
  else send({ type: does, seat: other ?? own });
};

/** @param {SymbolId} symbol */
function lay(symbol) {
  if (scene?.hand?.staking) move("lay", { symbol, amount: controls.amount });
  else $("#status").animate({ opacity: [1, 0.2, 1, 0.2, 1] }, 700);
}

$("lb-cloth").onlay = lay;
$("lb-cloth").onclear = (/** @type {SymbolId} */ symbol) => move("clear", { symbol });
$("lb-seats").onpick = (/** @type {number} */ picked) => {
  seat = picked;
  show();
};
$("#menu").onclick = () => view && openMenu(send, verdict, bigScreen);
$("#talk").onclick = () => openTalk(seat, say);
$("#throws").onclick = () => director.stage !== "rolling" && openThrows(verdict);

addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, repeat }) => {
  if (!scene || $("#sheet").open || ctrlKey || metaKey || altKey || repeat) return;
  const panel = panels(scene.table.cloth)[Math.max("123456".indexOf(key), "१२३४५६".indexOf(key))];
  if (panel) lay(panel.symbol);
});
addEventListener("hashchange", offerSeatFromLink);

function offerSeatFromLink() {
  const key = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!key) return;
  history.replaceState(null, "", location.pathname);
  askFirst(t("Take the seat"), t("This link moves a seat to this device."), () =>
    send({ type: "claim", key }),
  );
}

function raiseAlarm() {
  sounds.alarm();
  const warning = t(
    "This throw does not follow from the sealed secret and the players' words. Do not trust it, and tell the others.",
  );
  openSheet({
    title: t("The dice do not match their seal!"),
    draw: () => [h("p.alarm", { role: "alert" }, warning), button(t("Close"), closeSheet)],
  });
}
