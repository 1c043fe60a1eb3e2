import {
  type Company,
  ISSUE_THREAD_INTERACTION_KINDS,
  type KindName,
  kindNamed,
  RESOLVER_POLICIES,
} from "@askthread/shared";
import { useState } from "react";
import { useApi, useWrite } from "../api/hooks.ts";
import { Badge } from "../components/badge.tsx";
import { Button } from "../components/button.tsx";
import { Checkbox, Field, Form, Input, optionsOf, Select } from "../components/form.tsx";
import { Loaded } from "../components/loaded.tsx";
import { ErrorNotice } from "../components/notice.tsx";
import { Row, Rows, Section } from "../components/section.tsx";
import { defineStrings, locale } from "../i18n/define-strings.ts";
import { useSession } from "../session/session.ts";

const t = defineStrings("company", {
  en: {
    company: "Company",
    name: "Name",
    rename: "Rename",
    cap: "Who may answer",
    capHelp:
      "A card is for people only, unless its asker says otherwise. Set how far an asker may widen that. It holds for new cards.",
    anyone: "Anyone the asker allows",
    not_creator: "Anyone but the asker",
    human_only: "People only",
    governed: "Always a person",
    own: "Let an agent answer its own card, if it asked with the policy “anyone”",
    yours: "Your companies",
    current: "Current",
    switch: "Switch",
    newName: "New company's name",
    create: "Create company",
  },
  ja: {
    company: "会社",
    name: "名前",
    rename: "名前を変更",
    cap: "回答できる範囲",
    capHelp:
      "質問者が指定しない限り、カードには人だけが回答できます。どこまで広げてよいかを設定します。新しいカードに適用されます。",
    anyone: "質問者が許可した全員",
    not_creator: "質問者以外",
    human_only: "人のみ",
    governed: "常に人が回答",
    own: "ポリシー「anyone」で質問したカードに、そのエージェント自身が回答できるようにする",
    yours: "所属している会社",
    current: "表示中",
    switch: "切り替え",
    newName: "新しい会社の名前",
    create: "会社を作成",
  },
});

function Name() {
  const { company } = useSession();
  const [name, setName] = useState(company.name);
  const rename = useWrite((api) => api("PATCH /companies/:companyId", { body: { name } }));
  return (
    <Section title={t("company")}>
      <Form className="panel flex items-end gap-3 p-4" onSubmit={rename.mutate}>
        <Field label={t("name")} className="flex-1">
          <Input required maxLength={200} value={name} onValue={setName} />
        </Field>
        <Button type="submit" busy={rename.isPending}>
          {t("rename")}
        </Button>
      </Form>
      <ErrorNotice error={rename.error} />
    </Section>
  );
}

function Caps({ saved }: { saved: Company["interactionResolverGovernance"] }) {
  const save = useWrite((api, interactionResolverGovernance: typeof saved) =>
    api("PATCH /companies/:companyId", { body: { interactionResolverGovernance } }),
  );
  const governance = save.isPending ? save.variables : saved;

  function row(name: KindName) {
    const kind = kindNamed(name);
    const label = kind?.words[locale].name;
    const setCap = (cap: string) => save.mutate({ ...governance, [name]: { ...governance[name], cap } });
    return (
      <Row key={name} title={label}>
        {kind?.governed ? (
          <span className="py-1.5 text-muted text-sm">{t("governed")}</span>
        ) : (
          <Select
            aria-label={label}
            className="w-56"
            value={governance[name]?.cap ?? "anyone"}
            onValue={setCap}
          >
            {optionsOf(RESOLVER_POLICIES, t)}
          </Select>
        )}
      </Row>
    );
  }

  return (
    <>
      <ErrorNotice error={save.error} />
      <Rows>{ISSUE_THREAD_INTERACTION_KINDS.map(row)}</Rows>
    </>
  );
}

function OwnCards({ saved }: { saved: boolean }) {
  const save = useWrite((api, agentsMayAnswerOwnCards: boolean) =>
    api("PATCH /companies/:companyId", { body: { agentsMayAnswerOwnCards } }),
  );
  return (
    <>
      <Checkbox label={t("own")} checked={save.isPending ? save.variables : saved} onChecked={save.mutate} />
      <ErrorNotice error={save.error} />
    </>
  );
}

function YourCompanies() {
  const { me, company, switchCompany } = useSession();
  const [name, setName] = useState("");
  const create = useWrite((api) => api("POST /companies", { body: { name } }).then(() => setName("")));
  return (
    <Section title={t("yours")}>
      <Rows>
        {me.companies.map(({ id, name }) => (
          <Row key={id} title={name}>
            {id === company.id ? (
              <Badge tone="accent">{t("current")}</Badge>
            ) : (
              <Button size="sm" onClick={() => switchCompany(id)}>
                {t("switch")}
              </Button>
            )}
          </Row>
        ))}
      </Rows>
      {me.mayCreateCompanies && (
        <Form className="flex gap-2" onSubmit={create.mutate}>
          <Input
            required
            maxLength={200}
            aria-label={t("newName")}
            placeholder={t("newName")}
            value={name}
            onValue={setName}
          />
          <Button type="submit" busy={create.isPending}>
            {t("create")}
          </Button>
        </Form>
      )}
      <ErrorNotice error={create.error} />
    </Section>
  );
}

export default function CompanySettings() {
  const { isOwner } = useSession();
  const company = useApi("GET /companies/:companyId", { live: [{ scope: "company" }] });
  return (
    <>
      {isOwner && <Name />}
      {isOwner && (
        <Section title={t("cap")} help={t("capHelp")}>
          <Loaded query={company}>
            {(data) => (
              <>
                <Caps saved={data.interactionResolverGovernance} />
                <OwnCards saved={data.agentsMayAnswerOwnCards} />
              </>
            )}
          </Loaded>
        </Section>
      )}
      <YourCompanies />
    </>
  );
}
