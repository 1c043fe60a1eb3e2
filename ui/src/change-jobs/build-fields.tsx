import { type BuildSettings, FORGES } from "@askthread/shared";
import { Field, Input, optionsOf, Select, Textarea } from "../components/form.tsx";
import { defineStrings } from "../i18n/define-strings.ts";

const t = defineStrings("build-settings", {
  en: {
    title: "How changes are built",
    testCommand: "Test command",
    testCommandHelp: "A change is published only if this passes. It runs without network.",
    setupCommand: "Set-up command",
    setupCommandHelp: "Runs once before the change is made, with network.",
    baseBranch: "Base branch",
    defaultBranch: "The default branch",
    forge: "Publish as",
    none: "A branch and a patch",
    github: "A draft pull request on GitHub",
    gitea: "A draft pull request on Gitea or Forgejo",
    forgeHelp: "The token is set on the runner, never here.",
    protectedPaths: "Protected paths",
    protectedPathsHelp: "No change may touch these. One on each line, as in .gitignore.",
    testPaths: "Other test paths",
    testPathsHelp: "Only for tests outside the usual places, such as test/ and *.test.js.",
  },
  ja: {
    title: "変更の作り方",
    testCommand: "テストコマンド",
    testCommandHelp: "これに合格した変更だけを提出します。ネットワークなしで実行します。",
    setupCommand: "準備コマンド",
    setupCommandHelp: "変更の前に一度だけ、ネットワークありで実行します。",
    baseBranch: "ベースブランチ",
    defaultBranch: "既定のブランチ",
    forge: "提出の方法",
    none: "ブランチとパッチ",
    github: "GitHubのドラフトのプルリクエスト",
    gitea: "GiteaまたはForgejoのドラフトのプルリクエスト",
    forgeHelp: "トークンはここではなく、ランナーに設定します。",
    protectedPaths: "保護するパス",
    protectedPathsHelp: "変更させないパスです。.gitignoreと同じ書き方で、1行に1つずつ書きます。",
    testPaths: "その他のテストのパス",
    testPathsHelp: "test/ や *.test.js など、一般的な場所以外にテストがある場合に書きます。",
  },
});

export const buildSettingsOf = (project?: BuildSettings): BuildSettings => ({
  testCommand: project?.testCommand ?? null,
  setupCommand: project?.setupCommand ?? null,
  baseBranch: project?.baseBranch ?? null,
  forge: project?.forge ?? "none",
  protectedPaths: project?.protectedPaths ?? [],
  testPaths: project?.testPaths ?? [],
});

/** The runner's part of a project's form. The server drops blank lines and texts. */
export function BuildFields({
  value,
  onValue,
}: {
  value: BuildSettings;
  onValue(value: BuildSettings): void;
}) {
  const set = (changes: Partial<BuildSettings>) => onValue({ ...value, ...changes });
  const command = (name: "testCommand" | "setupCommand", placeholder: string) => (
    <Field label={t(name)} help={t(`${name}Help`)}>
      <Textarea
        className="font-mono"
        spellCheck={false}
        placeholder={placeholder}
        value={value[name] ?? ""}
        onValue={(text) => set({ [name]: text })}
      />
    </Field>
  );
  const patterns = (name: "protectedPaths" | "testPaths") => (
    <Field label={t(name)} help={t(`${name}Help`)}>
      <Textarea
        className="font-mono"
        spellCheck={false}
        value={value[name].join("\n")}
        onValue={(text) => set({ [name]: text.split("\n") })}
      />
    </Field>
  );
  return (
    <fieldset className="grid gap-4 border-t pt-3 sm:grid-cols-2">
      <legend className="pr-2 font-semibold">{t("title")}</legend>
      {command("testCommand", "npm test")}
      {command("setupCommand", "npm ci")}
      {patterns("protectedPaths")}
      {patterns("testPaths")}
      <Field label={t("baseBranch")}>
        <Input
          placeholder={t("defaultBranch")}
          value={value.baseBranch ?? ""}
          onValue={(baseBranch) => set({ baseBranch })}
        />
      </Field>
      <Field label={t("forge")} help={t("forgeHelp")}>
        <Select value={value.forge} onValue={(forge) => set({ forge })}>
          {optionsOf(FORGES, t)}
        </Select>
      </Field>
    </fieldset>
  );
}
