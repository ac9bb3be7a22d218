// The table page: wires the socket to the scene, and taps to commands.

import { askAmount } from "../dialogs/amount.js";
import { raiseAlarm } from "../dialogs/dice-check.js";
import { askFaces } from "../dialogs/faces.js";
import { openThrows } from "../dialogs/throws.js";
import { pageUrl, served, tableId, tableUrl } from "../host.js";
import { $, fill, h, link, picture, set, toast } from "../lib/dom.js";
import { panels, t } from "../lib/words.js";
import { held, peopleOf } from "../parts/names.js";
import { Connection } from "../table/connection.js";
import { draw } from "../table/draw.js";
import { result } from "../table/ending.js";
import { Director, goesOn, letGoOn } from "../throw/director.js";
import { showTurn } from "../throw/effects.js";
import "../table/lobby.js";
import { askFirst, closeDialog, updateDialog } from "../dialogs/dialog.js";
import { openMenu } from "../dialogs/menu.js";
import { askToSit } from "../dialogs/people.js";
import { hear, openTalk } from "../dialogs/talk.js";
import { actingSeat, handOf } from "../table/scene.js";
import { gameName } from "../table/settings.js";
import { Witness } from "../throw/witness.js";

// A second tap on one of these, while the first is on its way, is the same wish.
const ONCE = ["sit", "start", "rematch", "repeat", "hint", "top-up", "take-back", "stand-in"];
const OFFLINE = t("Offline. Your seat is safe. Reconnecting…");

const page = $("#table");
page.dataset.id = tableId;
const controls = $("lb-hand");
const bigScreen = document.documentElement.classList.contains("screen");

/** @type {View} */
let view;
/** @type {Scene | undefined} */
let scene;
/** The seat that this device acts for. @type {number | undefined} */
let seat;
/** The seat that was tapped, which stays picked until it presses Ready. @type {number | undefined} */
let picked;
let lastRefusal = "";

const witness = new Witness(tableId);
const verdict = () => witness.verdict;
const director = new Director((_, fresh) => show(fresh), bigScreen);
/** @type {import("../table/connection.js").Listener} */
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
    closeDialog();
    fill($("#toasts"));
    page.replaceWith(
      h(
        "main.page",
        {},
        h("div.paper.sorry", {}, picture("monkey"), h("h1", {}, lastRefusal), link(t("Home"), pageUrl(""))),
      ),
    );
    director.telling++;
  },
};
const connection = new Connection(tableId, listener, bigScreen);

/** @param {View} received @param {Command[]} confirmed */
function receive(received, confirmed) {
  const before = view;
  // A big screen is only a cloth, even on a device that holds a seat.
  view = bigScreen ? { ...received, you: { hands: [], host: false, cannot_sit: "screen" } } : received;
  const { table, you, now } = view;
  const judged = witness.state.judged;
  witness.see(view, confirmed);
  if (witness.state.judged !== judged && witness.verdict === "wrong" && served) raiseAlarm();
  const ends = table.play?.clock_ends;
  controls.clockEnds = ends && performance.now() + (ends - now) * 1000;
  const awaited = you.hands.some((hand) =>
    table.play?.staking.includes(hand.seat) ? hand.legal.moves?.length : hand.legal.moves?.includes("throw"),
  );
  const company = table.seats.some((other, index) => !other.bot && !other.gone && !held(you).includes(index));
  showTurn(awaited, company || document.hidden);
  $("#talk").hidden = !company || !served;
  if (before?.table.play?.round !== table.play?.round && table.terms.traits.at_once)
    seat = picked = undefined;
  if (before?.table.play?.winners && !table.play?.winners && director.stage !== "live") tellResult(before);
  if (table.phase !== "staking") picked = undefined;
  director.pressed = !you.hands.length || (!!ends && awaited);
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
  seat = picked !== undefined && held(you).includes(picked) ? picked : actingSeat(view, seat);
  Object.assign(page.dataset, { phase: table.phase, stage });
  set(page, "data-has-house", table.terms.traits.has_house);
  set(
    page,
    "data-waiting",
    connection.pending.some(({ type }) => ONCE.includes(type)),
  );
  updateDialog(view);
  if (!play) {
    scene = undefined;
    $("#round").textContent = gameName(table);
    return $("lb-lobby").show(view, send);
  }
  const hand =
    seat === undefined || seat >= play.piles.length
      ? null
      : handOf(view, play, stage, seat, connection.pending);
  scene = { table, you, play, stage, people: peopleOf(view), hand, card: director.card };
  draw(scene, { fresh, verdict: witness.verdict, bigScreen, send, move, again: show });
  // A keyboard must not be left on a control that has gone.
  if (focused?.closest("#table :is(:disabled, [hidden], lb-lobby)")) $("#main").focus();
}

/** @type {Send} */
function send(command) {
  const same = (/** @type {Command} */ other) => other.type === command.type && other.seat === command.seat;
  if (ONCE.includes(command.type) && connection.pending.some(same)) return;
  if (!connection.send(command)) toast(OFFLINE);
  show();
}

/** @param {Command} message */
function say(message) {
  const sent = connection.say(message);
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
    done() {
      picked = undefined;
      move("done", { word: witness.word(own, "done") });
    },
    throw: () => move("throw", { word: witness.word(own, "throw") }),
    close() {
      picked = undefined;
      move("close", { seat: other ?? own });
    },
    repeat: () => move("repeat"),
    hint: () => move("hint"),
    enter: () => askFaces(view.table, (faces) => move("throw", { faces })),
    type: () => askAmount((amount) => controls.pick(amount)),
    sit: () => askToSit(send),
    hold: () => show(),
    shake: () => move("shake"),
    skip: () => director.skip(),
    "go-on"() {
      letGoOn(!goesOn());
      if (goesOn() && director.stage === "card") director.goOn();
      else show();
    },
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
$("lb-seats").onpick = (/** @type {number} */ tapped) => {
  picked = tapped;
  show();
};
$("lb-seats").onpicture = async (/** @type {number} */ own) =>
  (await import("../dialogs/pictures.js")).openPictures(view, own, send);
controls.shakeBy($("#shaker"));
$("#menu").onclick = () => view && openMenu(send, verdict, bigScreen);
$("#talk").onclick = () => openTalk(seat, say);
$("#throws").onclick = () => director.stage !== "rolling" && openThrows(verdict);

addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, repeat }) => {
  if (!scene || $("#dialog").open || ctrlKey || metaKey || altKey || repeat) return;
  const panel = panels(scene.table.cloth)[Math.max("123456".indexOf(key), "१२३४५६".indexOf(key))];
  if (!panel) return;
  $(`.panel[data-symbol=${panel.symbol}] .spot`).focus();
  lay(panel.symbol);
});
addEventListener("hashchange", offerSeatFromLink);

function offerSeatFromLink() {
  const key = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!key) return;
  history.replaceState(null, "", tableUrl(tableId));
  askFirst(t("Take the seat"), t("This link moves a seat to this device."), () =>
    send({ type: "claim", key }),
  );
}
