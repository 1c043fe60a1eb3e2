export { createMasker, type Masker, maskSecrets } from "./mask.ts";
