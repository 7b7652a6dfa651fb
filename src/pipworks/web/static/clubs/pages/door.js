/** What a club's address shows to someone who is not in it. */

import { call, Refusal } from "../../backend.js";
import { Button, Form } from "../../lib/controls.js";
import { tr, trParts } from "../../lib/language.js";
import { retrying } from "../../lib/notices.js";
import { sentence } from "../../lib/text.js";
import { html, mount, pageData, useState } from "../../lib/ui.js";
import { named } from "../../players/me.js";
import { Gone, TextField } from "../parts.js";
import { secretsIn } from "../state.js";

/** @type {{id: string, nickname: string | null}} */
const { id, nickname } = pageData();
const { invitation, wayBack: secret } = secretsIn(location.hash);

function goIn() {
  history.replaceState(null, "", location.pathname);
  location.reload();
}

/** @param {{club: string}} props */
function Joining({ club }) {
  const [name, setName] = useState(nickname ?? "");
  const join = async () => {
    if (name !== nickname) await named(name);
    await call("clubs/join", { club_id: id, invitation });
    goIn();
  };
  return html`<main class="narrow door">
    <p class="quiet">${tr("You are invited to this club")}</p>
    <h1><bdi>${club}</bdi></h1>
    <${Form} onSubmit=${join}>
      <${TextField} id="nickname" label=${tr("Your nickname")} value=${name} onValue=${setName} />
      <button type="submit" class="primary">${tr("Join the club")}</button>
    <//>
    <p class="quiet">${tr("That is all it takes: there is no password. The club's members will see your nickname, and your games with them.")}</p>
  </main>`;
}

/** @param {{member: string}} props */
function Returning({ member }) {
  const comeBack = async () => {
    if (!nickname) await named(member);
    await call("clubs/come-back", { club_id: id, secret });
    goIn();
  };
  return html`<main class="narrow door">
    <h1>${trParts("Welcome back, {player}", { player: html`<bdi>${member}</bdi>` })}</h1>
    <p>${tr("Your place in the club moves to this device, with your games and results.")}</p>
    <${Button} class="primary" onClick=${comeBack}>${tr("Go on here")}<//>
  </main>`;
}

async function door() {
  if (secret)
    return html`<${Returning} member=${await call("clubs/whose-way", { club_id: id, secret })} />`;
  if (invitation)
    return html`<${Joining} club=${await call("clubs/invited", { club_id: id, invitation })} />`;
  return html`<${Gone} title=${tr("A club is for its members. Ask its organiser for the QR code or the link.")} />`;
}

addEventListener("hashchange", () => location.reload());
retrying(door).then(mount, (error) => {
  if (!(error instanceof Refusal)) throw error;
  mount(html`<${Gone} title=${sentence(error.message)} />`);
});
