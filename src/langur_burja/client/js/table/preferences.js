// What each device chooses for itself.

import { toggle } from "../dialogs/fields.js";
import { device } from "../lib/storage.js";
import { t } from "../lib/words.js";
import { goesOn, letGoOn } from "../throw/director.js";
import { soundIsOn } from "../throw/sound.js";

/** The switches, for the menu. */
export const preferences = () => [
  toggle(t("Sound"), soundIsOn(), (on) => device.set("sound", on)),
  toggle(t("Rounds go on by themselves"), goesOn(), letGoOn),
];
