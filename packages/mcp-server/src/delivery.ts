import { type RequestId, Server, type Transport } from "@modelcontextprotocol/server";

/** A server that can say whether a result reached its transport, which the SDK keeps to itself. */
export class DeliveryServer extends Server {
  readonly #unsent = new Map<RequestId, (sent: boolean | Promise<boolean>) => void>();

  /** Call it as the handler returns. False if the SDK drops the result, or sends an error in its place. */
  resultSent(requestId: RequestId, cancelled: AbortSignal): Promise<boolean> {
    // With one id for two open calls, a client can't tell whose reply it has.
    if (cancelled.aborted || this.#unsent.has(requestId)) return Promise.resolve(false);
    return new Promise((resolve) => {
      this.#unsent.set(requestId, resolve);
      cancelled.addEventListener("abort", () => this.#settle(requestId, false));
    });
  }

  override connect(transport: Transport): Promise<void> {
    const send = transport.send.bind(transport);
    transport.send = (message, related) => {
      const sending = send(message, related);
      if (!("method" in message) && message.id !== undefined) {
        this.#settle(
          message.id,
          sending.then(
            () => "result" in message,
            () => false,
          ),
        );
      }
      return sending;
    };
    return super.connect(transport);
  }

  #settle(requestId: RequestId, sent: boolean | Promise<boolean>): void {
    this.#unsent.get(requestId)?.(sent);
    this.#unsent.delete(requestId);
  }
}
