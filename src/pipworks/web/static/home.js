/** The home page: one click starts a game. */

import { startGame } from "./api.js";
import { all, report } from "./dom.js";

for (const button of all("button[data-game]")) {
  button.addEventListener("click", async () => {
    const { game = "", seats = "{}" } = button.dataset;
    button.toggleAttribute("disabled", true);
    await startGame({ game, seats: JSON.parse(seats) }).catch((error) => {
      report(error);
      button.toggleAttribute("disabled", false);
    });
  });
}

for (const time of all("time")) {
  const moment = new Date(time.getAttribute("datetime") ?? "");
  time.textContent = moment.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

// The Back button may bring back a copy of the page whose list of games is stale.
addEventListener("pageshow", (event) => event.persisted && location.reload());
