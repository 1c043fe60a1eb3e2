import { tryToStore } from "../components/storage.ts";

// A tab keeps its company through reloads, and a new tab starts in the one that was last used.
const KEY = "askthread:company";

export const tabCompany = () => sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);

export function rememberCompany(companyId: string) {
  sessionStorage.setItem(KEY, companyId);
  if (!document.hidden) tryToStore(KEY, companyId);
}
