import { onTestFinished } from "vitest";
import { startDiscord } from "../../support/chat/webhooks.ts";
import { startService } from "../../support/outside-service.ts";
import type { Company, FormEntry } from "./journey.ts";

const CHANNELS = "/companies/current/channels";
const SERVICES = "/companies/current/services";

async function started(standIn) {
  const running = await standIn();
  onTestFinished(running.close);
  return running;
}

const dialogFrom = (button: string, choose?) => async (page) => {
  await page.getByRole("button", { name: button, exact: true }).first().click();
  const dialog = page.getByRole("dialog");
  await choose?.(dialog);
  return dialog;
};

const helpdeskAt = (baseUrl: string) => ({
  slug: "helpdesk",
  name: "Helpdesk",
  baseUrl,
  auth: { type: "api_key" },
});

/** A service that takes a key, and the ways to ask for it and connect it. */
async function withHelpdesk({ owner, ask }: Company) {
  const service = await started(startService);
  await owner.request("POST", SERVICES, { body: helpdeskAt(service.url) });
  const request = (reason: string) =>
    ask({ kind: "connection_intent", payload: { version: 1, serviceSlug: "helpdesk", reason } });
  return {
    request,
    connect: async (person, name: string) =>
      person.request("POST", `/connection-intents/${(await request(name)).id}/complete`, {
        body: { apiKey: "another-key", name },
      }),
    names: async () =>
      (await owner.request("GET", "/companies/current/connections")).map(({ name }) => name).sort(),
  };
}

export const FORMS: FormEntry[] = [
  {
    draft: "new-channel",
    title: "Connect a channel",
    async prepare({ owner, person }) {
      const colleague = await person("owner", "Colleague");
      const { credentials } = await started(startDiscord);
      return {
        path: "/settings/channels",
        open: dialogFrom("Connect a channel", (dialog) =>
          dialog.getByLabel("Service", { exact: true }).selectOption("discord"),
        ),
        first: { Name: "Release" },
        second: { Name: "Releases" },
        secrets: { "Webhook URL": credentials.webhookUrl },
        submit: "Connect",
        meanwhile: () =>
          colleague.request("POST", CHANNELS, { body: { name: "Theirs", service: "discord", credentials } }),
        stored: async () => (await owner.request("GET", CHANNELS)).channels.map(({ name }) => name),
        expected: ["Theirs", "Releases"],
      };
    },
  },
  {
    draft: "edit-channel",
    title: "Edit a channel",
    async prepare({ owner, person }) {
      const colleague = await person("owner", "Colleague");
      const [old, replacement] = [await started(startDiscord), await started(startDiscord)];
      const { id } = await owner.request("POST", CHANNELS, {
        body: { name: "Cards", service: "discord", credentials: old.credentials },
      });
      return {
        path: "/settings/channels",
        open: dialogFrom("Edit", (dialog) => dialog.getByLabel("Replace the credentials").check()),
        first: { Name: "Release" },
        second: { Name: "Releases" },
        secrets: { "Webhook URL": replacement.credentials.webhookUrl },
        submit: "Save",
        meanwhile: () => colleague.request("PATCH", `${CHANNELS}/${id}`, { body: { remindersTo: "off" } }),
        async stored() {
          await owner.request("POST", `${CHANNELS}/${id}/test`, { body: {} });
          const [{ name, remindersTo }] = (await owner.request("GET", CHANNELS)).channels;
          return { name, remindersTo, inNewRoom: (await replacement.messages()).length };
        },
        expected: { name: "Releases", remindersTo: "off", inNewRoom: 1 },
      };
    },
  },
  {
    draft: "new-service",
    title: "Add a service",
    async prepare({ owner, person }) {
      const colleague = await person("owner", "Colleague");
      const { url } = await started(startService);
      return {
        path: "/settings/connections",
        open: dialogFrom("Add service", (dialog) => dialog.getByText("OAuth 2").click()),
        first: { Name: "Wiki", "Short name": "wiki", "Base URL": url },
        second: { Issuer: url, "Client ID": "board" },
        secrets: { "Client secret": "a-client-secret" },
        submit: "Add service",
        meanwhile: () => colleague.request("POST", SERVICES, { body: helpdeskAt(url) }),
        stored: async () =>
          (await owner.request("GET", SERVICES)).map(({ name, auth }) => [name, auth.clientId]),
        expected: [
          ["Helpdesk", undefined],
          ["Wiki", "board"],
        ],
      };
    },
  },
  {
    draft: "edit-service",
    title: "Edit a service",
    async prepare({ owner, person }) {
      const colleague = await person("owner", "Colleague");
      const { url } = await started(startService);
      const auth = { type: "oauth2", issuer: url, clientId: "board" };
      await owner.request("POST", SERVICES, { body: { ...helpdeskAt(url), auth, clientSecret: "old" } });
      return {
        path: "/settings/connections",
        open: dialogFrom("Edit"),
        first: { Name: "Support" },
        second: { Name: "Support desk" },
        submit: "Save",
        meanwhile: () =>
          colleague.request("PATCH", `${SERVICES}/helpdesk`, { body: { clientSecret: "new" } }),
        async stored() {
          const log = await owner.request("GET", "/companies/current/activity?entityType=service");
          const changed = log.flatMap(({ details }) => details.changed ?? []);
          return [(await owner.request("GET", SERVICES))[0].name, [...new Set(changed)], changed.at(-1)];
        },
        expected: ["Support desk", ["name", "clientSecret"], "clientSecret"],
      };
    },
  },
  {
    draft: "connect",
    title: "Connect with a key",
    async prepare(company) {
      const colleague = await company.person("member", "Colleague");
      const { request, connect, names } = await withHelpdesk(company);
      const card = await request("To read tickets");
      return {
        path: `/cards/${card.id}`,
        open: (page) => page.getByRole("article"),
        first: { "Name of the connection": "Read" },
        second: { "Name of the connection": "Read-only" },
        secrets: { "API key": "a-key-for-tests" },
        submit: /Grant access/,
        meanwhile: () => connect(colleague, "Theirs"),
        stored: names,
        expected: ["Read-only", "Theirs"],
      };
    },
  },
  {
    draft: "rename-connection",
    title: "Rename a connection",
    async prepare(company) {
      const colleague = await company.person("member", "Colleague");
      const { connect, names } = await withHelpdesk(company);
      await connect(company.owner, "Mine");
      return {
        path: "/settings/connections",
        open: dialogFrom("Rename"),
        first: { "Name of the connection": "Read" },
        second: { "Name of the connection": "Read-only" },
        submit: "Save",
        meanwhile: () => connect(colleague, "Theirs"),
        stored: names,
        expected: ["Read-only", "Theirs"],
      };
    },
  },
];
