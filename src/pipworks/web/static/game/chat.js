/** Chat among the seated. */

import { titleOf } from "../board/seats.js";
import { byId, find, make, onSubmit, report } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";
import { sound } from "../lib/sounds.js";

/** @import { Session } from "./session.js" */

export class Chat {
  #session;
  #heard = 0;
  #mute = find("#mute-chat", HTMLInputElement);

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#mute.checked = recall("chat-muted", false);
    this.#mute.addEventListener("change", () => {
      remember("chat-muted", this.#mute.checked);
      this.show();
    });
    const field = find("#message", HTMLInputElement);
    onSubmit("say", async () => {
      if (field.value.trim()) await session.table.say(session.tokensOf(), field.value);
      field.value = "";
      report();
    });
  }

  show() {
    const { state, held } = this.#session;
    const others = Object.keys(state.seats).filter((seat) => !held.includes(seat));
    const hasCompany = others.some((seat) => !state.seats[seat].startsWith("bot:"));
    byId("chat").hidden = !held.length || !(hasCompany || this.#heard);
    byId("messages").hidden = byId("say").hidden = this.#mute.checked;
  }

  /** @param {{line: number, seat: string, text: string}} message */
  hear({ line, seat, text }) {
    if (line <= this.#heard) return;
    this.#heard = line;
    const { state, held } = this.#session;
    const isNamed = state.seats[seat] === "human" && state.names[seat] !== "Player";
    const [item, list] = [make("p", ""), byId("messages")];
    item.append(
      make("bdi", isNamed ? state.names[seat] : titleOf(seat), "who"),
      " ",
      make("bdi", text),
    );
    list.append(item);
    this.show();
    list.scrollTop = list.scrollHeight;
    if (!this.#mute.checked && !held.includes(seat)) sound("notice");
  }
}
