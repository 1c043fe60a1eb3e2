export { answerPost } from "./http.ts";
export { serveStdio } from "./stdio.ts";
export { UNPROMPTED_TOOLS } from "./tools/index.ts";
