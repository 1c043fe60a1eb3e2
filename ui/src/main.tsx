import "./app/no-eval.ts";
import "./styles.css";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { queryClient } from "./api/query-client.ts";
import { App } from "./app/app.tsx";
import { keepPlaces } from "./components/place.ts";
import { upgradeReleasedDrafts } from "./drafts/released-drafts.ts";
import { forgetOldDrafts } from "./drafts/store.ts";
import { locale } from "./i18n/define-strings.ts";
import { copyRealCharacters } from "./marking/copy-real-characters.ts";
import { applyStoredTheme } from "./preferences/theme.ts";

document.documentElement.lang = locale;
applyStoredTheme();
forgetOldDrafts();
upgradeReleasedDrafts();
keepPlaces();
document.addEventListener("copy", copyRealCharacters);

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <App />
    </QueryClientProvider>
  </StrictMode>,
);
