// @ts-check
// Asks for approval of every revision of an issue's plan, and keeps the issue's status in step.
import { definePlugin } from "askthread/plugin";

export default definePlugin({
  name: "plan-approval",
  description: "Asks for approval of every revision of a plan",
  capabilities: [
    "issues.read",
    "issues.update",
    "issue.documents.read",
    "issue.comments.create",
    "issue.interactions.create",
  ],
  settings: {
    document: { description: "The key of the document that holds the plan", default: "plan" },
    approvals: { description: "How many people must approve", default: 1 },
  },

  on: {
    async "document.saved"({ document }, { ask, issues, settings }) {
      if (document.key !== settings.document) return;
      const issue = await issues.get(document.issueId);
      if (issue.status === "done" || issue.status === "cancelled") return;

      const { key, latestRevisionId: revisionId, latestRevisionNumber: revisionNumber } = document;
      const card = await ask.confirmation(
        {
          prompt: `Approve revision ${revisionNumber} of the plan?`,
          acceptLabel: "Approve",
          rejectRequiresReason: true,
          // The next revision makes this card stale. Talk about the plan leaves it open.
          target: { type: "issue_document", key, revisionId, revisionNumber },
          supersedeOnUserComment: false,
        },
        // Two quick saves both arrive with the latest revision. The key makes that one card.
        { issue: issue.id, requiredApprovals: settings.approvals, idempotencyKey: `plan:${revisionId}` },
      );
      if (card.status === "pending") await issues.update(issue.id, { status: "in_review" });
    },

    async "ask.settled"({ card }, { comments, issues }) {
      // A stale, expired or cancelled card is no decision.
      if (card.kind !== "request_confirmation") return;
      if (card.result?.outcome !== "accepted" && card.result?.outcome !== "rejected") return;

      // The plan may have been revised, or the issue moved, since the person decided.
      const issue = await issues.get(card.issueId);
      if (!card.targetIsCurrent || issue.status !== "in_review") return;

      if (card.result.outcome === "accepted") {
        await issues.update(issue.id, { status: "todo" });
      } else {
        await comments.add(issue.id, `The plan needs another revision: ${card.result.reason}`);
        await issues.update(issue.id, { status: "blocked" });
      }
    },
  },
});
