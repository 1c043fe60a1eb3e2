import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
import { api } from "../api/http.ts";
import { isSignedOut } from "../api/query-client.ts";
import { Button } from "../components/button.tsx";
import { ErrorNotice } from "../components/notice.tsx";
import { t as common } from "../components/strings.ts";
import { Doorway } from "./doorway.tsx";
import { detailsOf } from "./refusal-details.ts";
import { enterBoard } from "./return-path.ts";
import { t } from "./strings.ts";
import { WaysIn } from "./ways-in.tsx";

export default function SignInPage() {
  const { mutate, error, variables } = useMutation({
    mutationFn: (token: string) => api("POST /auth/sign-in", { body: { token } }),
    onSuccess: enterBoard,
  });
  const spent = useRef("");
  useEffect(() => {
    function signIn() {
      if (!location.hash) return enterBoard();
      if (spent.current === location.hash) return;
      spent.current = location.hash;
      mutate(location.hash.slice(1));
    }
    signIn();
    // A fresh link pasted over a spent one changes only the fragment.
    addEventListener("hashchange", signIn);
    return () => removeEventListener("hashchange", signIn);
  }, [mutate]);

  if (!error) return <Doorway title={t("signingIn")} />;
  const why = detailsOf(error).reason === "unconfirmed" ? "linkPaused" : "linkSpent";
  return (
    <Doorway title={t("linkFailed")} help={isSignedOut(error) ? t(why) : undefined}>
      {!isSignedOut(error) && (
        <ErrorNotice
          error={error}
          action={
            <Button size="sm" onClick={() => variables && mutate(variables)}>
              {common("retry")}
            </Button>
          }
        />
      )}
      <WaysIn />
      <a href="/" className="link self-start">
        {t("toBoard")}
      </a>
    </Doorway>
  );
}
