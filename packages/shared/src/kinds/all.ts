// The registry: one line for each kind. Everything else is derived from it in registry.ts.
export * from "./ask-user-questions.ts";
export * from "./connection-intent.ts";
export * from "./request-checkbox-confirmation.ts";
export * from "./request-confirmation.ts";
export * from "./request-draft-review.ts";
export * from "./request-form.ts";
export * from "./request-item-verdicts.ts";
export * from "./request-ranking.ts";
export * from "./request-rating.ts";
export * from "./suggest-tasks.ts";
