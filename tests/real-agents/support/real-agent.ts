import type { Dialect, Tool } from "./scripted-model.ts";

/** How the tests run one maker's program. */
export type RealAgent = {
  /** As `askthread connect` calls it. */
  name: string;
  /** Its name on the sandbox's PATH. */
  command: string;
  /** What that runs, under the pinned install's node_modules. */
  program: string;
  dialect: Dialect;
  /** What a user has before `connect`: signed in, past the first-run screens, and nothing allowed. */
  setUp(place: { home: string; folder: string; modelUrl: string }): {
    env: Record<string, string>;
    /** By path under the home. */
    files: Record<string, string>;
  };
  /** The arguments that run one prompt and exit. */
  headless(prompt: string): string[];
  /** How its model calls one of Askthread's tools. */
  tool(name: string): Tool;
};
