import { tryToStore } from "../components/storage.ts";
import { defineStrings } from "../i18n/define-strings.ts";

const t = defineStrings("notifications", {
  en: { waiting_one: "A card waits for you", waiting_other: "{{count}} cards wait for you" },
  ja: { waiting_other: "{{count}}件のカードが回答を待っています" },
});

const KEY = "askthread:notify";

// Browsers on phones show notifications only from a service worker.
export const canNotify = () =>
  isSecureContext && "Notification" in window && !/Android/.test(navigator.userAgent);

export const notificationsOn = () =>
  canNotify() && Notification.permission === "granted" && localStorage.getItem(KEY) === "on";

/** Returns whether they are on now: the browser may refuse. */
export async function turnNotifications(on: boolean): Promise<boolean> {
  if (on) await Notification.requestPermission();
  tryToStore(KEY, on ? "on" : "off");
  return notificationsOn();
}

export function notifyOfWaitingCards(count: number) {
  if (!notificationsOn() || document.hasFocus()) return;
  // Tabs that notice the same count share a tag, and so show one notification.
  const notification = new Notification("Askthread", {
    body: t("waiting", { count }),
    tag: `waiting-${count}`,
  });
  notification.onclick = () => window.focus();
}
