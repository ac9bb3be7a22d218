// The home page: the ways in, and this device's games.

import { ask, served } from "../host.js";
import { $ } from "../lib/dom.js";
import { keepDraft, tab } from "../lib/storage.js";
import { showGames } from "../parts/games.js";
import { goToTable } from "./navigate.js";

for (const way of document.querySelectorAll("[data-opening]")) {
  way.addEventListener("click", () =>
    goToTable("tables", JSON.parse(way.getAttribute("data-opening") ?? ""), way),
  );
}

if (served) {
  keepDraft($("#join input"), "code");
  $("#join").addEventListener("submit", async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (await goToTable("join", { code: $("#join input").value }, $("#join button"))) tab.set("code", "");
  });
}

// Also on coming back, when the browser shows the page as it was left.
addEventListener("pageshow", async () => {
  showGames(await ask("tables").catch(() => []));
});
