export { createMasker, maskSecrets } from "./mask.ts";
