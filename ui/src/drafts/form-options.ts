import type { Api } from "../api/hooks.ts";

export type Fields = Record<string, unknown>;
export type FieldName<Values> = keyof Values & string;

type Submission<Values> = {
  /** Every field, with other people's changes merged in. */
  values: Values;
  /** Only the fields that differ from what is saved. An edit sends these. */
  changed: Partial<Values>;
  /** The same until the server is known to have the request. A create sends it. */
  idempotencyKey: string;
};

export type FormOptions<Values, Reply> = {
  /** Names the draft, such as `edit-issue:${id}`. */
  name: string;
  /** Fields that are never stored, so a reload or another tab doesn't have them. */
  secrets?: readonly FieldName<Values>[];
  /** The field for a path of the request that has another name, such as `{ "adapterConfig.url": "url" }`. */
  aliases?: Record<string, FieldName<Values>>;
  send(api: Api, submission: Submission<Values>): Promise<Reply>;
  /** Called once nothing unsent is left. There is no reply if there was nothing to change. */
  onDone?(reply?: Reply): void;
} & (
  | {
      /** For a form that makes something new: its fields before anything is typed. */
      blank: Values;
      /** Whether what is on the screen shows that a send whose reply was lost has arrived. */
      hasArrived?(sent: Partial<Values>): boolean;
      saved?: never;
      version?: never;
      remarks?: never;
      isGone?: never;
    }
  | {
      /** For a form that edits something: its fields as the server has them now. Keep the query live. */
      saved: Values;
      /** The version of `saved` that `send` names. If a refusal leads to a newer one, the form merges and sends again. */
      version?: unknown;
      /** Fields that go with one save and are blank for the next, such as a summary of the change. */
      remarks?: readonly FieldName<Values>[];
      /** `saved` was deleted, and `send` makes it again, even unchanged. */
      isGone?: boolean;
      blank?: never;
      hasArrived?: never;
    }
);
