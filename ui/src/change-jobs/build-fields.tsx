import { type BuildSettings, FORGES } from "@askthread/shared";
import { Input, optionsOf, Select, Textarea } from "../components/form.tsx";
import { DraftField } from "../drafts/draft-field.tsx";
import type { FormState } from "../drafts/use-form.ts";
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

/** The settings as their boxes hold them. */
export const buildTextsOf = (project?: BuildSettings) => ({
  testCommand: project?.testCommand ?? "",
  setupCommand: project?.setupCommand ?? "",
  baseBranch: project?.baseBranch ?? "",
  forge: project?.forge ?? "none",
  protectedPaths: project?.protectedPaths.join("\n") ?? "",
  testPaths: project?.testPaths.join("\n") ?? "",
});
type BuildTexts = ReturnType<typeof buildTextsOf>;

/** The server drops blank lines and texts. */
export const pathListsOf = ({ protectedPaths, testPaths }: Partial<BuildTexts>) => ({
  protectedPaths: protectedPaths?.split("\n"),
  testPaths: testPaths?.split("\n"),
});

/** The runner's part of a project's form. */
export function BuildFields({ form }: { form: FormState<BuildTexts> }) {
  const code = (name: Exclude<keyof BuildTexts, "baseBranch" | "forge">, placeholder?: string) => (
    <DraftField form={form} name={name} label={t(name)} help={t(`${name}Help`)} mayKeepBoth>
      <Textarea className="font-mono" spellCheck={false} placeholder={placeholder} />
    </DraftField>
  );
  return (
    <fieldset className="grid gap-4 border-t pt-3 sm:grid-cols-2">
      <legend className="pr-2 font-semibold">{t("title")}</legend>
      {code("testCommand", "npm test")}
      {code("setupCommand", "npm ci")}
      {code("protectedPaths")}
      {code("testPaths")}
      <DraftField form={form} name="baseBranch" label={t("baseBranch")}>
        <Input placeholder={t("defaultBranch")} />
      </DraftField>
      <DraftField
        form={form}
        name="forge"
        label={t("forge")}
        help={t("forgeHelp")}
        inWords={(forge) => t(forge as BuildTexts["forge"])}
      >
        <Select>{optionsOf(FORGES, t)}</Select>
      </DraftField>
    </fieldset>
  );
}
