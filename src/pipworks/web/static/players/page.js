/** The player's own page: their nickname, their other devices, whom they block, and their data. */

import { call } from "../backend.js";
import { LinkBox } from "../game/link-box.js";
import { Button, ConfirmDialog, Form } from "../lib/controls.js";
import { download, leaveFor } from "../lib/dom.js";
import { tr, trParts } from "../lib/language.js";
import { announce } from "../lib/notices.js";
import { remember } from "../lib/preferences.js";
import { html, pageData, useState, useStore } from "../lib/ui.js";
import * as push from "../push/device.js";
import { accountOf, named, ownData } from "./me.js";
import { changePlayer, shareProgress } from "./sharing.js";

/** @import { Store } from "../lib/store.js" */
/** @import { Typed } from "../lib/ui.js" */
/** @import { Account } from "./me.js" */

/**
 * @typedef {object} PageState
 * @property {Account | null} account
 * @property {{key: string, account: Account}} [offer] Of the link that opened the page.
 * @property {string} [key] Once they have asked to see their link.
 * @property {boolean} [isRenewed]
 * @property {keyof QUESTIONS} [asking]
 * @property {string} [news]
 */
/** @typedef {{store: Store<PageState>, state: PageState, account: Account, address: string}} Props */

/** @type {(store: Store<PageState>, news: string) => void} */
const startAfresh = (store, news) => {
  store.update(() => ({ account: null, news }));
  scrollTo(0, 0);
};

const QUESTIONS = {
  renew: {
    title: tr("Renew your link?"),
    text: tr(
      "Your other devices are signed out, and the old link stops working. So do links to your seats. This device stays signed in, and you keep every game.",
    ),
    yes: tr("Renew the link"),
    /** @param {Store<PageState>} store */
    async act(store) {
      store.set({ key: await call("players/renew", {}), isRenewed: true });
      remember("renewed", Date.now()); // For this browser's other tabs.
      push.renew();
    },
  },
  signOut: {
    title: tr("Sign out on this device?"),
    text: tr(
      "Your games and progress leave this browser. There is no password, so only your link, or another device that is signed in, can bring them back.",
    ),
    yes: tr("Sign out"),
    /** @param {Store<PageState>} store */
    async act(store) {
      await shareProgress();
      await changePlayer(() => call("players/sign-out", {}), false);
      await push.signOut();
      startAfresh(store, tr("You are signed out on this device."));
    },
  },
  forget: {
    title: tr("Be forgotten?"),
    text: tr(
      "Your nickname, chat and progress are deleted for good, and every device is signed out. Your games stay for those you played with, without your name. The computer takes your seat in a game under way, and a club's game is resigned.",
    ),
    yes: tr("Forget me"),
    /** @param {Store<PageState>} store */
    async act(store) {
      await changePlayer(() => call("players/forget", {}, { timeout: 300_000 }), false);
      await push.signOut();
      startAfresh(store, tr("You have been forgotten."));
    },
  },
};

/** @param {{store: Store<PageState>, address: string}} props */
export function PlayerPage({ store, address }) {
  const state = useStore(store);
  const { account, offer, news } = state;
  const props = { store, state, account, address };
  if (offer) return html`<${Offer} account=${offer.account} here=${account} store=${store} />`;
  return html`<h1>${account?.player.name ? html`<bdi>${account.player.name}</bdi>` : tr("You")}</h1>
    <div role="status">${news && html`<p class="verdict">${news}</p>`}</div>
    ${account?.player.is_banned && html`<p class="notice">${tr("The host has banned you from this server.")}</p>`}
    ${account?.player.is_muted && html`<p class="nudge">${tr("The host has muted you, so you cannot chat or change your name.")}</p>`}
    ${!account?.player.is_banned && !account?.player.is_muted && html`<${Nickname} ...${props} key=${Boolean(account)} />`}
    ${!account?.player.is_banned && html`<${Devices} ...${props} />`}
    ${account && Object.keys(account.blocked).length > 0 && html`<${Blocked} ...${props} />`}
    <${Data} ...${props} />
    ${state.asking && html`<${Question} store=${store} ...${QUESTIONS[state.asking]} />`}`;
}

/** @param {Props} props */
function Nickname({ store, account }) {
  const [name, setName] = useState(account?.player.name ?? "");
  const save = async () => {
    await named(name);
    store.set({ account: await accountOf(), news: tr("Your nickname is saved.") });
  };
  return html`<section aria-labelledby="nickname-title">
    <h2 id="nickname-title"><label for="nickname">${tr("Nickname")}</label></h2>
    <p class="quiet">${tr("Others see it at the table, in the chat and in your past games.")}</p>
    <${Form} class="row" onSubmit=${save}>
      <input id="nickname" type="text" required maxlength=${pageData().longestName} autocomplete="nickname" dir="auto"
        value=${name} onInput=${(/** @type {Typed} */ event) => setName(event.currentTarget.value)} />
      <button type="submit" class=${account?.player.name ? "" : "primary"}>${tr("Save")}</button>
    <//>
  </section>`;
}

/** @param {Props} props */
function Devices({ store, state: { key, isRenewed }, account, address }) {
  const link = `${address}#key=${key}`;
  const show = async () => {
    await shareProgress();
    store.set({ key: await call("players/key", {}) });
  };
  return html`<section aria-labelledby="devices-title">
    <h2 id="devices-title">${tr("Other devices")}</h2>
    ${
      account
        ? html`<p class="quiet">${tr("One private link brings your games and progress to another device. There is no password, so keep a copy: it is your way back if this browser is cleared.")}</p>`
        : html`<p class="quiet">${tr("Choose a nickname or sit at a table, and you get a private link for your other devices. If you already play on another, open this page there and scan its code.")}</p>`
    }
    <div role="status">${isRenewed && html`<p class="verdict">${tr("This is your new link. Your other devices are signed out.")}</p>`}</div>
    ${
      key &&
      html`<${LinkBox} id="own-link" label=${tr("Your private link")} link=${link} key=${link}>
      <p class="nudge">${tr("Whoever has this link can play as you. Show it to nobody.")}</p>
    <//>`
    }
    ${
      account &&
      html`<div class="buttons">
      <${Button} class=${key ? "" : "primary"} aria-expanded=${Boolean(key)}
        onClick=${key ? () => store.set({ key: undefined, isRenewed: false }) : show}>${key ? tr("Hide my link") : tr("Show my link")}<//>
      <${Button} onClick=${() => store.set({ asking: "renew" })}>${tr("Renew the link")}<//>
      <${Button} onClick=${() => store.set({ asking: "signOut" })}>${tr("Sign out here")}<//>
    </div>`
    }
  </section>`;
}

/** @param {Props} props */
function Blocked({ store, account }) {
  const unblock = async (/** @type {string} */ other) => {
    await call("players/unblock", { other });
    store.set({ account: await accountOf() });
    announce(tr("Unblocked."));
  };
  return html`<section aria-labelledby="blocked-title">
    <h2 id="blocked-title">${tr("Blocked")}</h2>
    <p class="quiet">${tr("You do not see their chat, and they cannot join your tables.")}</p>
    <ul class="roster">${Object.entries(account.blocked).map(
      ([id, name]) => html`<li key=${id}>
        <span id="blocked-${id}"><bdi>${name ?? tr("A player with no nickname")}</bdi></span>
        <${Button} aria-describedby="blocked-${id}" onClick=${() => unblock(id)}>${tr("Unblock")}<//>
      </li>`,
    )}</ul>
  </section>`;
}

/** @param {Props} props */
function Data({ store, account }) {
  const save = async () => {
    await shareProgress();
    download(await ownData(), "pipworks-my-data.json");
  };
  return html`<section aria-labelledby="data-title">
    <h2 id="data-title">${tr("Your data")}</h2>
    <p><a href="/privacy">${tr("What this server stores, and for how long")}</a></p>
    ${
      account &&
      html`<div class="buttons">
      <${Button} onClick=${save}>${tr("Download my data")}<//>
      <${Button} class="danger" onClick=${() => store.set({ asking: "forget" })}>${tr("Forget me")}<//>
    </div>`
    }
  </section>`;
}

/** @param {typeof QUESTIONS.forget & {store: Store<PageState>}} props */
function Question({ store, title, text, yes, act }) {
  const close = () => store.set({ asking: undefined });
  return html`<${ConfirmDialog} id="question" title=${title} text=${text} yes=${yes} no=${tr("Not now")}
    onYes=${() => act(store).finally(close)} onClose=${close} />`;
}

/**
 * A link signs nobody in by being opened, since anyone can send one.
 * @param {{store: Store<PageState>, account: Account, here: Account | null}} props
 */
function Offer({ store, account, here }) {
  const [{ name }, key] = [account.player, store.state.offer?.key];
  const [bring, setBring] = useState(!here?.player.name || here.player.name === name);
  const signIn = async () => {
    await shareProgress();
    await changePlayer(() => call("players/sign-in", { key, bring }), bring);
    if (!bring) await push.signOut();
    await leaveFor("/");
  };
  return html`<h1>${name ? trParts("Play as {name} on this device?", { name: html`<bdi>${name}</bdi>` }) : tr("Bring your games to this device?")}</h1>
    <section>
      <p>${tr("Go on only if this link is your own. Your games and progress will be here too, and your other devices stay signed in.")}</p>
      ${
        here &&
        html`<p class="nudge">
          ${here.player.name ? trParts("This browser already plays as {name}.", { name: html`<bdi>${here.player.name}</bdi>` }) : tr("This browser already has games of its own.")}
          ${" "}${!bring && tr("Without that player's own link, their games will be out of reach from here.")}
        </p>
        <label class="check"><input type="checkbox" checked=${bring} onChange=${() => setBring(!bring)} />
          ${tr("That is me too: move its games, clubs and progress to me")}</label>`
      }
      <div class="buttons">
        <${Button} class="primary" onClick=${signIn}>${tr("Sign in")}<//>
        <${Button} onClick=${() => store.set({ offer: undefined })}>${tr("Not now")}<//>
      </div>
    </section>`;
}
