// The home page: the ways in, and this device's games.

import { ask } from "../host.js";
import { $ } from "../lib/dom.js";
import { showGames } from "../parts/games.js";
import { goToTable } from "./navigate.js";

for (const way of document.querySelectorAll("[data-opening]")) {
  way.addEventListener("click", () =>
    goToTable("tables", JSON.parse(way.getAttribute("data-opening") ?? ""), way),
  );
}

$("#join")?.addEventListener("submit", (/** @type {Event} */ event) => {
  event.preventDefault();
  goToTable("join", { code: $("#join input").value }, $("#join button"));
});

// Also on coming back, when the browser shows the page as it was left.
addEventListener("pageshow", async () => {
  showGames(await ask("tables").catch(() => []));
});
