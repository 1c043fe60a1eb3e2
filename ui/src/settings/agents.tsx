import type { Agent } from "@askthread/shared";
import { useState } from "react";
import { Avatar } from "../components/avatar.tsx";
import { Button } from "../components/button.tsx";
import { Dialog, RemoveButton } from "../components/dialog.tsx";
import { Input } from "../components/form.tsx";
import { LoadedRows, Row, Section } from "../components/section.tsx";
import { useForm } from "../drafts/use-form.ts";
import { defineStrings } from "../i18n/define-strings.ts";
import { useAgents, useSession } from "../session/session.ts";
import { Keys } from "./keys.tsx";
import { LineForm } from "./line-form.tsx";
import { Webhook } from "./webhook.tsx";

const t = defineStrings("agents", {
  en: {
    agents: "Agents",
    agentsHelp: "An agent asks with its key, and is woken with each answer.",
    name: "Name of the new agent",
    create: "Create agent",
    fetches: "Fetches its wakes",
    posted: "Wakes are posted to {{host}}",
    manage: "Keys and webhook",
    keys: "API keys",
    removeConsequence:
      "Its keys and grants stop working, its pending cards are withdrawn, and its issues are unassigned. Its cards keep its name.",
  },
  ja: {
    agents: "エージェント",
    agentsHelp: "エージェントは自分のキーで質問し、回答があるたびに起こされます。",
    name: "新しいエージェントの名前",
    create: "エージェントを作成",
    fetches: "回答を自分で取得します",
    posted: "回答を{{host}}に送信します",
    manage: "キーとWebhook",
    keys: "APIキー",
    removeConsequence:
      "キーとアクセス許可は使えなくなり、回答待ちのカードは取り下げられ、課題の担当から外れます。カードには名前が残ります。",
  },
});

function AgentRow({ agent }: { agent: Agent }) {
  const [managing, setManaging] = useState(false);
  const { name } = agent;
  const url = agent.adapterType === "http" ? agent.adapterConfig.url : undefined;
  return (
    <Row
      lead={<Avatar name={name} agent />}
      title={name}
      help={url ? t("posted", { host: new URL(url).host }) : t("fetches")}
    >
      <Button size="sm" onClick={() => setManaging(true)}>
        {t("manage")}
      </Button>
      <RemoveButton
        name={name}
        consequence={t("removeConsequence")}
        onConfirm={(api) => api("DELETE /agents/:agentId", { agentId: agent.id })}
      />
      {managing && (
        <Dialog title={name} staysOnOutsideClick onClose={() => setManaging(false)}>
          <section className="flex flex-col gap-2">
            <h3 className="font-medium text-sm">{t("keys")}</h3>
            <Keys agentId={agent.id} />
          </section>
          <Webhook agentId={agent.id} savedUrl={url} />
        </Dialog>
      )}
    </Row>
  );
}

export default function Agents() {
  const agents = useAgents();
  const form = useForm({
    name: `new-agent:${useSession().company.id}`,
    blank: { name: "" },
    send: (api, { values, idempotencyKey }) =>
      api("POST /companies/:companyId/agents", { body: { ...values, idempotencyKey } }),
  });
  const row = (agent: Agent) => agent.status !== "terminated" && <AgentRow key={agent.id} agent={agent} />;
  return (
    <Section title={t("agents")} help={t("agentsHelp")}>
      <LoadedRows query={agents}>{row}</LoadedRows>
      <LineForm
        form={form}
        name="name"
        label={t("name")}
        hideLabel
        submitLabel={t("create")}
        variant="primary"
      >
        <Input required placeholder={t("name")} />
      </LineForm>
    </Section>
  );
}
