import {
  CHANNEL_ROUTES,
  CHANNEL_SERVICES,
  type Channel,
  type ChannelService,
  isWebhookService,
} from "@askthread/shared";
import { useState } from "react";
import { useWrite } from "../api/hooks.ts";
import { FormDialog } from "../components/dialog.tsx";
import { Checkbox, Field, Input, optionsOf, Select } from "../components/form.tsx";
import { locale } from "../i18n/define-strings.ts";
import { blankCredentials, CredentialFields, credentialsFrom, type Typed } from "./credential-fields.tsx";
import { serviceName, t } from "./strings.ts";

type Settings = Pick<Channel, "name" | "cardsTo" | "remindersTo" | "locale"> & { room: string };

const settingsOf = (service: ChannelService, channel?: Channel): Settings => ({
  name: channel?.name ?? serviceName(service),
  room: channel?.room ?? "",
  cardsTo: channel?.cardsTo ?? "room",
  remindersTo: channel?.remindersTo ?? "room",
  locale: channel?.locale ?? locale,
});

/** Connects a channel, or with `channel` changes one. */
export function ChannelDialog({ channel, onClose }: { channel?: Channel; onClose(): void }) {
  const [service, setService] = useState(channel?.service ?? "slack");
  const [settings, setSettings] = useState(settingsOf(service, channel));
  // Null keeps the stored ones, which the board never sees.
  const [typed, setTyped] = useState<Typed | null>(channel ? null : blankCredentials(service));

  const save = useWrite((api) => {
    const body = { ...settings, ...(typed && { credentials: credentialsFrom(typed) }) };
    return channel
      ? api("PATCH /companies/:companyId/channels/:channelId", { channelId: channel.id, body })
      : api("POST /companies/:companyId/channels", { body: { credentials: {}, ...body, service } });
  });
  function chooseService(chosen: ChannelService) {
    setService(chosen);
    setSettings(settingsOf(chosen));
    setTyped(blankCredentials(chosen));
    save.reset();
  }
  const bind = (name: keyof Settings) => ({
    value: settings[name],
    onValue: (value: string) => setSettings({ ...settings, [name]: value }),
  });
  const routes = CHANNEL_ROUTES.filter((route) => route !== "addressee" || !isWebhookService(service));

  return (
    <FormDialog
      title={channel ? t("editTitle", { name: channel.name }) : t("connect")}
      onClose={onClose}
      write={save}
      submitLabel={t(channel ? "save" : "connectNow")}
    >
      {!channel && (
        <Field label={t("service")} help={t(`${service}Setup`)}>
          <Select value={service} onValue={chooseService}>
            {optionsOf(CHANNEL_SERVICES, serviceName)}
          </Select>
        </Field>
      )}
      <Field label={t("name")}>
        <Input required maxLength={80} {...bind("name")} />
      </Field>
      {channel && (
        <Checkbox
          label={t("replaceCredentials")}
          checked={typed !== null}
          onChecked={(replace) => setTyped(replace ? blankCredentials(service) : null)}
        />
      )}
      {typed && <CredentialFields service={service} typed={typed} onChange={setTyped} />}
      {!isWebhookService(service) && (
        <Field label={t("room")} help={t(`${service}Room`)}>
          <Input maxLength={254} {...bind("room")} />
        </Field>
      )}
      <div className="grid grid-cols-2 gap-x-4 gap-y-1.5">
        {(["cardsTo", "remindersTo"] as const).map((name) => (
          <Field key={name} label={t(name)}>
            <Select {...bind(name)}>{optionsOf(routes, (route) => t(`to_${route}`))}</Select>
          </Field>
        ))}
        <p className="col-span-2 text-muted text-xs">
          {t(isWebhookService(service) ? "webhookIsRoom" : "addresseeHelp")}
        </p>
      </div>
      <Field label={t("language")}>
        <Select {...bind("locale")}>
          <option value="en">English</option>
          <option value="ja">日本語</option>
        </Select>
      </Field>
    </FormDialog>
  );
}
