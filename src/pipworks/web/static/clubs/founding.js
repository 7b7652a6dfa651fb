/** Making a club. */

import { call } from "../backend.js";
import { Form } from "../lib/controls.js";
import { leaveFor } from "../lib/dom.js";
import { tr } from "../lib/language.js";
import { html, useState } from "../lib/ui.js";
import { named } from "../players/me.js";
import { TextField } from "./parts.js";

/** @param {{nickname: string | null, invitation?: string}} props The host's, on a closed server. */
export function NewClub({ nickname, invitation }) {
  const [name, setName] = useState("");
  const [own, setOwn] = useState("");
  const make = async () => {
    if (!nickname) await named(own);
    const { id } = await call("clubs/create", { name, invitation });
    await leaveFor(`/clubs/${id}`);
  };
  return html`<${Form} id="new-club" class="inline" onSubmit=${make}>
    <${TextField} id="club-name" label=${tr("The club's name")} value=${name} onValue=${setName} />
    ${!nickname && html`<${TextField} id="own-name" label=${tr("Your nickname")} value=${own} onValue=${setOwn} />`}
    <button type="submit" class="primary">${tr("Start a club")}</button>
  <//>`;
}
