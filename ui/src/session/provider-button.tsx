import { useMutation } from "@tanstack/react-query";
import type { ComponentProps } from "react";
import { useApi } from "../api/hooks.ts";
import { api } from "../api/http.ts";
import { Button } from "../components/button.tsx";
import { ErrorNotice } from "../components/notice.tsx";

/** The name of the single sign-on provider, if the server has one. */
export function useProvider() {
  const { data, isFetched } = useApi("GET /auth/sso", { immutable: true });
  return { provider: data?.provider, isFetched };
}

type Props = ComponentProps<typeof Button> & { invite?: string; connects?: boolean };

/** Leaves for the provider's page, to sign in, to take up an `invite`, or if it `connects`, to add my account. */
export function ProviderButton({ invite, connects, onClick, ...rest }: Props) {
  const begin = useMutation({
    mutationFn: () => (connects ? api("POST /me/sso") : api("POST /auth/sso", { body: { invite } })),
    onSuccess: ({ url }) => location.assign(url),
  });
  return (
    <>
      <Button
        busy={begin.isPending}
        onClick={(event) => {
          onClick?.(event);
          begin.mutate();
        }}
        {...rest}
      />
      <ErrorNotice error={begin.error} />
    </>
  );
}
