/** Chat among the seated. Whoever has handed a seat to the computer is still among them. */

import { Button, Form } from "../lib/controls.js";
import { Glyph } from "../lib/glyphs.js";
import { remember } from "../lib/preferences.js";
import { sound } from "../lib/sounds.js";
import { queue } from "../lib/store.js";
import { createRef, html, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { wasLeft } from "./log.js";
import { company, held, seatsOf } from "./state.js";

/** @import { ChatLine } from "../types.js" */
/** @import { Props } from "./page.js" */
/** @import { GameState } from "./state.js" */

const inTurn = queue();
const panel = createRef();

/** @param {GameState} state */
export const hasChat = (state) =>
  held(state).length > 0 &&
  state.chat.length + company(state).length + seatsOf(state, "open").length > 0;

/** @param {GameState} state @returns {ChatLine | undefined} The last of another's that is unread. */
export const unread = ({ chat, lastRead, isChatMuted, tokens }) =>
  isChatMuted ? undefined : chat.findLast(({ line, seat }) => line > lastRead && !tokens?.[seat]);

/** @type {(state: GameState) => GameState} */
export function markRead(state) {
  const last = state.chat.at(-1)?.line ?? 0;
  return last > state.lastRead ? { ...state, lastRead: last } : state;
}

/** @type {(state: GameState, line: ChatLine) => string} */
export function authorOf({ log, setup }, { seat, name, event }) {
  const hasLeft = event !== null && wasLeft(log, seat, event);
  if (name) return hasLeft ? `${name} (left)` : name;
  return hasLeft ? "Someone who left" : setup.titles[seat];
}

/** @type {(state: GameState, line: ChatLine) => unknown} */
const said = (state, line) =>
  html`<bdi class="who">${authorOf(state, line)}</bdi> <bdi>${line.text}</bdi>`;

/** @param {Props} props */
export function Unread({ state }) {
  const line = unread(state);
  useLayoutEffect(() => line && sound("notice"), [line]);
  const goThere = () => panel.current?.scrollIntoView({ block: "center" });
  return (
    line &&
    html`<${Button} id="unread" class="unread" title="Go to the chat" onClick=${goThere}>
    <${Glyph} name="chat" /><span>${said(state, line)}</span>
  <//>`
  );
}

/** @param {Props & {longest: number}} props */
export function Chat({ session, state, longest }) {
  const [{ store }, { chat, lastRead, isChatMuted, table }] = [session, state];
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [isInSight, setInSight] = useState(false);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(
      (sightings) => setInSight(Boolean(sightings.at(-1)?.isIntersecting)),
      { threshold: 0.9 },
    );
    if (field.current) observer.observe(field.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => void (isInSight && store.update(markRead)), [isInSight, chat]);
  useLayoutEffect(() => void (lastRead && remember(`chat:${table.id}`, lastRead)), [lastRead]);
  useLayoutEffect(
    () => list.current?.scrollTo({ top: list.current.scrollHeight }),
    [chat, isChatMuted],
  );

  /** The field is emptied at once, and gets back what cannot be sent. */
  const say = async () => {
    const input = /** @type {HTMLInputElement} */ (field.current);
    const text = input.value;
    input.value = "";
    if (!text.trim()) return;
    await inTurn(() => session.table.say(session.tokensOf(), text)).catch((error) => {
      input.value = `${text} ${input.value}`.trim();
      throw error;
    });
  };
  const toggleMute = () => {
    store.set({ isChatMuted: !isChatMuted });
    remember("chat-muted", !isChatMuted);
  };
  return html`<section id="chat" ref=${panel} class="panel chat" aria-label="Chat">
    <div class="panel-head">
      <h2>Chat</h2>
      <label class="check"><input type="checkbox" checked=${isChatMuted} onChange=${toggleMute} /> Mute chat</label>
    </div>
    <div id="messages" ref=${list} class="messages" role="log" aria-label="Messages" tabindex="0" hidden=${isChatMuted}>
      ${chat.map((line) => html`<p>${said(state, line)}</p>`)}
    </div>
    <${Form} id="say" class="row" data-repeats hidden=${isChatMuted} onSubmit=${say}>
      <input ref=${field} type="text" maxlength=${longest} aria-label="Message" autocomplete="off" enterkeyhint="send" />
      <button type="submit">Send</button>
    <//>
  </section>`;
}
