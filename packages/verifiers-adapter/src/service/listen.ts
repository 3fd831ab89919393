import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { createServer, type Server, type ServerResponse } from "node:http";
import { type AddressInfo, BlockList, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { expectCount, MathCheckError } from "@mathcheck/rl-core";
import { createService, type Service, type ServiceOptions } from "./app.ts";

export interface ServeOptions extends ServiceOptions {
  /** By default, 127.0.0.1. An address beyond loopback needs a `token`. */
  readonly host?: string;
  /** By default, any that is free. */
  readonly port?: number;
  /** Lets Hono replace the global `Request` and `Response` with quicker ones. By default, false. */
  readonly ownsProcess?: boolean;
}

export interface RunningService extends Pick<Service, "health"> {
  readonly url: string;
  /** Takes no more connections, and resolves when every open request has its reply. */
  close(): Promise<void>;
}

/** A trainer opens a step's connections all at once. */
export const BACKLOG = 4096;
/** Longer than the usual balancer's, so that it never reuses a connection just as we close it. */
const KEEP_ALIVE_MS = 120_000;
/** While draining, how long a client may stall in sending its request or taking its reply. */
const STALL_MS = 10_000;

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

/**
 * Runs the reward service over HTTP. The checker stays the caller's to close.
 *
 * @example
 * const service = await serve({ environment, checker, port: 8000 });
 * process.once("SIGTERM", () => service.close().then(() => checker.close()));
 */
export async function serve(options: ServeOptions): Promise<RunningService> {
  const { host = "127.0.0.1", port = 0, token } = options;
  expectCount("the port", port, 0, 65_535);
  const cannotListen = (cause: Error): never => {
    const problem = `cannot listen on ${host}, port ${port}: ${cause.message}`;
    throw new MathCheckError("invalid_argument", problem, { cause });
  };
  // The address that is judged is the one that is bound, whatever a name resolves to later.
  const { address } = await lookup(host || "0.0.0.0").catch(cannotListen);
  if (token === undefined && !LOOPBACK.check(address, isIPv6(address) ? "ipv6" : "ipv4")) {
    const problem = `${address} is not a loopback address, so it needs a bearer token`;
    throw new MathCheckError("invalid_argument", `${problem}: set MATHCHECK_TOKEN`);
  }
  const { fetch, health } = createService(options);
  const server = httpServer(fetch, options);
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  const close = drainer(server);
  await once(server.listen({ host: address, port, backlog: BACKLOG }), "listening").catch(
    cannotListen,
  );
  const name = isIPv6(address) ? `[${address}]` : address;
  return { url: `http://${name}:${(server.address() as AddressInfo).port}`, health, close };
}

export function httpServer(fetch: Service["fetch"], { ownsProcess = false } = {}): Server {
  const listener = getRequestListener(fetch, { overrideGlobalObjects: ownsProcess });
  return createServer((request, response) => void listener(request, response));
}

function drainer(server: Server): () => Promise<void> {
  const open = new Set<ServerResponse>();
  server.on("request", (_, response: ServerResponse) => {
    open.add(response);
    response.once("close", () => open.delete(response));
  });
  return async () => {
    const closed = once(server.close(), "close");
    let lastWorked = performance.now();
    const sweep = (): void => {
      for (const response of open) {
        response.shouldKeepAlive = false;
        if (response.req.complete && !response.writableEnded) lastWorked = performance.now();
      }
      if (open.size === 0 || performance.now() - lastWorked > STALL_MS)
        server.closeAllConnections();
    };
    sweep();
    const timer = setInterval(sweep, 50);
    await closed;
    clearInterval(timer);
  };
}
