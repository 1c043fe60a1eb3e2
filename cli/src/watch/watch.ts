import { basename } from "node:path";
import type { ServerFlags } from "../flags.ts";
import { followTranscript, isRegularFile, readHistory, STDIN, sourceLabel } from "../history/read-history.ts";
import type { HistoryEvent } from "../history/transcripts/transcript.ts";
import { FileFeed } from "./file-feed.ts";
import { pickTranscript } from "./picker.tsx";
import { recentTranscripts } from "./recent-transcripts.ts";
import { inTerminal, type Terminal } from "./terminal.ts";
import { WatchScreen } from "./watch-screen.ts";

type WatchFlags = ServerFlags & { issue?: string };

function watchIn(run: (terminal: Terminal) => Promise<void>): Promise<void> {
  if (!process.stdout.isTTY)
    throw new Error("watch needs a terminal. To print the list once, use: askthread tasks FILE");
  return inTerminal(run);
}

function follow(terminal: Terminal, title: string, events: AsyncIterable<HistoryEvent>): Promise<void> {
  const feed = new FileFeed(title);
  terminal.show(new WatchScreen(feed, terminal));
  return feed.follow(events, terminal.redraw);
}

async function watchFile(source: string): Promise<void> {
  if (source === STDIN && process.stdin.isTTY)
    throw new Error("Nothing is piped in. Use: AGENT | askthread watch -");
  await isRegularFile(source);
  await watchIn((terminal) =>
    follow(terminal, basename(sourceLabel(source)), readHistory(source, { follow: true })),
  );
}

async function watchRecent(): Promise<void> {
  const transcripts = await recentTranscripts(process.cwd());
  if (transcripts.length === 0) {
    throw new Error("No coding agent has a transcript of this folder. Give a FILE, - or --issue ID.");
  }
  await watchIn(async (terminal) => {
    const transcript = await pickTranscript(terminal, transcripts);
    await follow(terminal, transcript.name, followTranscript(transcript));
  });
}

async function watchIssue(id: string, flags: ServerFlags): Promise<void> {
  // Watching a file needs neither the client nor the kinds.
  const [{ TerminalAccess }, { IssueFeed }] = await Promise.all([
    import("../terminal-access/terminal-access.ts"),
    import("./issue/issue-feed.ts"),
  ]);
  const access = await TerminalAccess.open(flags, "askthread watch");
  const readIssue = () => access.run("read", ({ issues }) => issues.get(id));
  // Keys that are pressed before the terminal is taken over wait for the screen.
  const known = access.hasKey ? await readIssue() : undefined;
  await watchIn(async (terminal) => {
    access.attach(terminal);
    const issue = known ?? (await readIssue());
    access.stayIn(issue.companyId);
    const feed = new IssueFeed(access, issue, terminal);
    terminal.show(new WatchScreen(feed, terminal));
    return feed.follow();
  });
}

export function watch(file: string | undefined, flags: WatchFlags): Promise<void> {
  if (flags.issue !== undefined && file !== undefined) throw new Error("Give a file or --issue, not both.");
  if (flags.issue !== undefined) return watchIssue(flags.issue, flags);
  return file === undefined ? watchRecent() : watchFile(file);
}
