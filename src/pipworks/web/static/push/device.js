/** This browser's subscription. It is "on" only once the server has said that it has it. */

import { call } from "../backend.js";
import { tr } from "../lib/language.js";
import { recall, remember } from "../lib/preferences.js";
import { Store } from "../lib/store.js";
import { firstStatus } from "./state.js";

/** @import { Status } from "./state.js" */

const NO_PLAYER = 401;
const { navigator, Notification, isSecureContext } = globalThis;
const language = globalThis.document?.documentElement.lang;
const hasPush = Boolean(navigator?.serviceWorker && globalThis.PushManager && Notification);

/** @returns {boolean | null} Null until the player has said. */
const recallWish = () => recall("push", /** @type {boolean | null} */ (null));

const statusNow = () =>
  firstStatus(
    {
      isSecure: isSecureContext,
      isAppleTab:
        Reflect.get(navigator ?? {}, "standalone") === false && navigator.maxTouchPoints > 0,
      hasPush,
      permission: Notification?.permission,
    },
    recallWish(),
  );

export const device = new Store({ status: statusNow(), hasAnswered: recallWish() !== null });

export async function worker() {
  await navigator.serviceWorker.register("/service-worker.js");
  const registration = await navigator.serviceWorker.ready;
  registration.active?.postMessage(language);
  return registration;
}

/** One that the server lacks may be dead, so it is replaced. Tabs take turns, or each would. */
const subscribe = () =>
  navigator.locks.request("push", async () => {
    const { pushManager } = await worker();
    const old = await pushManager.getSubscription();
    const { server_key, is_subscribed } = await call("push/standing", {
      endpoint: old?.endpoint,
      language,
    });
    if (is_subscribed) return;
    await old?.unsubscribe();
    const made = await pushManager
      .subscribe({ userVisibleOnly: true, applicationServerKey: server_key })
      .catch(() => {
        throw new Error(tr("this browser could not reach its push service"));
      });
    const { endpoint, keys } = made.toJSON();
    await call("push/subscribe", {
      endpoint,
      ...keys,
      server_key,
      site: location.origin,
      language,
    });
  });

/** @type {(isWanted: boolean | null, status?: Status) => void} */
function answer(isWanted, status) {
  remember("push", isWanted);
  device.set({ status: status ?? statusNow(), hasAnswered: isWanted !== null });
}

export const decline = () => answer(false);

/** It must be called by a press, or the browser will not ask for its permission. */
export async function turnOn() {
  if ((await Notification.requestPermission()) !== "granted")
    return device.set({ status: statusNow() });
  await subscribe();
  answer(true, "on");
}

async function unsubscribe() {
  const registration = await navigator.serviceWorker?.getRegistration();
  const subscription = await registration?.pushManager?.getSubscription();
  if (subscription) {
    // Either is enough: a server that is not told hears of it from the push service.
    const { endpoint } = subscription;
    await Promise.any([call("push/unsubscribe", { endpoint }), subscription.unsubscribe()]);
  }
}

export const turnOff = () => unsubscribe().then(decline);

/** This device is no longer the player's. Whoever comes next is asked afresh. */
export const signOut = () =>
  unsubscribe()
    .finally(() => answer(null))
    .catch(() => {});

/** On each visit, and when the player's key is renewed, which ends every subscription. */
export function renew() {
  device.set({ status: statusNow() });
  if (device.state.status !== "checking") return;
  subscribe().then(
    () => device.set({ status: "on" }),
    (error) => (error.status === NO_PLAYER ? signOut() : device.set({ status: "failed" })),
  );
}

/** Takes away the notifications that lead to this page. */
export async function dismissOwn() {
  if (device.state.status !== "on") return;
  const registration = await navigator.serviceWorker.getRegistration();
  for (const each of (await registration?.getNotifications({ tag: location.pathname })) ?? [])
    each.close();
}
