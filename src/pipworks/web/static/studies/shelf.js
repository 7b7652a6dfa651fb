/** This tab's one library, and its list as a state to draw from. */

import * as backend from "../backend.js";
import { Store } from "../lib/store.js";
import * as copies from "./copies.js";
import { Library } from "./library.js";
import * as store from "./store.js";

/** @import { Trouble } from "./library.js" */

/** @typedef {import("./store.js").Entry & {isUnsaved?: boolean}} Row */

export const library = new Library(store, copies);
export const shelf = new Store(/** @type {{rows: Row[], trouble?: Trouble}} */ ({ rows: [] }));

/** @type {(entry: {id: string, name: string, game: string}) => string} */
export const linkTo = ({ id, name, game }) =>
  backend.link(`/analysis/${name}`, { game, study: id });

const refresh = async () => shelf.set({ rows: await library.list(), trouble: library.trouble });

library.addEventListener("change", refresh);
store.watch(() => library.flush());
for (const news of ["pageshow", "storage"]) globalThis.addEventListener?.(news, refresh);
