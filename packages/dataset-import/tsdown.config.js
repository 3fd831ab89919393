export { packageBuild as default } from "../../tooling/tsdown.config.js";
