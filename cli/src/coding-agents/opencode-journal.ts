// OpenCode keeps its conversations in a database of its own. The plugin writes down their titles and task
// lists, and nothing else of them, in a file for each.
import { homedir } from "node:os";
import path from "node:path";

const dataHome = process.env.XDG_DATA_HOME || path.join(homedir(), ".local", "share");

export const JOURNALS: string = path.join(dataHome, "opencode", "askthread");

export const journalOf = (sessionId: string): string => path.join(JOURNALS, `${sessionId}.jsonl`);
