/** The analysis board: a study, moved through and edited freely beside the engine's lines. */

import { listenForDrawing } from "../analysis/drawing.js";
import { blankTree, keepStudy, openStudy } from "../analysis/keeping.js";
import { Page } from "../analysis/page.js";
import { followStudy, step } from "../analysis/playing.js";
import { waiting } from "../analysis/state.js";
import { queue, Store } from "../lib/store.js";
import { html, mount, pageData } from "../lib/ui.js";
import { followReview } from "../review/coaching.js";
import { Adviser } from "../table/advice.js";
import { createBoard } from "../table/layout.js";

const { setup, ...data } = pageData();
const store = new Store(waiting(blankTree(setup), setup.facts.has_computer));
const board = createBoard(setup, (move) => step(analysis, move));
/** @type {import("../analysis/playing.js").Analysis} */
const analysis = { setup, store, board, adviser: new Adviser(board), inTurn: queue() };

mount(html`<${Page} analysis=${analysis} ...${data} />`);
followStudy(analysis);
followReview(analysis);
keepStudy(analysis);
listenForDrawing(analysis);
analysis.inTurn(() => openStudy(analysis));
