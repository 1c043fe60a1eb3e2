import { Compass } from "lucide-react";
import { Suspense } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { Button, buttonClass } from "../components/button.tsx";
import { ErrorBoundary } from "../components/error-boundary.tsx";
import { Empty } from "../components/loaded.tsx";
import { Notice } from "../components/notice.tsx";
import { Page } from "../components/page.tsx";
import { SessionGate } from "../session/session-gate.tsx";
import { Frame } from "./frame.tsx";
import { OPEN_PAGES, PAGES } from "./pages.ts";
import { t } from "./strings.ts";

const routesTo = (pages: typeof PAGES) =>
  pages.map(({ path, Page }) => (
    <Route key={path} path={path}>
      <Page />
    </Route>
  ));

const crashed = (
  <Notice
    tone="danger"
    className="m-6"
    action={<Button onClick={() => location.reload()}>{t("reload")}</Button>}
  >
    {t("crashed")}
  </Notice>
);

function NotFound() {
  return (
    <Page title={t("notFound")}>
      <Empty icon={Compass} title={t("notFound")}>
        <Link href="/" className={buttonClass()}>
          {t("toInbox")}
        </Link>
      </Empty>
    </Page>
  );
}

function CurrentPage() {
  return (
    <ErrorBoundary fallback={crashed}>
      <Suspense>
        <Switch>
          {routesTo(PAGES)}
          <Route component={NotFound} />
        </Switch>
      </Suspense>
    </ErrorBoundary>
  );
}

export function App() {
  const [path] = useLocation();
  return (
    <ErrorBoundary fallback={crashed}>
      <Suspense>
        <Switch>
          {routesTo(OPEN_PAGES)}
          <Route>
            <SessionGate>
              <Frame>
                {/* The key gives each address a fresh page, so no state leaks from one issue to the next. */}
                <CurrentPage key={path} />
              </Frame>
            </SessionGate>
          </Route>
        </Switch>
      </Suspense>
    </ErrorBoundary>
  );
}
