/** Makes this the page that its address asks for, and only then runs that page's scripts. */

import { unanswered } from "../backend.js";
import { report, retrying } from "../lib/notices.js";
import { SITE } from "./build.js";
import { listenForDownloads } from "./downloads.js";
import { listenForLibrary } from "./library.js";
import { showNotices } from "./notices.js";
import { keepForOffline } from "./offline.js";
import { askIfAnythingIsKept, askToKeep } from "./persistence.js";
import { fetchDocument, warm } from "./requests.js";

const query = new URLSearchParams(location.search);

/** @returns {Promise<string | undefined>} Nothing, if the page is right as it was built. */
async function pageWanted() {
  const values = SITE.varies.map((name) => query.get(name) ?? "");
  const route = SITE.route.replace("{id}", encodeURIComponent(query.get("id") || "none"));
  if (route === SITE.route && !values.some(Boolean)) return undefined;
  const [, file] = SITE.ready_made.find(([made]) => made.every((v, n) => v === values[n])) ?? [];
  if (file === "") return undefined;
  const readyMade =
    file &&
    (await fetch(file).then(
      (response) => response.text(),
      () => "",
    ));
  if (readyMade?.includes(`${SITE.assets}/${file}`)) return readyMade;
  const { status, body } = await fetchDocument(route + location.search).catch(unanswered);
  if (status === 200) return body;
  const { page, detail } = JSON.parse(body);
  if (!page) throw new Error(detail);
  return page;
}

/** @param {Document} page */
async function adopt(page) {
  const styles = [...page.querySelectorAll("link[rel=stylesheet]")].filter(
    (link) => !document.querySelector(`link[href="${link.getAttribute("href")}"]`),
  );
  const loads = styles.map((link) =>
    Promise.race(
      ["load", "error"].map((end) => new Promise((resolve) => link.addEventListener(end, resolve))),
    ),
  );
  document.head.append(...styles);
  await Promise.all(loads);
  document.title = page.title;
  document.body.replaceWith(page.body);
  showNotices();
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

/** @type {(page: Document) => string[]} */
const scriptsOf = (page) =>
  [...page.querySelectorAll("link[rel=modulepreload]")].map(
    (link) => new URL(link.getAttribute("href") ?? "", location.href).href,
  );

async function start() {
  // A page that is only read has no script but the one that all pages have.
  if (scriptsOf(document).length > 1) warm().catch(() => {});
  const text = await retrying(pageWanted);
  const page = text ? new DOMParser().parseFromString(text, "text/html") : document;
  const scripts = scriptsOf(page);
  if (text) await adopt(page);
  delete document.documentElement.dataset.pending;
  listenForDownloads();
  listenForLibrary();
  await Promise.all(scripts.map((script) => import(script))).catch((error) => {
    dispatchEvent(new Event("unstarted"));
    console.error(error);
  });
  if (SITE.route === "/") askIfAnythingIsKept();
  else if (scripts.length > 1) askToKeep();
}

dispatchEvent(new Event("starting"));
await start().catch(report);
dispatchEvent(new Event("started"));
keepForOffline();
