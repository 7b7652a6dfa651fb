/** Chat among the seated. Whoever has handed a seat to the computer is still among them. */

import { call } from "../backend.js";
import { Button, Form } from "../lib/controls.js";
import { Glyph } from "../lib/glyphs.js";
import { tr, trAs } from "../lib/language.js";
import { report } from "../lib/notices.js";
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

/** @typedef {{text: string, nonce: string, after: number}} Sent With the last line before it. */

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
export function authorOf({ log, setup }, { seat, name: then, event }) {
  const hasLeft = event !== null && wasLeft(log, seat, event);
  const renamed = log.events.findLast((each) => each.type === "name" && each.seat === seat);
  const isRenamed = renamed?.type === "name" && !hasLeft && renamed.number > (event ?? 0);
  const name = isRenamed ? renamed.name : then;
  if (name) return hasLeft ? tr("{name} (left)", { name }) : name;
  return hasLeft ? tr("Someone who left") : setup.titles[seat];
}

/** @type {(state: GameState, line: ChatLine) => boolean} */
export const isOwn = ({ log, tokens }, { seat, event }) =>
  Boolean(tokens?.[seat]) && !(event !== null && wasLeft(log, seat, event));

/** @type {(state: GameState, sent: Sent) => boolean} Whether the socket has brought it back. */
const hasArrived = (state, { text, after }) =>
  state.chat.some((line) => line.line > after && line.text === text && isOwn(state, line));

/** @param {Props["session"]} session Drops the lines that the server no longer gives. */
export async function reread(session) {
  const [{ chat, table }, tokens] = [session.state, session.tokensOf()];
  if (!tokens.length) return;
  /** @type {ChatLine[]} */
  const kept = await call("tables/read-chat", { game_id: table.id }, { tokens });
  const gone = new Set(chat.filter(({ line }) => !kept.some((each) => each.line === line)));
  session.store.set({ chat: session.state.chat.filter((line) => !gone.has(line)) });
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
    html`<${Button} id="unread" class="unread" title=${tr("Go to the chat")} onClick=${goThere}>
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

  const unanswered = useRef(/** @type {Sent | undefined} */ (undefined));
  useLayoutEffect(() => {
    const [sent, input] = [unanswered.current, field.current];
    if (!sent || !input || !hasArrived(state, sent)) return;
    unanswered.current = undefined;
    if (input.value.startsWith(sent.text)) input.value = input.value.slice(sent.text.length).trim();
    report();
  }, [chat]);

  /** The field is emptied at once, and gets back what may not have arrived, with its nonce. */
  const say = async () => {
    const input = /** @type {HTMLInputElement} */ (field.current);
    const text = input.value.trim().replace(/\s+/g, " ");
    input.value = "";
    if (!text) return;
    await inTurn(async () => {
      const nonce = crypto.getRandomValues(new Uint32Array(3)).join("-");
      const after = store.state.chat.at(-1)?.line ?? 0;
      const sent = unanswered.current?.text === text ? unanswered.current : { text, nonce, after };
      const asked = { game_id: table.id, text, nonce: sent.nonce };
      try {
        await call("tables/chat", asked, { tokens: session.tokensOf() });
        if (sent === unanswered.current) unanswered.current = undefined;
      } catch (error) {
        if (hasArrived(store.state, sent)) return;
        unanswered.current = sent;
        input.value = `${text} ${input.value}`.trim();
        throw error;
      }
    });
  };
  const toggleMute = () => {
    store.set({ isChatMuted: !isChatMuted });
    remember("chat-muted", !isChatMuted);
  };
  return html`<section id="chat" ref=${panel} class="panel chat" aria-label=${tr("Chat")}>
    <div class="panel-head">
      <h2>${tr("Chat")}</h2>
      ${chat.some((line) => !isOwn(state, line)) && html`<${Button} class="plain report" onClick=${() => store.set({ dialog: "reporting" })}>${trAs("verb", "Report")}<//>`}
      <label class="check"><input type="checkbox" checked=${isChatMuted} onChange=${toggleMute} />${tr("Mute chat")}</label>
    </div>
    <div id="messages" ref=${list} class="messages" role="log" aria-label=${tr("Messages")} tabindex="0" hidden=${isChatMuted}>
      ${chat.map((line) => html`<p>${said(state, line)}</p>`)}
    </div>
    <${Form} id="say" class="row" data-repeats hidden=${isChatMuted} onSubmit=${say}>
      <input ref=${field} type="text" maxlength=${longest} aria-label=${tr("Message")} autocomplete="off" enterkeyhint="send" />
      <button type="submit">${tr("Send")}</button>
    <//>
  </section>`;
}
