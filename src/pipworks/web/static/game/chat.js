/** Chat among the seated. */

import { titleOf } from "../board/seats.js";
import { onClick, onSubmit } from "../lib/actions.js";
import { all, byId, find, make, setText } from "../lib/dom.js";
import { recall, remember } from "../lib/preferences.js";
import { sound } from "../lib/sounds.js";
import { authorOf } from "./authors.js";

/** @import { ChatLine, Update } from "../types.js" */
/** @import { Session } from "./session.js" */

export class Chat {
  #session;
  #events;
  /** @type {ChatLine[]} */
  #lines = [];
  #read;
  #isInSight = false;
  /** @type {Promise<unknown>} */
  #sending = Promise.resolve();
  #mute = find("#mute-chat", HTMLInputElement);

  /**
   * @param {Session} session
   * @param {Update["events"]} events The game's log, which grows as it is heard.
   */
  constructor(session, events) {
    this.#events = events;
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
    if (!held.length) {
      this.#lines = [];
      byId("unread").hidden = true;
      byId("messages").replaceChildren();
    }
    byId("chat").hidden = !held.length || !(hasCompany || this.#heard);
    byId("messages").hidden = byId("say").hidden = this.#mute.checked;
  }

  /** For when a seat has been left. */
  renameAuthors() {
    for (const [index, who] of all("#messages .who").entries())
      setText(who, this.#authorOf(this.#lines[index]));
  }

  get #heard() {
    return this.#lines.at(-1)?.line ?? 0;
  }

  /** @param {ChatLine} line */
  #authorOf(line) {
    return authorOf(line, this.#events, titleOf(line.seat));
  }

  /** @param {ChatLine} message */
  hear(message) {
    const [{ line, seat, text }, { held }] = [message, this.#session];
    if (line <= this.#heard) return;
    this.#lines.push(message);
    const [item, list] = [make("p", ""), byId("messages")];
    item.append(make("bdi", this.#authorOf(message), "who"), " ", make("bdi", text));
    list.append(item);
    this.show();
    list.scrollTop = list.scrollHeight;
    if (this.#mute.checked || !held.length || held.includes(seat) || line <= this.#read) return;
    sound("notice");
    byId("unread").hidden = false;
    find("#unread span", HTMLElement).replaceChildren(...item.cloneNode(true).childNodes);
    if (this.#isInSight) this.markRead();
  }
}
