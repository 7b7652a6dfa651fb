/** The home page's list of studies. */

import { byId } from "../lib/dom.js";
import { html, render } from "../lib/ui.js";
import { MyStudies } from "../studies/list.js";
import { library } from "../studies/shelf.js";

const shell = byId("studies");
render(html`<${MyStudies} titles=${JSON.parse(shell.dataset.titles ?? "")} />`, shell);
library.rescue();
