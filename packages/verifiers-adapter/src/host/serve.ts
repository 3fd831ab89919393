import { constants } from "node:buffer";
import { createReadStream } from "node:fs";
import type { Server } from "node:http";
import {
  createEnvironment,
  indexTasks,
  type Limits,
  loadPlugin,
  readTasks,
} from "@mathcheck/rl-core";
import { type CheckerOptions, createChecker } from "@mathcheck/runner";
import { createService, type Service } from "../service/app.ts";
import { BACKLOG, httpServer } from "../service/listen.ts";
import { responseToError } from "../service/refusal.ts";

export interface HostSettings extends CheckerOptions {
  readonly plugins?: readonly string[];
  readonly limits?: Partial<Limits>;
  /** The path of a task file. */
  readonly tasks?: string;
}

/** The first client binds the Unix socket and hands it over, so that it can connect at once. */
const SOCKET_DESCRIPTOR = 3;
/** Long enough for one process to follow another, or to reconnect, without a cold start. */
const LINGER_MS = 1000;
/** The clients are the user's own processes, which may ask for a whole dataset at once. */
const BOUNDS = { maxBodyBytes: constants.MAX_STRING_LENGTH, maxQueueRows: 2 ** 21 };

/** Serves every Python process of one user and configuration, for as long as one is connected. */
export async function serveHost(settings: HostSettings): Promise<void> {
  // Every client learns why the settings are bad, and not only the one that started this.
  const service = await openService(settings).catch((error: unknown) => ({
    fetch: () => responseToError(error),
  }));
  const server = httpServer(service.fetch, { ownsProcess: true });
  // An open connection is what shows that a client lives, so none is closed for being quiet.
  server.keepAliveTimeout = server.headersTimeout = server.requestTimeout = 0;
  exitWhenDeserted(server);
  server.listen({ fd: SOCKET_DESCRIPTOR }, BACKLOG);
}

async function openService(settings: HostSettings): Promise<Service> {
  const { plugins: paths = [], limits, tasks: path } = settings;
  const checker = createChecker(settings);
  const plugins = await Promise.all(paths.map(loadPlugin));
  const environment = createEnvironment({ checker, plugins, limits });
  const tasks = path
    ? indexTasks(await readTasks(environment, createReadStream(path), path))
    : undefined;
  return createService({ environment, checker, tasks, ...BOUNDS });
}

/** The kernel closes a dead client's connections however it died, and the workers die with us. */
function exitWhenDeserted(server: Server): void {
  let connections = 0;
  const timer = setTimeout(() => connections === 0 && process.exit(), LINGER_MS);
  server.on("connection", (socket) => {
    connections++;
    socket.once("close", () => --connections === 0 && timer.refresh());
  });
}
