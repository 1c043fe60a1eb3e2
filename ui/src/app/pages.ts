// Everything that can be reached on the board: one line for each page, navigation entry and settings section.
// Each is loaded when first opened, from a file whose default export is its component.
import type { Locale } from "@askthread/shared";
import { ChartColumn, CircleDot, Inbox, type LucideIcon, MessageSquarePlus, Settings } from "lucide-react";
import { type ComponentType, lazy } from "react";

type Label = Record<Locale, string>;

const page = (path: string, load: () => Promise<{ default: ComponentType }>) => ({ path, Page: lazy(load) });

/** A page reads its `:parameters` with wouter's `useParams`. */
export const PAGES = [
  page("/", () => import("../inbox/inbox-page.tsx")),
  page("/issues", () => import("../issues/issues-page.tsx")),
  page("/issues/:issue", () => import("../issues/issue-page.tsx")),
  page("/issues/:issue/documents/:key", () => import("../documents/document-page.tsx")),
  page("/cards/:id", () => import("../cards/card-page.tsx")),
  page("/connections/callback", () => import("../connections/callback-page.tsx")),
  page("/change-requests", () => import("../change-requests/requests-page.tsx")),
  page("/change-requests/:id", () => import("../change-requests/request-page.tsx")),
  page("/insights", () => import("../insights/insights-page.tsx")),
  page("/terminal/:code", () => import("../session/terminal-page.tsx")),
  page("/settings/:section?", () => import("../settings/settings-page.tsx")),
];

/** These need no sign-in. */
export const OPEN_PAGES = [
  page("/sign-in", () => import("../session/sign-in-page.tsx")),
  page("/sign-in/callback", () => import("../session/provider-callback-page.tsx")),
  page("/invite", () => import("../session/invite-page.tsx")),
];

/** `g` and then `key` goes there. `short` is for a label that is too long for a phone's tab. */
export const NAVIGATION: { path: string; icon: LucideIcon; key?: string; label: Label; short?: Label }[] = [
  { path: "/", icon: Inbox, key: "i", label: { en: "Inbox", ja: "受信箱" } },
  { path: "/issues", icon: CircleDot, key: "s", label: { en: "Issues", ja: "課題" } },
  {
    path: "/change-requests",
    icon: MessageSquarePlus,
    key: "r",
    label: { en: "Request a change", ja: "変更を依頼" },
    short: { en: "Request", ja: "依頼" },
  },
  { path: "/insights", icon: ChartColumn, key: "c", label: { en: "Insights", ja: "分析" } },
  { path: "/settings", icon: Settings, key: ",", label: { en: "Settings", ja: "設定" } },
];
