import { licences } from "../../tooling/licences.js";
import { packageBuild } from "../../tooling/tsdown.config.js";

/** The one file of JavaScript in the Python wheel. */
const hostBuild = {
  ...packageBuild,
  entry: { host: "src/host/main.ts" },
  outDir: "dist/host",
  fixedExtension: true,
  dts: false,
  deps: { alwaysBundle: [/./], onlyBundle: false },
  inputOptions: {
    // jsonc-parser's `main` requires its parts in a way that no bundler can follow.
    resolve: { mainFields: ["module", "main"] },
    // Or the bytes would depend on where the packages are installed.
    experimental: { attachDebugInfo: "none" },
  },
  outputOptions: { codeSplitting: false },
  plugins: [{ name: "telemetry-as-module", resolveId: telemetryAsModule }, licences],
};

export default [packageBuild, hostBuild];

/** prom-client requires it, and the names in its CommonJS build collide with the bundler's own. */
function telemetryAsModule(id, importer) {
  if (id !== "@opentelemetry/api") return null;
  return this.resolve(id, importer, { kind: "import-statement" });
}
