// Table talk: one-tap shouts and short chat. Muting is this device's own business.

import { button, fill, h, toast } from "../lib/dom.js";
import { tab } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { held, named, peopleOf } from "../parts/names.js";
import { closeDialog, openDialog } from "./dialog.js";
import { entry, toggle } from "./fields.js";

/** @type {Record<string, string>} */
const CRIES = {
  "come-on": t("Come on!"),
  "well-done": t("Well done!"),
  "oh-no": t("Oh no!"),
  "hurry-up": t("Hurry up!"),
  "ha-ha": t("Ha ha!"),
  "happy-festival": t("Happy festival!"),
};
const KEPT = 30;

const log = h("ul.chat", { tabindex: 0, "aria-label": t("Table talk") });
const showNewest = () => log.scrollTo(0, log.scrollHeight);
const muted = new Set(tab.get("muted", /** @type {string[]} */ ([])));

/** @param {Talk} talk @param {View} view */
export function hear({ seat, cry, text }, view) {
  const who = peopleOf(view)[seat ?? -1];
  if (!who || muted.has(who.name)) return;
  const said = () => [named(who), h("bdi", {}, cry ? CRIES[cry] : text)];
  fill(log, [...log.children].slice(1 - KEPT), h("li", {}, said()));
  if (log.offsetParent) showNewest();
  else toast(said(), ".talk");
}

/** @param {number | undefined} seat @param {(message: Command) => boolean} say */
export function openTalk(seat, say) {
  const shout = (/** @type {string} */ cry) => {
    closeDialog();
    say({ type: "shout", seat, cry });
  };
  const field = entry(
    t("Say something"),
    t("Send"),
    (text, input) => {
      if (say({ type: "say", seat, text })) input.value = "";
    },
    { maxlength: 200 },
  );
  const mute = (/** @type {Who} */ { name }) =>
    toggle(t("Mute {name}", { name }), muted.has(name), (on) => {
      muted[on ? "add" : "delete"](name);
      tab.set("muted", [...muted]);
    });
  const others = (/** @type {View} */ view) =>
    peopleOf(view).filter(
      (who) =>
        !view.table.seats[who.seat].bot &&
        !view.table.seats[who.seat].gone &&
        !held(view.you).includes(who.seat),
    );
  const draw = (/** @type {View} */ view) => [
    seat !== undefined &&
      h(
        "div.buttons.two",
        {},
        Object.entries(CRIES).map(([cry, label]) => button(label, () => shout(cry))),
      ),
    log,
    view.table.switches.chat
      ? seat !== undefined && field
      : h("p.small", {}, t("The host has turned chat off.")),
    others(view).map(mute),
  ];
  openDialog({ title: t("Table talk"), draw, watches: (view) => [others(view), view.table.switches.chat] });
  showNewest();
}
