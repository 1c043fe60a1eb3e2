import { config } from "zod/mini";

// Zod probes for `eval` as it builds a schema, which the content security policy reports as a violation.
config({ jitless: true });
