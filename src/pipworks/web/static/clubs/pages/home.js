/** The home page's part: one's clubs, and a new one. */

import { call } from "../../backend.js";
import { tr } from "../../lib/language.js";
import { report, retrying } from "../../lib/notices.js";
import { html, mount } from "../../lib/ui.js";
import { me } from "../../players/me.js";
import { NewClub } from "../founding.js";

/** @type {(found: [{id: string, name: string}[], {name: string | null} | null]) => void} */
function show([clubs, player]) {
  mount(html`<${NewClub} nickname=${player?.name} />`, "club-form");
  const link = (/** @type {{id: string, name: string}} */ { id, name }) =>
    html`<a class="button primary" href="/clubs/${id}">${tr("Your club: {name}", { name })}</a>`;
  if (clubs.length)
    mount(
      html`<nav class="buttons" aria-label=${tr("Your clubs")}>${clubs.map(link)}</nav>`,
      "own-clubs",
    );
}

retrying(() => Promise.all([call("clubs/own", {}), me()])).then(show, report);
