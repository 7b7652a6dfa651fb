/** The board editor. The back end checks each draft, draws it, and says what is wrong with it. */

import { check, Editing } from "../board-editor/editing.js";
import { EditorPage } from "../board-editor/page.js";
import { find } from "../lib/dom.js";
import { html, mount, pageData } from "../lib/ui.js";

const { name, game, nameLength } = pageData();
const editing = new Editing(name, await check({ game }), find("#plan", HTMLImageElement).src);
mount(html`<${EditorPage} editing=${editing} nameLength=${nameLength} />`);
