// Half-filled answers, kept so that a restart loses nobody's ticks.
import type { Adapter, Dialog, Host } from "@askthread/channels";
import { and, eq, or } from "drizzle-orm";
import type { Db } from "../platform/database/database.ts";
import { type ChannelRow, channelDialogs } from "./tables.ts";

const onCard = (channel: ChannelRow, cardRef: string) =>
  and(eq(channelDialogs.channelId, channel.id), eq(channelDialogs.cardRef, cardRef));

export async function closeDialogsOn(
  db: Db,
  channel: ChannelRow,
  adapter: Adapter,
  cardRef: string,
): Promise<void> {
  for (const dialog of await db.delete(channelDialogs).where(onCard(channel, cardRef)).returning())
    await adapter.closeDialog?.(dialog);
}

export function dialogStore(
  db: Db,
  channel: ChannelRow,
): Pick<Host, "findDialog" | "dialogOf" | "saveDialog" | "forgetDialog"> {
  const { channelId, cardRef, accountId, ref, promptRef } = channelDialogs;
  const samePerson = (dialog: Pick<Dialog, "cardRef" | "accountId">) =>
    and(onCard(channel, dialog.cardRef), eq(accountId, dialog.accountId));
  return {
    async findDialog(wanted) {
      const named = or(eq(ref, wanted), eq(promptRef, wanted));
      const [dialog] = await db
        .select()
        .from(channelDialogs)
        .where(and(eq(channelId, channel.id), named));
      return dialog;
    },

    async dialogOf(accountId, cardRef) {
      const [dialog] = await db.select().from(channelDialogs).where(samePerson({ accountId, cardRef }));
      return dialog;
    },

    async saveDialog(dialog) {
      const [replaced] = await db.select().from(channelDialogs).where(samePerson(dialog));
      await db
        .insert(channelDialogs)
        .values({ ...dialog, channelId: channel.id })
        .onConflictDoUpdate({ target: [channelId, cardRef, accountId], set: dialog });
      return replaced;
    },

    async forgetDialog(dialog) {
      await db.delete(channelDialogs).where(samePerson(dialog));
    },
  };
}
