/** Something that is recognisably Askthread's, such as its MCP server. `--undo` removes it whoever wrote it. */
export type Entry = {
  file: string;
  /** What `doctor` calls it. */
  title: string;
  /** Each goes from the file's text to its new text. A file that doesn't exist, or shouldn't, is "". */
  add(text: string): string;
  remove(text: string): string;
  /** The words of the command that the file's entry runs, if it has one. `doctor` checks their paths. */
  savedCommand?(text: string): string[] | undefined;
  /** The variables that the file's entry gives that command. */
  savedEnv?(text: string): Record<string, string> | undefined;
};

/**
 * A value that the user might have set too, in a JSON or TOML file. One that is set already stays as it is,
 * and `--undo` removes only those that `connect` added.
 */
export type Preference = {
  file: string;
  path: string[];
  value: string | number | boolean;
  /** In JSON: `path` is a list, and `value` one of its items. */
  inList?: boolean;
};

export type Setting = Entry | Preference;

export const isEntry = (setting: Setting): setting is Entry => "add" in setting;
