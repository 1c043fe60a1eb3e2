// A plugin that does what it is told in a comment, and remembers every other event that it hears.
async function remember(event, { store }) {
  await store.set(event.issueId, [...((await store.get(event.issueId)) ?? []), event]);
}

async function obey({ comment }, context) {
  const { call, args } = JSON.parse(comment.body);
  const [group, method] = call.split(".");
  let reply;
  try {
    reply = { value: (await context[group][method](...args)) ?? null };
  } catch ({ code, message, details }) {
    reply = { refusal: { code, message, details } };
  }
  await context.comments.add(comment.issueId, JSON.stringify(reply));
}

export default {
  name: "puppet",
  // All but "issues.update", so that a test can see a capability refused.
  capabilities: [
    "issues.read",
    "issues.create",
    "issue.comments.read",
    "issue.comments.create",
    "issue.documents.read",
    "issue.documents.write",
    "issue.interactions.read",
    "issue.interactions.create",
    "issue.interactions.respond",
  ],
  on: {
    "comment.created": (event, context) =>
      event.comment.body.startsWith('{"call"') ? obey(event, context) : remember(event, context),
    "issue.created": remember,
    "issue.updated": remember,
    "document.saved": remember,
    "ask.updated": remember,
    "ask.settled": remember,
    "card.created": remember,
    "card.updated": remember,
    "card.settled": remember,
  },
};
