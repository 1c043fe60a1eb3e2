import type { Project } from "@askthread/shared";
import { Plus } from "lucide-react";
import { useState } from "react";
import { useWrite } from "../api/hooks.ts";
import { BuildFields, buildSettingsOf } from "../change-jobs/build-fields.tsx";
import { Button } from "../components/button.tsx";
import { FormDialog, RemoveButton } from "../components/dialog.tsx";
import { Field, Input, namedOptions, Select, Textarea } from "../components/form.tsx";
import { LoadedRows, Row, Section } from "../components/section.tsx";
import { defineStrings } from "../i18n/define-strings.ts";
import { useAgents } from "../session/session.ts";
import { useProjects } from "./use-projects.ts";

const t = defineStrings("projects", {
  en: {
    title: "Projects",
    help: "The apps that people can ask to have changed.",
    add: "Register an app",
    edit: "Edit",
    save: "Save",
    name: "Name",
    description: "Description",
    descriptionHelp: "What the app does and who uses it. The more this says, the fewer questions people get.",
    repository: "Repository",
    repositoryHelp: "A Git address or a folder on the server. Its files are sent to the language model.",
    clarifier: "Who asks the questions",
    builtIn: "The built-in clarifier",
    removeConsequence: "Its requests are kept, but they can no longer be built.",
  },
  ja: {
    title: "プロジェクト",
    help: "変更を依頼できるアプリです。",
    add: "アプリを登録",
    edit: "編集",
    save: "保存",
    name: "名前",
    description: "説明",
    descriptionHelp: "何をするアプリで、誰が使うかを書きます。詳しいほど質問が減ります。",
    repository: "リポジトリ",
    repositoryHelp: "Gitのアドレス、またはサーバー上のフォルダです。ファイルは言語モデルに送られます。",
    clarifier: "質問を担当するエージェント",
    builtIn: "組み込みのエージェント",
    removeConsequence: "依頼は残りますが、作業はできなくなります。",
  },
});

function ProjectDialog({ project, onClose }: { project?: Project; onClose(): void }) {
  const agents = useAgents().data?.filter(({ status }) => status !== "terminated");
  const [name, setName] = useState(project?.name ?? "");
  const [description, setDescription] = useState(project?.description ?? "");
  const [repository, setRepository] = useState(project?.repository ?? "");
  const [clarifierId, setClarifierId] = useState(project?.clarifierAgentId ?? "");
  const [build, setBuild] = useState(buildSettingsOf(project));
  const body = { ...build, name, description, repository, clarifierAgentId: clarifierId || null };
  const save = useWrite((api) =>
    project
      ? api("PATCH /projects/:id", { id: project.id, body })
      : api("POST /companies/:companyId/projects", { body }),
  );
  return (
    <FormDialog wide title={project?.name ?? t("add")} onClose={onClose} write={save} submitLabel={t("save")}>
      <Field label={t("name")}>
        <Input required value={name} onValue={setName} />
      </Field>
      <Field label={t("description")} help={t("descriptionHelp")}>
        <Textarea className="min-h-20" value={description} onValue={setDescription} />
      </Field>
      <Field label={t("repository")} help={t("repositoryHelp")}>
        <Input
          placeholder="https://git.example.com/team/todo.git"
          value={repository}
          onValue={setRepository}
        />
      </Field>
      <Field label={t("clarifier")}>
        <Select value={clarifierId} onValue={setClarifierId}>
          <option value="">{t("builtIn")}</option>
          {namedOptions(agents)}
        </Select>
      </Field>
      <BuildFields value={build} onValue={setBuild} />
    </FormDialog>
  );
}

export default function ProjectSettings() {
  const [editing, setEditing] = useState<{ project?: Project }>();
  const add = (
    <Button icon={Plus} onClick={() => setEditing({})}>
      {t("add")}
    </Button>
  );
  return (
    <Section title={t("title")} help={t("help")} action={add}>
      <LoadedRows query={useProjects()}>
        {(project) => (
          <Row key={project.id} title={project.name} help={project.repository}>
            <Button size="sm" onClick={() => setEditing({ project })}>
              {t("edit")}
            </Button>
            <RemoveButton
              name={project.name}
              consequence={t("removeConsequence")}
              onConfirm={(api) => api("DELETE /projects/:id", { id: project.id })}
            />
          </Row>
        )}
      </LoadedRows>
      {editing && <ProjectDialog project={editing.project} onClose={() => setEditing(undefined)} />}
    </Section>
  );
}
