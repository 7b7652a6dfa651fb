/** The small pictures on buttons. */

import { html } from "./ui.js";

const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  flip: "M8 20V4L4 8m4-4l4 4M16 4v16l4-4m-4 4l-4-4",
  zoom: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L21 21M10.5 8v5M8 10.5h5",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5l-5 5M20 10H10a5 5 0 0 0 0 10h3",
  risk: "M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0M12 2v6m0 8v6M2 12h6m8 0h6",
  chat: "M4 5h16v11H10l-4 4v-4H4z",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  delete: "M5 7h14M10 4h4M7 7l1 13h8l1-13M10.5 11v5M13.5 11v5",
  download: "M12 4v11l-4-4m4 4l4-4M5 19h14",
  draw: "M5 19L19 5M10 5h9v9",
  first: "M6 6v12M18 6l-7 6l7 6",
  previous: "M15 6l-7 6l7 6",
  next: "M9 6l7 6l-7 6",
  last: "M18 6v12M6 6l7 6l-7 6",
};

/** @param {{name: keyof PATHS}} props */
export function Glyph({ name }) {
  return html`<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
