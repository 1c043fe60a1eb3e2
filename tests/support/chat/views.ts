/** A card with what the server would look up for its message. */
export const viewOf = (card, more = {}) => ({
  card,
  url: `https://board.example.com/cards/${card.id}`,
  locale: "en",
  issue: { identifier: "ASK-1", title: "Release 2.4" },
  names: {},
  document: null,
  occasion: "asked",
  buttonKey: card.id,
  ...more,
});
