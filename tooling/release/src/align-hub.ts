// Run after `changeset version`. The wheel takes the adapter's version by itself.
import { join } from "node:path";
import adapter from "../../../packages/verifiers-adapter/package.json" with { type: "json" };
import { setHubVersion } from "./artifacts/hub.ts";

setHubVersion(join(import.meta.dirname, "../../.."), adapter.version);
