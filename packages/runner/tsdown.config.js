import { packageBuild } from "../../tooling/tsdown.config.js";

export default { ...packageBuild, entry: ["src/index.ts", "src/lean-isolated.ts"] };
