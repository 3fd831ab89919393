import { packageBuild } from "../tsdown.config.js";

export default {
  ...packageBuild,
  entry: ["src/gate.ts", "src/align-hub.ts"],
  dts: false,
  deps: { onlyBundle: ["marked"] },
};
