// A server's pages register this once they are on a home screen, or notifications are turned on.
// It keeps no game and no page but the one that says that the server is out of reach.

const [CACHE, OFFLINE] = ["pipworks-offline", "/offline"];

/** With its styles, unless it is already kept in this language. */
async function keepOfflinePage(language) {
  const cache = await caches.open(CACHE);
  if ((await (await cache.match(OFFLINE))?.text())?.includes(`<html lang="${language}"`)) return;
  await cache.add(OFFLINE);
  const page = await (await cache.match(OFFLINE)).text();
  await cache.addAll(page.match(/\/static\/[\w/-]+\.css/g));
}

async function open(url) {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find((each) => new URL(each.url).pathname === url);
  await (page ? page.focus() : self.clients.openWindow(url));
}

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("message", (event) =>
  event.waitUntil(keepOfflinePage(event.data).catch(() => {})),
);

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = request.mode === "navigate" && request.method === "GET";
  if (!isPage && request.destination !== "style") return;
  const kept = async () => (await caches.match(isPage ? OFFLINE : request)) ?? Response.error();
  event.respondWith(fetch(request).catch(kept));
});

self.addEventListener("push", (event) => {
  const { title, body, url } = event.data.json();
  const shown = { body, tag: url, renotify: true, icon: "/icon-192.png" };
  event.waitUntil(self.registration.showNotification(title, shown));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.tag));
});
