import type { ChannelService } from "@askthread/shared";
import type { ComponentProps } from "react";
import { Input, Select } from "../components/form.tsx";
import { DraftField } from "../drafts/draft-field.tsx";
import type { FormState } from "../drafts/use-form.ts";
import { type ChannelValues, CREDENTIALS_OF } from "./channel-values.ts";
import { t } from "./strings.ts";

const USUAL_PORTS: Record<string, string> = { starttls: "587", tls: "465", none: "25" };

type Name = (typeof CREDENTIALS_OF)[ChannelService][number];

export function CredentialFields({ form }: { form: FormState<ChannelValues> }) {
  const { service, security, port } = form.values;
  const box = (name: Name, input?: ComponentProps<typeof Input>, className?: string) => (
    <DraftField key={name} form={form} name={name} label={t(name)} className={className}>
      <Input autoComplete="off" {...input} />
    </DraftField>
  );
  if (service !== "email")
    return CREDENTIALS_OF[service].map((name) => box(name, { type: "password", required: true }));

  function chooseSecurity(chosen: string) {
    const isUsualPort = port === USUAL_PORTS[security];
    form.set({ security: chosen, ...(isUsualPort && { port: USUAL_PORTS[chosen] }) });
  }
  return (
    <div className="grid grid-cols-2 gap-4">
      {box("host", { required: true, placeholder: "smtp.example.com" }, "col-span-2")}
      <DraftField form={form} name="security" label={t("security")}>
        <Select onValue={chooseSecurity}>
          <option value="starttls">STARTTLS</option>
          <option value="tls">TLS</option>
          <option value="none">{t("noSecurity")}</option>
        </Select>
      </DraftField>
      {box("port", { type: "number", required: true, min: 1, max: 65_535 })}
      {box("user")}
      {box("password", { type: "password" })}
      {box("from", { type: "email", required: true, placeholder: "askthread@example.com" }, "col-span-2")}
    </div>
  );
}
