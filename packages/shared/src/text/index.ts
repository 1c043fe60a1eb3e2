export * from "./hidden.ts";
export * from "./mask.ts";
export * from "./prompt.ts";
export * from "./search.ts";
export * from "./target-changed.ts";
