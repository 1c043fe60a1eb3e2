import { maskSecrets } from "@askthread/secrets";
import {
  CARD_LIMITS,
  type Card,
  type CommentEffect,
  headlineOf,
  type Issue,
  isEndedByCommentOf,
  type Locale,
} from "@askthread/shared";
import type { Principal } from "../access/principal.ts";
import { pendingCardsOn } from "../cards/store/rows.ts";
import { issueTitleFrom } from "../issue-writes/create-issue.ts";
import { scopeOf } from "../issues/find-issue.ts";
import type { Db } from "../platform/database/database.ts";

/** What a comment by `author` would do to an issue's pending cards. */
export async function commentEffectOn(
  db: Db,
  author: Principal,
  issue: Issue,
  locale: Locale,
): Promise<CommentEffect> {
  const pending = await pendingCardsOn(db, scopeOf(issue));
  const yields = (card: Card) => isEndedByCommentOf(card, author, issue);
  return {
    supersedes: pending.filter(yields).length,
    cards: pending.slice(0, CARD_LIMITS.namedByComment).map((card) => ({
      id: card.id,
      headline: issueTitleFrom(headlineOf(maskSecrets(card), locale)),
      yields: yields(card),
    })),
  };
}
