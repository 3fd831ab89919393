import { packageBuild } from "../tsdown.config.js";

export default { ...packageBuild, entry: ["src/index.ts", "src/soak.ts"], dts: false };
