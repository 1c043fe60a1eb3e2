import type { CreateService } from "@askthread/shared";
import { type ComponentProps, useState } from "react";
import { useWrite } from "../api/hooks.ts";
import { CopyBox } from "../components/copy-box.tsx";
import { FormDialog } from "../components/dialog.tsx";
import { Checkbox, Field, Input } from "../components/form.tsx";
import { Segmented } from "../components/segmented.tsx";
import { t } from "./strings.ts";

const BLANK = {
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
type Typed = typeof BLANK;
type AuthType = CreateService["auth"]["type"];

const ifGiven = (text: string) => text.trim() || undefined;

function serviceFrom(typed: Typed, type: AuthType, basic: boolean): CreateService {
  const { name, slug, baseUrl } = typed;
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
  const [typed, setTyped] = useState({ ...BLANK, slug });
  const [type, setType] = useState<AuthType>("api_key");
  const [basic, setBasic] = useState(false);
  const add = useWrite((api) =>
    api("POST /companies/:companyId/services", { body: serviceFrom(typed, type, basic) }),
  );

  const field = (name: keyof Typed, help?: string, input?: ComponentProps<typeof Input>) => (
    <Field key={name} label={t(name)} help={help}>
      <Input
        autoComplete="off"
        value={typed[name]}
        onValue={(text) => setTyped({ ...typed, [name]: text })}
        {...input}
      />
    </Field>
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
      <Checkbox label={t("basic")} checked={basic} onChecked={setBasic} />
    </>
  );

  return (
    <FormDialog title={t("addService")} onClose={onClose} write={add} submitLabel={t("addService")}>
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
          onValue={setType}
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
