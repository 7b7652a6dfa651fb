/** The dialog in which a line or a name is reported to the host, and its author blocked. */

import { call } from "../backend.js";
import { Button, Dialog, Form } from "../lib/controls.js";
import { tr, trAs, trParts } from "../lib/language.js";
import { sentence } from "../lib/text.js";
import { html, useState } from "../lib/ui.js";
import { authorOf, isOwn, reread } from "./chat.js";
import { company, withBlocks } from "./state.js";

/** @import { Props } from "./page.js" */
/** @import { GameState } from "./state.js" */

/** @typedef {{seat: string, name: string, line?: number, text?: string}} Said A line, or a name. */

const MOST_LINES = 50;

/** @type {(state: GameState) => Said[]} Other people's lines, the latest first, and their names. */
export function reportable(state) {
  const { chat, setup, table, tokens } = state;
  const lines = chat.filter((line) => !isOwn(state, line)).slice(-MOST_LINES);
  const names = setup.seats.flatMap((seat) => {
    const { name, kind } = table.occupants[seat];
    const isSomeone = name || kind === "person" || table.away.includes(seat);
    return isSomeone && !tokens?.[seat] ? { seat, name: name ?? setup.titles[seat] } : [];
  });
  return [...lines.reverse().map((line) => ({ ...line, name: authorOf(state, line) })), ...names];
}

/** @type {(session: Props["session"]) => Promise<string[]>} */
const blockedSeats = ({ state }) => call("players/blocked-seats", { game_id: state.table.id });

/** @param {Props["session"]} session Hides the names of those whom the player has blocked. */
export function followBlocks(session) {
  session.store.follow(
    (state) => (state.tokens ? company(state) : []),
    async (others, fresh) => {
      const blocked = others.length ? await fresh(blockedSeats(session)) : [];
      if (blocked.length || session.state.blocked) session.store.update(withBlocks, blocked);
    },
    () => {}, // Their chat is hidden by the server, whatever becomes of this.
  );
}

/** @param {Props & {onClose: () => void}} props */
export function Reporting({ session, state, onClose }) {
  const [all] = useState(() => reportable(state)); // A line that comes meanwhile moves nothing.
  const [chosen, choose] = useState(all[0]);
  const [{ tell, block }, setActs] = useState({ tell: true, block: true });
  const [outcome, setOutcome] = useState({ isDone: false, problem: "" });
  const send = async () => {
    const { seat, line } = chosen;
    try {
      if (!tell && !block) throw new Error(tr("choose to tell the host, to block, or both"));
      await call("players/report", { game_id: state.table.id, seat, line, tell, block });
    } catch (error) {
      return setOutcome({ isDone: false, problem: sentence(Object(error).message) });
    }
    setOutcome({ isDone: true, problem: "" });
    if (!block) return;
    session.store.update(withBlocks, await blockedSeats(session));
    await reread(session);
  };
  const choice = (/** @type {Said} */ each) => html`<label class="check">
    <input type="radio" name="said" checked=${each === chosen} onChange=${() => choose(each)} />
    <span>${each.text ? html`<bdi class="who">${each.name}</bdi> <bdi>${each.text}</bdi>` : trParts("The name {name}", { name: html`<bdi class="who">${each.name}</bdi>` })}</span>
  </label>`;
  return html`<${Dialog} id="reporting" title=${tr("Report or block")} onClose=${onClose}>
    <div role="status">
      ${outcome.isDone && tell && html`<p class="verdict">${tr("Your report is stored for the host to read. Its author is not told.")}</p>`}
      ${outcome.isDone && block && html`<p class="verdict">${tr("That player is blocked.")} <a href="/me">${tr("See whom you have blocked")}</a></p>`}
    </div>
    ${
      outcome.isDone
        ? html`<${Button} class="primary" ref=${focused} onClick=${onClose}>${tr("Back to the game")}<//>`
        : html`<${Form} class="reporting" onSubmit=${send}>
      <fieldset><legend>${tr("What is wrong?")}</legend><div>${all.map(choice)}</div></fieldset>
      <label class="check"><input type="checkbox" checked=${tell} onChange=${() => setActs({ tell: !tell, block })} />
        ${tr("Tell the host of this server")}</label>
      <label class="check"><input type="checkbox" checked=${block} onChange=${() => setActs({ tell, block: !block })} />
        <span>${tr("Block its author")} <small class="quiet">${tr("Their name and chat are hidden, and they cannot join your tables. This game goes on.")}</small></span></label>
      ${outcome.problem && html`<p class="notice" role="alert">${outcome.problem}</p>`}
      <button type="submit" class="primary">${tell && block ? tr("Report and block") : block ? trAs("verb", "Block") : trAs("verb", "Report")}</button>
    <//>`
    }
  <//>`;
}

/** @param {HTMLElement | null} button */
const focused = (button) => queueMicrotask(() => button?.focus());
