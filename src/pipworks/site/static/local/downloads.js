/** The PDFs, which a server would make on request. */

import { onSubmit } from "../lib/actions.js";
import { all, download, find } from "../lib/dom.js";
import { SITE } from "./build.js";

export function listenForDownloads() {
  if (all("#print").length) onSubmit("print", downloadPdf);
}

async function downloadPdf() {
  const { game, paper, ink } = Object.fromEntries(new FormData(find("#print", HTMLFormElement)));
  const path = `${SITE.pdfs[String(game)]}-${paper}-${ink}.pdf`;
  const file = await fetch(path)
    .then((response) => response.blob())
    .catch(() => {});
  // Some hosts send their index page for a file that they lack.
  if (!file || (await file.slice(0, 4).text()) !== "%PDF")
    throw new Error("the PDF could not be fetched: check the connection");
  download(file, path.replace(/.*\//, ""));
}
