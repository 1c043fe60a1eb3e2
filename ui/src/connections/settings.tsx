import type { Connection, Grant, Service } from "@askthread/shared";
import { CornerDownRight, KeyRound, Plug, Plus } from "lucide-react";
import { useState } from "react";
import { useSearchParams } from "wouter";
import { useApi } from "../api/hooks.ts";
import { Badge } from "../components/badge.tsx";
import { Button } from "../components/button.tsx";
import { ConfirmButton, RemoveButton } from "../components/dialog.tsx";
import { Loaded } from "../components/loaded.tsx";
import { LoadedRows, Row, Rows, Section } from "../components/section.tsx";
import { formatTime } from "../components/time.tsx";
import { useNames, useSession } from "../session/session.ts";
import { EditServiceDialog, RenameConnectionDialog } from "./edit-dialogs.tsx";
import { useOrigin } from "./origin.ts";
import { ServiceDialog } from "./service-dialog.tsx";
import { t } from "./strings.ts";

const live = [{ scope: "connections" }];

const nothing = (text: string) => <p className="panel px-4 py-3 text-muted text-sm">{text}</p>;

function ServiceRow({ service }: { service: Service }) {
  const { slug, name, baseUrl, auth, redirectUri } = service;
  const [editing, setEditing] = useState(false);
  const { isOwner } = useSession();
  const addresses = (
    <>
      {slug} · {baseUrl}
      {auth.type === "oauth2" && <div>{t("redirectsTo", { redirectUri })}</div>}
    </>
  );
  return (
    <Row lead={<Plug className="text-muted" />} title={name} help={addresses}>
      <Badge>{t(auth.type === "oauth2" ? "oauth" : "apiKey")}</Badge>
      {isOwner && (
        <Button size="sm" onClick={() => setEditing(true)}>
          {t("edit")}
        </Button>
      )}
      {editing && <EditServiceDialog service={service} onClose={() => setEditing(false)} />}
      {isOwner && (
        <RemoveButton
          name={name}
          consequence={t("removeServiceConsequence")}
          onConfirm={(api) => api("DELETE /companies/:companyId/services/:slug", { slug })}
        />
      )}
    </Row>
  );
}

function Services() {
  const { isOwner } = useSession();
  const services = useApi("GET /companies/:companyId/services", { live });
  // An access request for a service that is missing links here with its slug.
  const [search, setSearch] = useSearchParams();
  const [adding, setAdding] = useState(search.get("add"));
  function stopAdding() {
    setAdding(null);
    // Or a reload would offer to add it again.
    if (search.has("add")) setSearch({}, { replace: true });
  }
  const add = (
    <Button icon={Plus} onClick={() => setAdding("")}>
      {t("addService")}
    </Button>
  );
  return (
    <Section title={t("services")} help={t("servicesHelp")} action={isOwner && add}>
      <LoadedRows query={services} empty={nothing(t("noServices"))}>
        {(service) => <ServiceRow key={service.id} service={service} />}
      </LoadedRows>
      {isOwner && adding !== null && <ServiceDialog slug={adding} onClose={stopAdding} />}
    </Section>
  );
}

function GrantRow({ grant }: { grant: Grant }) {
  const { canWrite } = useSession();
  const nameOf = useNames();
  const use = grant.lastUsedAt ? t("lastUsed", { time: formatTime(grant.lastUsedAt) }) : t("neverUsed");
  return (
    <Row
      lead={<CornerDownRight className="ml-4 text-muted" />}
      title={nameOf(grant.agentId)}
      help={`${t("grantedBy", { name: nameOf(grant.grantedByUserId) })} · ${use}`}
    >
      {canWrite && (
        <ConfirmButton
          variant="ghost"
          label={t("revoke")}
          question={t("revokeGrant", { name: nameOf(grant.agentId) })}
          consequence={t("revokeConsequence")}
          onConfirm={(api) => api("DELETE /companies/:companyId/connection-grants/:id", { id: grant.id })}
        />
      )}
    </Row>
  );
}

function ConnectionRows({ connection, grants }: { connection: Connection; grants: Grant[] }) {
  const { isOwner, canWrite, me } = useSession();
  const origin = useOrigin()(connection);
  const [renaming, setRenaming] = useState(false);
  const { id, name, serviceSlug, status, createdByUserId } = connection;
  const isInMyCare = isOwner || (canWrite && createdByUserId === me.id);
  return (
    <Rows>
      <Row lead={<KeyRound className="text-muted" />} title={name} help={`${serviceSlug} · ${origin}`}>
        {status === "expired" && <Badge tone="warning">{t("expired")}</Badge>}
        {isInMyCare && (
          <Button size="sm" onClick={() => setRenaming(true)}>
            {t("rename")}
          </Button>
        )}
        {renaming && <RenameConnectionDialog connection={connection} onClose={() => setRenaming(false)} />}
        {isInMyCare && (
          <RemoveButton
            name={name}
            question={t("removeConnection", { name })}
            consequence={t("removeConnectionConsequence")}
            onConfirm={(api) => api("DELETE /companies/:companyId/connections/:id", { id })}
          />
        )}
      </Row>
      {grants.map((grant) => (
        <GrantRow key={grant.id} grant={grant} />
      ))}
    </Rows>
  );
}

function Connections() {
  const connections = useApi("GET /companies/:companyId/connections", { live });
  const grants = useApi("GET /companies/:companyId/connection-grants", { live });
  const rows = (all: Connection[], granted: Grant[]) =>
    all.map((each) => (
      <ConnectionRows
        key={each.id}
        connection={each}
        grants={granted.filter((grant) => grant.connectionId === each.id)}
      />
    ));
  return (
    <Section title={t("connections")} help={t("connectionsHelp")}>
      <Loaded query={connections}>
        {(all) =>
          all.length === 0 ? (
            nothing(t("noConnections"))
          ) : (
            <Loaded query={grants}>{(granted) => rows(all, granted)}</Loaded>
          )
        }
      </Loaded>
    </Section>
  );
}

export default function ConnectionSettings() {
  return (
    <>
      <Services />
      <Connections />
    </>
  );
}
