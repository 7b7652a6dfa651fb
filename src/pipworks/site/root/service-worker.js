// Keeps one whole build for playing offline. A build puts its name and its files' hashes above.
//
// A new build takes over only once all of it has come, each file as it was built. A page that is
// open goes on with its own, whose scripts have other addresses and stay until no page needs them.

/* global BUILD */

const { scope } = self.registration;
const PREFIX = `pipworks ${scope} `;
const CACHE = PREFIX + BUILD.name;
const FETCHES_AT_ONCE = 4;

const isPdf = (name) => name.endsWith(".pdf");

async function fetched(name) {
  const url = scope + name;
  // Some hosts add to a page, so it is known by the build that it names.
  const integrity = name.endsWith(".html") ? "" : BUILD.files[name];
  const attempt = async (cache) => {
    const response = await fetch(url, { integrity, cache });
    const body = await response.blob();
    if (!response.ok || !(integrity || (await body.text()).includes(BUILD.name)))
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

/** Whatever has taken the site's place, such as a Pipworks server on that port, must be seen. */
async function retireIfGone() {
  const response = await fetch(location.href, { method: "HEAD", cache: "no-store" });
  if (![404, 410].includes(response.status)) return;
  await self.registration.unregister();
}

/** A page has said which build it is of. */
async function greet(page, build) {
  const names = Object.keys(BUILD.files);
  await keep(names.filter((name) => !isPdf(name))); // A browser may have dropped some.
  page.postMessage(BUILD.name);
  const pages = await self.clients.matchAll();
  const isUpdating = self.registration.installing || self.registration.waiting;
  if (build === BUILD.name && pages.length === 1 && !isUpdating)
    for (const name of await ourCaches()) if (name !== CACHE) await caches.delete(name);
  if (!navigator.connection?.saveData) await keep(names.filter(isPdf));
}

self.addEventListener("install", (event) => {
  const names = Object.keys(BUILD.files).filter((name) => !isPdf(name));
  event.waitUntil(keep(names).then(() => self.skipWaiting()));
});
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  event.waitUntil(greet(event.source, event.data).catch(() => {}));
});
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  event.respondWith(answer(request).catch(() => fetch(request)));
  if (request.mode === "navigate") event.waitUntil(retireIfGone().catch(() => {}));
});
