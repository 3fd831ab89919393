import { once } from "node:events";
import { connect } from "node:net";
import { urlToHttpOptions } from "node:url";
import { checkBaseUrl } from "@mathcheck/sampling";
import { refusal } from "./protocol.ts";

const PATIENCE_MS = 30_000;

/** A pilot's failed calls are final, so a server that is not up yet must cost it none. */
export async function expectReachable(baseUrl: string): Promise<void> {
  checkBaseUrl(baseUrl);
  const url = new URL(baseUrl);
  const port = Number(url.port || (url.protocol === "https:" ? 443 : 80));
  const socket = connect({ host: urlToHttpOptions(url).hostname ?? "", port });
  try {
    await once(socket, "connect", { signal: AbortSignal.timeout(PATIENCE_MS) });
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw refusal(`cannot connect to ${url.host} (${code}), so no call was made`);
  } finally {
    socket.destroy();
  }
}
