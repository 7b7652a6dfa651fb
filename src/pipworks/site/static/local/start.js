/** Makes this the page that its address asks for, and only then runs that page's scripts. */

import { unanswered } from "../backend.js";
import { report, retrying } from "../lib/notices.js";
import { inLanguage, LANGUAGE, SITE } from "./build.js";
import { listenForDownloads } from "./downloads.js";
import { showNotices } from "./notices.js";
import { keepForOffline } from "./offline.js";
import { askIfAnythingIsKept, askToKeep } from "./persistence.js";
import { fetchDocument, warm } from "./requests.js";

/** A stored game's address may hold its seats, which are short, or else a friend's link. */
const isLink = () =>
  SITE.route === "/games/{id}" &&
  (!new URLSearchParams(location.search).has("id") || /^#\w{20}/.test(location.hash));

/** @type {(file: string) => Promise<string | undefined>} Unless the host sends another page. */
async function builtPage(file) {
  const text = await fetch(inLanguage(file)).then(
    (response) => response.text(),
    () => "",
  );
  return text.includes(`${SITE.assets}/${inLanguage(file)}`) ? text : undefined;
}

const translation = () =>
  LANGUAGE === "en" ? undefined : builtPage(SITE.files[SITE.route].split("?")[0]);

/** @returns {Promise<string | undefined>} Nothing, if the page is right as it was built. */
async function pageWanted() {
  const query = new URLSearchParams(location.search);
  const values = SITE.varies.map((name) => query.get(name) ?? "");
  const route = SITE.route.replace("{id}", encodeURIComponent(query.get("id") || "none"));
  const [, file] = SITE.ready_made.find(([made]) => made.every((v, n) => v === values[n])) ?? [];
  if (file === "" || (route === SITE.route && !values.some(Boolean))) return translation();
  const readyMade = file && (await builtPage(file));
  if (readyMade) return readyMade;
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
  const { lang, dir } = page.documentElement;
  Object.assign(document.documentElement, { lang, dir });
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

/** @type {(text: string) => Document} */
const parsed = (text) => new DOMParser().parseFromString(text, "text/html");

/** @returns {Promise<boolean>} Whether a friend's link has led to a game. */
async function takeLink() {
  warm().catch(() => {});
  const [text, { openLink }] = await Promise.all([translation(), import("../by-link/opening.js")]);
  if (text) await adopt(parsed(text));
  if (!new URLSearchParams(location.search).has("id"))
    delete document.documentElement.dataset.pending;
  return openLink();
}

async function start() {
  showNotices();
  // A page that is only read has no script but the one that all pages have.
  if (scriptsOf(document).length > 1) warm().catch(() => {});
  const text = isLink() && !(await takeLink()) ? undefined : await retrying(pageWanted);
  const page = text ? parsed(text) : document;
  const scripts = scriptsOf(page);
  if (text) await adopt(page);
  delete document.documentElement.dataset.pending;
  listenForDownloads();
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
