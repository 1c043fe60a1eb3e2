// What people do in Slack: a press, a submitted modal, the slash command.
import type { WebClient } from "@slack/web-api";
import * as z from "zod";
import type { Host } from "../adapter.ts";
import { sendDialog } from "../ask-agent.ts";
import { formOfButton, readPress } from "../buttons.ts";
import { explain } from "../faults.ts";
import { oneLine } from "../text.ts";
import { WORDS } from "../words.ts";
import { noticeOf, SLACK } from "./blocks.ts";
import { modalOf, modalStateSchema, readModal } from "./modal.ts";

export type Envelope = { body: unknown; ack(response?: object): Promise<void> };

const user = z.object({ id: z.string() });

const pressSchema = z.object({
  type: z.literal("block_actions"),
  user,
  trigger_id: z.string(),
  container: z.object({ channel_id: z.string(), message_ts: z.string() }),
  actions: z.tuple([z.object({ value: z.string() })]),
});

const submissionSchema = z.object({
  type: z.literal("view_submission"),
  user,
  view: z.object({
    id: z.string(),
    private_metadata: z.string(),
    state: z.object({ values: modalStateSchema }),
  }),
});

const commandSchema = z.object({
  text: z.string(),
  user_id: z.string(),
  user_name: z.string(),
  channel_id: z.string(),
});

export const refOf = (channel: string, ts: string) => `${channel}/${ts}`;

export function placeOf(ref: string) {
  const [channel = "", ts = ""] = ref.split("/");
  return { channel, ts };
}

async function onPress(web: WebClient, host: Host, event: z.output<typeof pressSchema>) {
  const { channel_id: channel, message_ts } = event.container;
  const ref = refOf(channel, message_ts);
  const [{ value: data }] = event.actions;
  try {
    const view = await host.open(event.user.id, ref);
    const press = readPress(view, data);
    if (press.values) await host.answer(event.user.id, ref, press.action.action, press.values);
    else await web.views.open({ trigger_id: event.trigger_id, view: modalOf(view, press, `${ref} ${data}`) });
  } catch (error) {
    const notice = noticeOf(explain(error, host));
    await web.chat.postEphemeral({ channel, user: event.user.id, ...notice, parse: "none" });
  }
}

/** Returns the errors to show by block. A modal with errors stays open, so nothing typed is lost. */
async function onSubmission(host: Host, event: z.output<typeof submissionSchema>) {
  const [ref = "", data = ""] = event.view.private_metadata.split(" ");
  const state = event.view.state.values;
  try {
    const view = await host.open(event.user.id, ref);
    // Every value comes from the modal itself, so a card that has changed meanwhile takes those or nothing.
    const press = formOfButton(view, data);
    const { values, errors } = readModal(view, press, state);
    if (Object.keys(errors).length > 0) return errors;
    const { action } = press.action;
    await sendDialog(host, {
      accountId: event.user.id,
      cardRef: ref,
      action,
      values,
      dialogId: event.view.id,
    });
  } catch (error) {
    return { [Object.keys(state)[0] ?? ""]: oneLine(explain(error, host), SLACK.error) };
  }
}

async function onCommand(host: Host, command: z.output<typeof commandSchema>): Promise<string> {
  const words = WORDS[host.locale];
  const [verb, code] = command.text.trim().split(/\s+/);
  if (verb === "room") return words.room(command.channel_id);
  if (verb !== "link" || !code) return words.unlinked;
  try {
    return words.linked(await host.link({ id: command.user_id, name: command.user_name }, code));
  } catch (error) {
    return explain(error, host);
  }
}

/** Slack wants each envelope acknowledged within 3 seconds, whether or not it means anything to us. */
export async function handleEnvelope(web: WebClient, host: Host, { body, ack }: Envelope): Promise<void> {
  const submission = submissionSchema.safeParse(body).data;
  if (submission) {
    const errors = await onSubmission(host, submission);
    return ack(errors && { response_action: "errors", errors });
  }
  const command = commandSchema.safeParse(body).data;
  if (command) return ack({ response_type: "ephemeral", ...noticeOf(await onCommand(host, command)) });

  await ack();
  const press = pressSchema.safeParse(body).data;
  if (press) await onPress(web, host, press);
}
