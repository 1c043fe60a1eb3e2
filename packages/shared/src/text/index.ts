export * from "./hidden.ts";
export * from "./prompt.ts";
