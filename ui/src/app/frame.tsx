import clsx from "clsx";
import { ChevronsUpDown, Keyboard, WifiOff } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { Link, useLocation } from "wouter";
import { useLiveEvents } from "../api/live.ts";
import { ALERTS_ID } from "../cards/reply-alert.tsx";
import { Avatar } from "../components/avatar.tsx";
import { Button } from "../components/button.tsx";
import { Notice } from "../components/notice.tsx";
import { WaitingCount } from "../components/page.tsx";
import { locale } from "../i18n/define-strings.ts";
import { KeyNotice } from "../keyboard/key-notice.tsx";
import { useSession } from "../session/session.ts";
import { NAVIGATION } from "./pages.ts";
import { t } from "./strings.ts";
import { useShortcuts } from "./use-shortcuts.ts";
import { useWaitingCount } from "./use-waiting-count.ts";

const KeysDialog = lazy(() => import("./keys-dialog.tsx"));

function CompanySwitch() {
  const { me, company, switchCompany } = useSession();
  const [, navigate] = useLocation();
  return (
    <div className="relative flex h-8 items-center gap-2 rounded-md px-2 outline-accent has-[select]:hover:bg-hover has-focus-visible:outline-2">
      <img src="/icon.svg" alt="" className="size-5" />
      <span className="truncate font-semibold">{company.name}</span>
      {me.companies.length > 1 && (
        <>
          <ChevronsUpDown className="ml-auto text-muted" />
          <select
            aria-label={t("company")}
            className="absolute inset-0 w-full bg-surface opacity-0"
            value={company.id}
            onChange={(event) => {
              navigate("/");
              switchCompany(event.target.value);
            }}
          >
            {me.companies.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </>
      )}
    </div>
  );
}

function Navigation({ waiting }: { waiting: number }) {
  const [here] = useLocation();
  return (
    <nav aria-label={t("navigation")} className="flex gap-0.5 md:flex-col">
      {NAVIGATION.map(({ path, icon: Icon, label, short }) => (
        <Link
          key={path}
          href={path}
          aria-current={here === path || here.startsWith(`${path}/`) ? "page" : undefined}
          className={clsx(
            "relative flex min-w-0 items-center rounded-md font-medium text-muted hover:text-ink",
            "max-md:h-14 max-md:gap-0.5 max-md:leading-4 max-md:flex-1 max-md:flex-col max-md:justify-center max-md:text-[0.6875rem] max-md:aria-[current]:text-accent-ink",
            "md:h-8 md:gap-2.5 md:px-2.5 md:text-sm md:aria-[current]:bg-hover md:aria-[current]:text-ink md:hover:bg-hover",
          )}
        >
          <Icon className="max-md:size-5" />
          <span className={clsx("max-w-full truncate", short && "max-md:sr-only")}>{label[locale]}</span>
          {short && (
            <span aria-hidden className="md:hidden">
              {short[locale]}
            </span>
          )}
          {path === "/" && waiting > 0 && (
            <span className="min-w-4.5 whitespace-nowrap rounded-full bg-accent px-1.5 text-center text-[0.6875rem] text-white tabular-nums leading-4.5 max-md:absolute max-md:top-1 max-md:left-1/2 max-md:ml-1.5 md:ml-auto">
              {waiting}
            </span>
          )}
        </Link>
      ))}
    </nav>
  );
}

/** What surrounds every page: a sidebar, which on a phone is a bar of tabs. */
export function Frame({ children }: { children: ReactNode }) {
  const { me, company, removal } = useSession();
  const { offline } = useLiveEvents(company.id);
  const waiting = useWaitingCount();
  const [showsKeys, setShowsKeys] = useState(false);
  useShortcuts(() => setShowsKeys(true));

  return (
    <WaitingCount value={waiting}>
      <div className="max-md:border-b max-md:bg-sidebar max-md:px-2 max-md:text-sm md:fixed md:top-2 md:left-2 md:z-21 md:w-52">
        <CompanySwitch />
      </div>
      <aside className="fixed bottom-0 left-0 z-20 flex flex-col gap-3 bg-sidebar max-md:right-0 max-md:border-t max-md:pb-[env(safe-area-inset-bottom)] md:top-0 md:w-56 md:border-r md:p-2 md:pt-13">
        <Navigation waiting={waiting} />
        <div className="mt-auto flex items-center gap-2 pl-2 text-sm max-md:hidden">
          <Avatar name={me.name} />
          <span className="flex-1 truncate">{me.name}</span>
          <Button
            variant="ghost"
            size="sm"
            icon={Keyboard}
            aria-label={t("keys")}
            title={t("keys")}
            onClick={() => setShowsKeys(true)}
          />
        </div>
      </aside>
      <main className="md:min-h-dvh md:pl-56">
        {children}
        <div className="pointer-events-none fixed inset-x-3 bottom-16 z-20 flex flex-col items-center gap-2 md:bottom-4">
          <div
            id={ALERTS_ID}
            aria-live="polite"
            className="pointer-events-auto flex max-h-36 max-w-full flex-col gap-2 overflow-y-auto empty:hidden md:max-w-sm md:self-end"
          />
          {removal && (
            <Notice
              tone="warning"
              className="pointer-events-auto w-full max-w-md shadow-raised"
              action={
                <Button size="sm" onClick={removal.dismiss}>
                  {t("dismiss")}
                </Button>
              }
            >
              {t("removed", { left: removal.companyName, shown: company.name })}
            </Notice>
          )}
          {offline && (
            <p
              role="status"
              className="flex items-center gap-2 rounded-lg border border-warning/30 bg-warning-soft px-3 py-2 text-sm text-warning shadow-raised"
            >
              <WifiOff />
              {t("offline")}
            </p>
          )}
        </div>
      </main>
      <KeyNotice />
      <Suspense>{showsKeys && <KeysDialog onClose={() => setShowsKeys(false)} />}</Suspense>
    </WaitingCount>
  );
}
