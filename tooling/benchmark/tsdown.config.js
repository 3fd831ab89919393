import { packageBuild } from "../tsdown.config.js";

export default { ...packageBuild, dts: false };
