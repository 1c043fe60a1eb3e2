// The card for which this tab last left for an OAuth provider.
const KEY = "askthread:consent-card";

export const cardOfConsent = () => sessionStorage.getItem(KEY);

export function leaveForConsent(cardId: string, authorizationUrl: string) {
  sessionStorage.setItem(KEY, cardId);
  location.assign(authorizationUrl);
}
