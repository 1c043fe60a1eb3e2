import type { ReactNode } from "react";

const SAFE_PROTOCOLS = ["http:", "https:", "mailto:"];

/** The real host, where the address seems to name another: `https://bank.example@other.example`, or look-alike letters. */
function unexpectedHost(href: string, { host }: URL): string | undefined {
  const named = /^(?:https?:)?\/\/([^/?#]*)/i.exec(href)?.[1]?.toLowerCase() ?? location.host;
  return host && host !== named ? host : undefined;
}

type Props = {
  href: string;
  /** The address as it was typed, where that left its scheme out. */
  typed?: string;
  children?: ReactNode;
};

/** Someone's link. Its address always stands beside its words, and an address that isn't safe is only text. */
export function OutLink({ href, typed = href, children }: Props): ReactNode {
  const url = URL.canParse(href, location.href) ? new URL(href, location.href) : undefined;
  const isSafe = url && SAFE_PROTOCOLS.includes(url.protocol);
  const host = isSafe && unexpectedHost(href, url);
  const words = children ?? <code className="address">{typed}</code>;
  return (
    <>
      {isSafe ? (
        <a href={url.href} target="_blank" rel="noreferrer" className="link">
          {words}
        </a>
      ) : (
        words
      )}
      {children !== undefined && (
        <>
          {" "}
          <code className="address text-muted">({href})</code>
        </>
      )}
      {host && (
        <>
          {" "}
          <code className="address font-medium text-warning">→ {host}</code>
        </>
      )}
    </>
  );
}
