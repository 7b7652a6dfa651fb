/** Chat among the seated. */

import { titleOf } from "../board/seats.js";
import { onClick, onSubmit } from "../lib/actions.js";
import { byId, find, make } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";
import { sound } from "../lib/sounds.js";

/** @import { Session } from "./session.js" */

export class Chat {
  #session;
  #heard = 0;
  #read;
  #isInSight = false;
  /** @type {Promise<unknown>} */
  #sending = Promise.resolve();
  #mute = find("#mute-chat", HTMLInputElement);

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#read = recall(`chat:${session.state.id}`, 0);
    this.#mute.checked = recall("chat-muted", false);
    this.#mute.addEventListener("change", () => {
      remember("chat-muted", this.#mute.checked);
      this.show();
    });
    onSubmit("say", () => this.#say(find("#message", HTMLInputElement)));
    onClick(byId("unread"), () => byId("chat").scrollIntoView({ block: "center" }));
    const watch = (/** @type {IntersectionObserverEntry[]} */ sightings) => {
      this.#isInSight = sightings.at(-1)?.isIntersecting ?? false;
      if (this.#isInSight) this.markRead();
    };
    new IntersectionObserver(watch, { threshold: 0.9 }).observe(byId("say"));
  }

  /** @param {HTMLInputElement} field It is emptied at once, and gets back what cannot be sent. */
  async #say(field) {
    const [text, session] = [field.value, this.#session];
    field.value = "";
    if (!text.trim()) return;
    const sent = this.#sending.then(() => session.table.say(session.tokensOf(), text));
    this.#sending = sent.catch(() => (field.value = `${text} ${field.value}`.trim()));
    await sent;
  }

  markRead() {
    if (this.#heard > this.#read) remember(`chat:${this.#session.state.id}`, this.#heard);
    this.#read = Math.max(this.#read, this.#heard);
    byId("unread").hidden = true;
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
    if (this.#mute.checked || held.includes(seat) || line <= this.#read) return;
    sound("notice");
    byId("unread").hidden = false;
    find("#unread span", HTMLElement).replaceChildren(...item.cloneNode(true).childNodes);
    if (this.#isInSight) this.markRead();
  }
}
