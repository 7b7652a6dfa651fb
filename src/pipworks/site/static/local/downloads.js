/** The files that a server would make on request: a game's record, and the PDFs. */

import { Refusal, unanswered } from "../backend.js";
import { exchange } from "../connection.js";
import { onClick, onSubmit } from "../lib/actions.js";
import { all, byId, download, find } from "../lib/dom.js";
import { SITE } from "./build.js";

export function listenForDownloads() {
  for (const link of all("[data-download]"))
    onClick(link, async (event) => {
      event.preventDefault();
      const response = await exchange(link.dataset.download ?? "", {}).catch(unanswered);
      if (!response.ok) throw new Refusal((await response.json()).detail, response.status);
      const { name, id } = byId("table").dataset;
      download(await response.blob(), `${name}-${id}.pip`);
    });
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
