export { wakeInWords } from "./card-result.ts";
export { answerPost } from "./http.ts";
export type { ConversationOf } from "./jobs.ts";
export { serveStdio } from "./stdio.ts";
export { PROMPTED_TOOLS, UNPROMPTED_TOOLS } from "./tools/index.ts";
