import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { runServer } from "verdaccio";

export interface Registry {
  /** Sends npm here for `@mathcheck/*`, and to its usual registry for the rest. */
  readonly npmFlags: readonly string[];
  close(): void;
}

/** An empty npm registry on loopback. It has no uplink, so it asks no other registry anything. */
export async function startRegistry(folder: string): Promise<Registry> {
  const config = {
    self_path: folder,
    storage: join(folder, "storage"),
    packages: { "@mathcheck/*": { access: "$all", publish: "$all" } },
    web: { enable: false },
    log: { type: "stdout", level: "fatal" },
  };
  const server = (await runServer(config)) as Server;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `//127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return {
    // An audit would name the packages to the usual registry. npm publishes only with a token.
    npmFlags: [
      `--@mathcheck:registry=http:${address}`,
      `--${address}:_authToken=any`,
      "--no-audit",
    ],
    close: () => server.close().closeAllConnections(),
  };
}
