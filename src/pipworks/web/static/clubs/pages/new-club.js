/** Where the host's link leads, on a server that is for members only. */

import { tr } from "../../lib/language.js";
import { html, mount, pageData } from "../../lib/ui.js";
import { NewClub } from "../founding.js";
import { secretsIn } from "../state.js";

document.title = `${tr("A new club")} · Pipworks`;
mount(html`<main class="narrow">
  <h1>${tr("A new club")}</h1>
  <p>${tr("You will be its organiser. Its QR code lets people in with only a nickname.")}</p>
  <${NewClub} nickname=${pageData().nickname} invitation=${secretsIn(location.hash).invitation} />
</main>`);
