import { $ } from "./dom.js";
import { goToTable } from "./door.js";

for (const way of document.querySelectorAll("[data-opening]")) {
  way.addEventListener("click", () =>
    goToTable("/api/tables", JSON.parse(way.getAttribute("data-opening") ?? ""), way),
  );
}

$("#join").addEventListener("submit", (/** @type {Event} */ event) => {
  event.preventDefault();
  goToTable("/api/join", { code: $("#join input").value }, $("#join button"));
});
