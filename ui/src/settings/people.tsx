import { type Invite, MEMBER_ROLES, type Member, type MemberRole } from "@askthread/shared";
import { Link2 } from "lucide-react";
import { useState } from "react";
import { useApi, useWrite } from "../api/hooks.ts";
import { Avatar } from "../components/avatar.tsx";
import { Button } from "../components/button.tsx";
import { CopyBox } from "../components/copy-box.tsx";
import { Dialog, DialogButtons, RemoveButton } from "../components/dialog.tsx";
import { Form, optionsOf, Select } from "../components/form.tsx";
import { ErrorNotice, Notice } from "../components/notice.tsx";
import { LoadedRows, Row, Section } from "../components/section.tsx";
import { formatTime } from "../components/time.tsx";
import { defineStrings } from "../i18n/define-strings.ts";
import { useMembers, useSession } from "../session/session.ts";

const t = defineStrings("people", {
  en: {
    people: "People",
    roles: "Members answer cards and edit issues. Owners also manage the company. Viewers only read.",
    you: "{{name}} (you)",
    owner: "Owner",
    member: "Member",
    viewer: "Viewer",
    roleOf: "Role of {{name}}",
    removeConsequence: "They lose access at once. Their past decisions keep their name.",
    signInLink: "Sign-in link",
    signInLinkFor: "Sign-in link for {{name}}",
    signInLinkHelp:
      "For when they have signed out or lost their device. Whoever opens it acts as them, so the log says that you made it, and names you beside their answers. It works only where you are an owner.",
    createSignInLink: "Create sign-in link",
    signInLinkTerms: "Send it to {{name}} alone. It works once, until {{time}}, and is shown only now.",
    invites: "Invites",
    invitesHelp:
      "Each link lets one new person join. For someone who is listed above, use their sign-in link.",
    inviteRole: "Role of the invited person",
    invite: "Create invite link",
    link: "Invite link",
    shownOnce: "Send this link to the person. It is shown only this once.",
    expires: "Unused, and valid until {{time}}",
    revoke: "Revoke",
  },
  ja: {
    people: "メンバー",
    roles:
      "メンバーはカードへの回答と課題の編集ができます。オーナーは会社の管理も行えます。閲覧者は読むだけです。",
    you: "{{name}}（あなた）",
    owner: "オーナー",
    member: "メンバー",
    viewer: "閲覧者",
    roleOf: "{{name}}の役割",
    removeConsequence: "直ちにアクセスできなくなります。過去の判断には名前が残ります。",
    signInLink: "サインイン用リンク",
    signInLinkFor: "{{name}}のサインイン用リンク",
    signInLinkHelp:
      "サインアウトした、または端末をなくしたメンバーのためのリンクです。開いた人はそのメンバーとして操作できるため、あなたが作成したことがログに残り、回答にもあなたの名前が添えられます。あなたがオーナーである会社でのみ有効です。",
    createSignInLink: "サインイン用リンクを作成",
    signInLinkTerms: "{{name}}だけに送ってください。{{time}}まで一度だけ使え、今しか表示されません。",
    invites: "招待",
    invitesHelp:
      "1つのリンクで新しい人が1人参加できます。上の一覧にいる人には、サインイン用リンクを使ってください。",
    inviteRole: "招待する人の役割",
    invite: "招待リンクを作成",
    link: "招待リンク",
    shownOnce: "このリンクを相手に送ってください。一度しか表示されません。",
    expires: "未使用（{{time}}まで有効）",
    revoke: "取り消す",
  },
});

const roleOptions = optionsOf(MEMBER_ROLES, t);

function SignInLink({ name, userId }: { name: string; userId: string }) {
  const [open, setOpen] = useState(false);
  const create = useWrite((api) =>
    api("POST /companies/:companyId/members/:userId/sign-in-links", { userId }),
  );
  const link = create.data;
  function close() {
    setOpen(false);
    create.reset();
  }
  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        aria-label={t("signInLinkFor", { name })}
        onClick={() => setOpen(true)}
      >
        {t("signInLink")}
      </Button>
      {open && (
        <Dialog title={t("signInLinkFor", { name })} help={t("signInLinkHelp")} onClose={close}>
          <ErrorNotice error={create.error} />
          {link ? (
            <>
              <Notice tone="success">
                {t("signInLinkTerms", { name, time: formatTime(link.expiresAt) })}
              </Notice>
              <CopyBox label={t("signInLink")} text={link.url} />
            </>
          ) : (
            <DialogButtons>
              <Button variant="primary" busy={create.isPending} onClick={() => create.mutate()}>
                {t("createSignInLink")}
              </Button>
            </DialogButtons>
          )}
        </Dialog>
      )}
    </>
  );
}

function MemberRow({ member }: { member: Member }) {
  const { id: userId, name } = member;
  const { me } = useSession();
  const setRole = useWrite((api, role: MemberRole) =>
    api("PATCH /companies/:companyId/members/:userId", { userId, body: { role } }),
  );
  return (
    <Row
      lead={<Avatar name={name} />}
      title={member.id === me.id ? t("you", { name }) : name}
      help={member.email}
    >
      <ErrorNotice error={setRole.error} />
      {member.id !== me.id && <SignInLink name={name} userId={userId} />}
      <Select
        aria-label={t("roleOf", { name })}
        className="w-32"
        value={setRole.isPending ? setRole.variables : member.role}
        onValue={setRole.mutate}
      >
        {roleOptions}
      </Select>
      <RemoveButton
        name={name}
        consequence={t("removeConsequence")}
        onConfirm={(api) => api("DELETE /companies/:companyId/members/:userId", { userId })}
      />
    </Row>
  );
}

function Invites() {
  const invites = useApi("GET /companies/:companyId/invites", { live: [{ scope: "members" }] });
  const [role, setRole] = useState<MemberRole>("member");
  const create = useWrite((api) => api("POST /companies/:companyId/invites", { body: { role } }));
  const revoke = useWrite((api, inviteId: string) =>
    api("DELETE /companies/:companyId/invites/:inviteId", { inviteId }).then(create.reset),
  );
  const row = (invite: Invite) => (
    <Row
      key={invite.id}
      lead={<Link2 className="text-muted" />}
      title={t(invite.role)}
      help={t("expires", { time: formatTime(invite.expiresAt) })}
    >
      <Button variant="ghost" size="sm" onClick={() => revoke.mutate(invite.id)}>
        {t("revoke")}
      </Button>
    </Row>
  );
  return (
    <Section title={t("invites")} help={t("invitesHelp")}>
      <Form className="flex gap-2" onSubmit={create.mutate}>
        <Select aria-label={t("inviteRole")} className="w-32" value={role} onValue={setRole}>
          {roleOptions}
        </Select>
        <Button type="submit" variant="primary" busy={create.isPending}>
          {t("invite")}
        </Button>
      </Form>
      <ErrorNotice error={create.error ?? revoke.error} />
      {create.data && (
        <>
          <Notice tone="success">{t("shownOnce")}</Notice>
          <CopyBox label={t("link")} text={create.data.url} />
        </>
      )}
      <LoadedRows query={invites}>{row}</LoadedRows>
    </Section>
  );
}

export default function People() {
  const members = useMembers();
  const row = (member: Member) => !member.removedAt && <MemberRow key={member.id} member={member} />;
  return (
    <>
      <Section title={t("people")} help={t("roles")}>
        <LoadedRows query={members}>{row}</LoadedRows>
      </Section>
      <Invites />
    </>
  );
}
