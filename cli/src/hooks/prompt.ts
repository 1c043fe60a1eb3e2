import type { NewCard } from "@askthread/client";
import type { AnyInteraction } from "@askthread/shared";

/** One PermissionRequest event. */
export type Request = {
  /** The agent's name, as a person knows it. */
  agent: string;
  tool: string;
  input: Record<string, unknown>;
  folder: string;
  /** When the agent started the hook, as `Date.now()` gives it. */
  askedAt: number;
  event: Record<string, unknown>;
};

export type Decision = { behavior: "allow"; updatedInput?: object } | { behavior: "deny"; message: string };

/** One of an agent's prompts, as a card. */
export type Prompt = {
  card: NewCard;
  /** What is too long for the card, which is then about this document. */
  document?: { title: string; body: string };
  /** For a card that a person has answered. `words` are all that they wrote beside the answer. */
  decide(card: AnyInteraction, words: string[]): Decision;
};

/** The same prompt, in the agent's own terminal. */
export type Terminal = {
  isAnswered(): Promise<boolean>;
  /** Whether it seems to be open still, although the hook has allowed the call. */
  holdsTheCall(): Promise<boolean>;
};

/** What the hook knows of one coding agent. */
export type Prompts = {
  /** The environment that the agent gives its Askthread MCP server. */
  serverEnvironment(): NodeJS.ProcessEnv;
  /** Undefined for a prompt that a hook can't answer. */
  promptFor(request: Request): Prompt | undefined;
  /** Where the conversation started, for an agent whose events follow its shell into other folders. */
  startFolder?: string;
  /** For an agent that shows its own prompt while the hook runs. */
  terminalFor?(request: Request): Terminal;
};

export const deny = (...paragraphs: string[]): Decision => ({
  behavior: "deny",
  message: paragraphs.join("\n\n"),
});
