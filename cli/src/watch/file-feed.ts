import { EMPTY_TASK_STATE, messagesOf, reduceHistory } from "@askthread/task-history";
import { LACKS_START, UNKNOWN_FORMAT } from "../history/read-history.ts";
import type { HistoryEvent } from "../history/transcripts/transcript.ts";
import type { Feed } from "./feed.ts";
import { MessageLog } from "./message-log.ts";

export class FileFeed implements Feed {
  readonly title: string;
  readonly placeholder = "Type to search, / for commands";
  readonly commands = [];
  readonly mentions = [];
  status = "following";
  history = new MessageLog();
  #state = EMPTY_TASK_STATE;
  #isFlagged = false;
  #lacksStart = false;

  constructor(title: string) {
    this.title = title;
  }

  get tasks() {
    return this.#state.tasks;
  }

  /** Ends when a pipe closes. A file is followed for good. */
  async follow(events: AsyncIterable<HistoryEvent>, onChange: () => void): Promise<void> {
    for await (const event of events) {
      this.#take(event);
      if (event.type === "caught-up")
        this.status = this.#state.format || event.isBlank ? "following" : "no known format";
      onChange();
    }
    if (this.status === "following") this.status = "ended";
    onChange();
  }

  #take(event: HistoryEvent): void {
    if (event.type === "replaced") {
      this.#state = EMPTY_TASK_STATE;
      this.#startOver();
    } else if (event.type === "entries") {
      this.#state = reduceHistory(this.#state, event.entries);
      // What looked like no history was only the noise before one.
      if (this.#isFlagged && this.#state.format) this.#startOver();
      for (const message of event.entries.flatMap(messagesOf)) this.history.add(message);
      if (event.fraction) this.status = `reading ${Math.floor(event.fraction * 100)}%`;
    } else if (!event.isBlank && !this.#state.format && !this.#isFlagged) {
      this.#isFlagged = true;
      this.history.add({ role: "notice", text: `${this.title} ${UNKNOWN_FORMAT}` });
    } else if (event.lacksStart && !this.#lacksStart) {
      this.#lacksStart = true;
      this.history.add({ role: "notice", text: `${this.title} ${LACKS_START}` });
    }
  }

  #startOver(): void {
    this.history = new MessageLog();
    this.#isFlagged = false;
  }
}
