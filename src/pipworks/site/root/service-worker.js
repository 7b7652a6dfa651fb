// Keeps one whole build for playing offline. A build puts its name and its files' hashes above.
//
// A new build takes over only once all of it has come, each file as it was built. A page that is
// open goes on with its own, whose scripts have other addresses and stay until no page needs them.
// Nothing that a host answers removes the copy, since the player's games open only in it.

/* global BUILD */

const { scope } = self.registration;
const PREFIX = `pipworks ${scope} `;
const CACHE = PREFIX + BUILD.name;
const FETCHES_AT_ONCE = 4;

const isPdf = (name) => name.endsWith(".pdf");

const languageOf = (name) => name.match(/(?:^|\/)locale\/([\w-]+)/)?.[1];

/** The files for these languages. The English pages are the ones that open, so all need those. */
const filesFor = (codes) =>
  Object.keys(BUILD.files).filter((name) =>
    languageOf(name) || isPdf(name) ? codes.includes(languageOf(name) ?? "en") : true,
  );

/** Those that have been read here, so that an update leaves none without its pages. */
async function languagesKept() {
  const kept = await Promise.all(
    (await ourCaches()).map(async (n) => (await caches.open(n)).keys()),
  );
  return kept.flat().map(({ url }) => languageOf(url.slice(scope.length)));
}

async function fetched(name) {
  const url = scope + name;
  // Some hosts add to a page, so it is known by the build and the file that it names.
  const integrity = name.endsWith(".html") ? "" : BUILD.files[name];
  const attempt = async (cache) => {
    const response = await fetch(url, { integrity, cache });
    const body = await response.blob();
    if (!response.ok || !(integrity || (await body.text()).includes(`${BUILD.name}/${name}`)))
      throw new Error(`${name} is not of this build`);
    // A new response, since one that was redirected cannot stand for a page.
    return new Response(body, {
      headers: { "Content-Type": response.headers.get("Content-Type") },
    });
  };
  // These are named by their contents, so an earlier build's are as good.
  const earlier = /^(python|pictures)\//.test(name) && (await caches.match(url));
  return earlier || attempt("default").catch(() => attempt("reload"));
}

async function keep(names) {
  const [cache, left] = [await caches.open(CACHE), [...names]];
  const work = async () => {
    for (let name = left.pop(); name; name = left.pop())
      if (!(await cache.match(scope + name))) await cache.put(scope + name, await fetched(name));
  };
  await Promise.all(Array.from({ length: FETCHES_AT_ONCE }, work));
}

async function answer(request) {
  const name = request.url.slice(scope.length).replace(/[?#].*/s, "") || "index.html";
  const own = [name, `${name}.html`].find((each) => Object.hasOwn(BUILD.files, each));
  const kept = await caches.match(scope + (own ?? name), own ? { cacheName: CACHE } : {});
  return kept ?? fetch(request);
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * The build that the host has, or "" if it answers with an error, a redirect or some other page.
 * It fails if there is no answer. A browser's own check for updates tells those apart to nobody.
 */
async function offered() {
  const response = await fetch(location.href, { cache: "no-store", redirect: "manual" });
  return (
    (response.ok && (await response.text()).match(/^const BUILD = \{"name": "(.*?)"/)?.[1]) || ""
  );
}

/** A page has said which build it is of, and its language. */
async function greet(page, build, language = "en") {
  const names = filesFor([language]);
  await keep(names.filter((name) => !isPdf(name))); // A browser may have dropped some.
  page.postMessage(BUILD.name);
  const pages = await self.clients.matchAll();
  const isUpdating = self.registration.installing || self.registration.waiting;
  if (build === BUILD.name && pages.length === 1 && !isUpdating)
    for (const name of await ourCaches()) if (name !== CACHE) await caches.delete(name);
  if (!navigator.connection?.saveData) await keep(names.filter(isPdf));
}

self.addEventListener("install", (event) => {
  const names = languagesKept().then((codes) => filesFor(codes).filter((name) => !isPdf(name)));
  event.waitUntil(names.then(keep).then(() => self.skipWaiting()));
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  const { source: page, data, ports } = event;
  const work = ports.length
    ? offered().then((name) => ports[0].postMessage({ kept: BUILD.name, offered: name }))
    : greet(page, ...data.split(" "));
  event.waitUntil(work.catch(() => {}));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  if (new URL(request.url).searchParams.has("from-host")) return;
  event.respondWith(answer(request).catch(() => fetch(request)));
});
