import type { CreateService } from "@askthread/shared";
import type { ComponentProps } from "react";
import { CopyBox } from "../components/copy-box.tsx";
import { Checkbox, Input } from "../components/form.tsx";
import { Segmented } from "../components/segmented.tsx";
import { DraftField } from "../drafts/draft-field.tsx";
import { FormDialog } from "../drafts/form-dialog.tsx";
import { useForm } from "../drafts/use-form.ts";
import { useSession } from "../session/session.ts";
import { t } from "./strings.ts";

const BLANK_TEXTS = {
  name: "",
  slug: "",
  baseUrl: "",
  header: "Authorization",
  scheme: "",
  issuer: "",
  authorizationUrl: "",
  tokenUrl: "",
  clientId: "",
  clientSecret: "",
  scopes: "",
  parameters: "",
};
type Texts = typeof BLANK_TEXTS;
type Values = Texts & { type: CreateService["auth"]["type"]; basic: boolean };

/** Addresses that don't go together are a fault of `auth` as a whole. */
const aliases = {
  auth: "issuer",
  ...Object.fromEntries(Object.keys(BLANK_TEXTS).map((name) => [`auth.${name}`, name])),
} as const;

const ifGiven = (text: string) => text.trim() || undefined;

function serviceFrom(typed: Values): CreateService {
  const { name, slug, baseUrl, type, basic } = typed;
  if (type === "api_key") {
    return {
      name,
      slug,
      baseUrl,
      auth: { type, header: ifGiven(typed.header), scheme: ifGiven(typed.scheme) },
    };
  }
  return {
    name,
    slug,
    baseUrl,
    clientSecret: ifGiven(typed.clientSecret),
    auth: {
      type,
      issuer: ifGiven(typed.issuer),
      authorizationUrl: ifGiven(typed.authorizationUrl),
      tokenUrl: ifGiven(typed.tokenUrl),
      clientId: typed.clientId,
      clientAuthentication: basic ? "basic" : "post",
      scopes: typed.scopes.split(/[\s,]+/).filter(Boolean),
      parameters: Object.fromEntries(new URLSearchParams(typed.parameters.trim())),
    },
  };
}

export function ServiceDialog({ slug, onClose }: { slug: string; onClose(): void }) {
  const form = useForm<Values>({
    name: `new-service:${useSession().company.id}:${slug}`,
    blank: { ...BLANK_TEXTS, slug, type: "api_key", basic: false },
    secrets: ["clientSecret"],
    aliases,
    send: (api, { values, idempotencyKey }) =>
      api("POST /companies/:companyId/services", { body: { ...serviceFrom(values), idempotencyKey } }),
    onDone: onClose,
  });
  const { type, basic } = form.values;

  const field = (name: keyof Texts, help?: string, input?: ComponentProps<typeof Input>) => (
    <DraftField key={name} form={form} name={name} label={t(name)} help={help}>
      <Input autoComplete="off" {...input} />
    </DraftField>
  );

  const apiKeyFields = (
    <div className="grid gap-4 sm:grid-cols-2">
      {field("header")}
      {field("scheme", t("schemeHelp"))}
    </div>
  );
  const oauthFields = (
    <>
      <p className="-mb-2.5 font-medium text-sm">{t("redirectUri")}</p>
      <CopyBox label={t("redirectUri")} text={`${location.origin}/connections/callback`} />
      {field("issuer", t("issuerHelp"), { type: "url" })}
      <div className="grid gap-4 sm:grid-cols-2">
        {field("authorizationUrl", undefined, { type: "url" })}
        {field("tokenUrl", undefined, { type: "url" })}
        {field("clientId", undefined, { required: true })}
        {field("clientSecret", undefined, { type: "password" })}
        {field("scopes", t("scopesHelp"))}
        {field("parameters", t("parametersHelp"))}
      </div>
      <Checkbox label={t("basic")} checked={basic} onChecked={(checked) => form.set({ basic: checked })} />
    </>
  );

  return (
    <FormDialog title={t("addService")} onClose={onClose} form={form} submitLabel={t("addService")}>
      <div className="grid gap-4 sm:grid-cols-2">
        {field("name", undefined, { required: true })}
        {field("slug", t("slugHelp"), { required: true })}
      </div>
      {field("baseUrl", t("baseUrlHelp"), {
        required: true,
        type: "url",
        placeholder: "https://api.example.com/v1",
      })}
      <div>
        <Segmented
          label={t("method")}
          value={type}
          onValue={(chosen) => form.set({ type: chosen })}
          options={[
            { value: "api_key", label: t("apiKey") },
            { value: "oauth2", label: t("oauth") },
          ]}
        />
      </div>
      {type === "api_key" ? apiKeyFields : oauthFields}
    </FormDialog>
  );
}
