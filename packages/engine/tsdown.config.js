import { licences } from "../../tooling/licences.js";
import { packageBuild } from "../../tooling/tsdown.config.js";

// Chevrotain is bundled: loaded as published, its 600 modules would triple the start-up time.
export default {
  ...packageBuild,
  deps: { onlyBundle: [/chevrotain/, "lodash-es"] },
  plugins: [licences],
};
