// A page's stay at a table: its commands, and what it says when it is refused, offline or shut out.

import { askFirst, closeDialog, updateDialog } from "../dialogs/dialog.js";
import { hear } from "../dialogs/talk.js";
import { pageUrl, served, tableId } from "../host.js";
import { whyNoSeat } from "../lib/cookies.js";
import { $, button, fill, h, link, picture, set, toast } from "../lib/dom.js";
import { t } from "../lib/words.js";
import { Connection } from "./connection.js";
import { notice } from "./notices.js";

// A second tap on one of these, while the first is on its way, is the same wish.
const ONCE =
  "sit start rematch again carry-on repeat hint top-up take-back stand-in add-bot undo unready throw answer readmit".split(
    " ",
  );
const SEATING = ["sit", "claim", "request-seat", "introduce"];
const OFFLINE = t("Offline. Your seat is safe. Reconnecting…");

export class Session {
  /** @type {View | undefined} */
  view;
  lastRefusal = "";
  /** What to do when a command on its way is confirmed. @type {WeakMap<Command, () => void>} */
  awaited = new WeakMap();

  /**
   * @param {HTMLElement} page
   * @param {{ view: (view: View, confirmed: Command[]) => void, change: () => void, ended?: () => void }} listener
   *   `change` is called when a command has been sent or refused.
   * @param {boolean} [unattended]
   */
  constructor(page, listener, unattended = false) {
    this.page = page;
    this.listener = listener;
    this.unattended = unattended;
    this.connection = new Connection(
      tableId,
      {
        view: (view, confirmed) => this.receive(view, confirmed),
        talk: (talk) => this.view && hear(talk, this.view),
        refused: (message) => {
          this.lastRefusal = message;
          toast(message);
          this.changed();
        },
        online(online) {
          $("#offline").hidden = online;
          $("#offline").textContent = online ? "" : OFFLINE;
        },
        ended: () => this.end(),
      },
      unattended,
    );
    addEventListener("hashchange", () => offerFromLink(this.send));
  }

  get pending() {
    return this.connection.pending;
  }

  /** @type {Send} */
  send = (command, confirmed) => {
    const same = (/** @type {Command} */ other) => other.type === command.type && other.seat === command.seat;
    if (ONCE.includes(command.type) && this.pending.some(same)) return;
    const blocked = served && SEATING.includes(command.type) && whyNoSeat();
    if (blocked || !this.connection.send(command)) toast(blocked || OFFLINE);
    else if (confirmed) this.awaited.set(this.pending[this.pending.length - 1], confirmed);
    this.changed();
  };

  /** A move in the latest round. @param {string} type @param {number | undefined} seat @param {object} [fields] */
  move(type, seat, fields = {}) {
    this.send({ type, seat, round: this.view?.table.play?.round, game: this.view?.table.game, ...fields });
  }

  /** @param {Command} message */
  say = (message) => this.connection.say(message);

  /** @param {View} received @param {Command[]} confirmed */
  receive(received, confirmed) {
    const before = this.view;
    // A big screen is only a cloth, even on a device that holds a seat.
    const view = this.unattended
      ? { ...received, you: { hands: [], host: false, cannot_sit: "screen" } }
      : received;
    this.view = view;
    this.markWaiting();
    for (const command of confirmed) this.awaited.get(command)?.();
    updateDialog(view);
    this.listener.view(view, confirmed);
    notice(before, view, this.send);
    if (!before) offerFromLink(this.send);
  }

  changed() {
    this.markWaiting();
    if (this.view) this.listener.change();
  }

  markWaiting() {
    set(
      this.page,
      "data-waiting",
      this.pending.some(({ type }) => ONCE.includes(type)),
    );
  }

  end() {
    closeDialog();
    fill($("#toasts"));
    $("#ask")?.remove();
    const ways = h(
      "div.row",
      {},
      button(t("Try again"), () => location.reload()),
      link(t("Home"), pageUrl("")),
    );
    this.page.replaceWith(
      h("main.page", {}, h("div.paper.sorry", {}, picture("monkey"), h("h1", {}, this.lastRefusal), ways)),
    );
    this.listener.ended?.();
  }
}

/** @param {Send} send */
function offerFromLink(send) {
  const link = new URLSearchParams(location.hash.slice(1));
  const key = link.get("seat") ?? link.get("host");
  if (!key) return;
  history.replaceState(null, "", location.pathname + location.search);
  const claim = () => send({ type: "claim", key });
  if (link.has("seat")) askFirst(t("Take the seat"), t("This link moves a seat to this device."), claim);
  else askFirst(t("Become the host"), t("This link makes this device the table's host."), claim);
}
