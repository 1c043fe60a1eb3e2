import { defineStrings } from "../i18n/define-strings.ts";

export const t = defineStrings("session", {
  en: {
    someone: "Someone",
    signInTitle: "Sign in to Askthread",
    signInAsMember: "Ask an owner for a sign-in link, from Settings, People. It brings you back here.",
    signInHow: "If you run the server, run this there. The link appears in the server's terminal or log.",
    signInOthers:
      "In a clone, the command is “node dist/cli.js login”. On a device where you are signed in, Settings has a link too. New here? Ask for an invite.",
    command: "Sign-in command",
    signingIn: "Signing in…",
    linkFailed: "This link didn't sign you in",
    linkSpent: "It has been used, or has expired.",
    linkPaused: "It is paused until you, or whoever made it, sign in through single sign-on again.",
    toBoard: "Go to the board",
    inviteTitle: "You are invited to {{company}}",
    inviteFailed: "This invitation can't be used",
    inviteSpent: "It has been used or revoked, or has expired. Ask an owner for a new one.",
    invited_owner: "As an owner, you will answer them and manage the company.",
    invited_member: "As a member, you will answer them.",
    invited_viewer: "As a viewer, you will read along.",
    inviteHelp: "Agents ask here when they need a decision, and carry on with the answer.",
    joinedBefore:
      "Joined before? Ask an owner for a sign-in link instead. An invitation makes a second person, without your cards.",
    yourName: "Your name",
    join: "Join",
    joinAs: "Join as {{name}}",
    signInWith: "Sign in with {{provider}}",
    joinWith: "Join with {{provider}}",
    orLink: "Or use a sign-in link",
    orName: "Or join without it",
    providerFailed: "That didn't work",
    refused_no_attempt:
      "This sign-in began in another browser or too long ago, or another tab began a newer one. Start again.",
    refused_denied: "It was cancelled or refused at the provider.",
    refused_stranger:
      "This account isn't a member here. Ask an owner for an invite link. If you are a member already, sign in with a link once, and connect the account in Settings.",
    refused_removed: "You are no longer a member here. Ask an owner for a new invite link.",
    refused_taken:
      "This account is connected to another person here. Sign in with it, and disconnect it in Settings first.",
    noCompany: "You aren't in any company",
    noCompanyHelp: "Ask an owner for a new invite link.",
  },
  ja: {
    someone: "不明",
    signInTitle: "Askthreadにサインイン",
    signInAsMember:
      "オーナーにサインイン用リンク（「設定」の「メンバー」）を依頼してください。開くとこのページに戻ります。",
    signInHow:
      "サーバーの管理者は、そのマシンで次を実行してください。リンクはサーバーのターミナルかログに表示されます。",
    signInOthers:
      "クローンでは「node dist/cli.js login」を実行します。サインイン済みの端末の「設定」でもリンクを作れます。初めての方は招待を依頼してください。",
    command: "サインイン用コマンド",
    signingIn: "サインイン中…",
    linkFailed: "このリンクではサインインできませんでした",
    linkSpent: "使用済みか、有効期限が切れています。",
    linkPaused: "あなた、またはリンクの作成者がシングルサインオンで再度サインインするまで使えません。",
    toBoard: "ボードを開く",
    inviteTitle: "{{company}}に招待されました",
    inviteFailed: "この招待は使えません",
    inviteSpent: "使用済み、取り消し済み、または期限切れです。オーナーに新しい招待を依頼してください。",
    invited_owner: "オーナーとして、回答と会社の管理ができます。",
    invited_member: "メンバーとして、質問に回答できます。",
    invited_viewer: "閲覧者として、内容を読むことができます。",
    inviteHelp: "エージェントは判断が必要なときにここで質問し、回答を受けて作業を続けます。",
    joinedBefore:
      "参加したことがある方は、オーナーにサインイン用リンクを依頼してください。招待を使うと別の人として登録され、カードは引き継がれません。",
    yourName: "名前",
    join: "参加",
    joinAs: "{{name}}として参加",
    signInWith: "{{provider}}でサインイン",
    joinWith: "{{provider}}で参加",
    orLink: "サインイン用リンクを使う",
    orName: "または、名前を入力して参加",
    providerFailed: "完了できませんでした",
    refused_no_attempt:
      "別のブラウザで開始されたか、時間が経ちすぎたか、別のタブで新しいサインインが始まっています。最初からやり直してください。",
    refused_denied: "プロバイダー側でキャンセルまたは拒否されました。",
    refused_stranger:
      "このアカウントはメンバーではありません。オーナーに招待リンクを依頼してください。すでにメンバーの方は、一度リンクでサインインし、「設定」でアカウントを連携してください。",
    refused_removed: "現在はメンバーではありません。オーナーに新しい招待リンクを依頼してください。",
    refused_taken:
      "このアカウントは別のメンバーに連携されています。そのアカウントでサインインし、「設定」で連携を解除してください。",
    noCompany: "どの会社にも所属していません",
    noCompanyHelp: "オーナーに新しい招待リンクを依頼してください。",
  },
});
