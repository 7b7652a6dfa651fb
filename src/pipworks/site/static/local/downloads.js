/** The PDFs, which a server would make on request. */

import { onPress } from "../lib/actions.js";
import { all, download, find } from "../lib/dom.js";
import { tr } from "../lib/language.js";
import { inLanguage, SITE } from "./build.js";

export function listenForDownloads() {
  for (const form of all("#print")) onPress(form, downloadPdf);
}

async function downloadPdf() {
  const { game, paper, ink } = Object.fromEntries(new FormData(find("#print", HTMLFormElement)));
  const path = inLanguage(`${SITE.pdfs[String(game)]}-${paper}-${ink}.pdf`);
  const file = await fetch(path)
    .then((response) => response.blob())
    .catch(() => {});
  // Some hosts send their index page for a file that they lack.
  if (!file || (await file.slice(0, 4).text()) !== "%PDF")
    throw new Error(tr("the PDF could not be fetched: check the connection"));
  download(file, path.replace(/.*\//, ""));
}
