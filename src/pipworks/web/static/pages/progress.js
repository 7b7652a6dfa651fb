/** A player's progress at one game. */

import { html, mount, pageData } from "../lib/ui.js";
import { ProgressPage } from "../progress/page.js";

mount(html`<${ProgressPage} ...${pageData()} />`);
