import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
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
  plugins: [
    { name: "telemetry-as-module", resolveId: telemetryAsModule },
    { name: "licences", generateBundle: emitLicences },
  ],
};

export default [packageBuild, hostBuild];

/** prom-client requires it, and the names in its CommonJS build collide with the bundler's own. */
function telemetryAsModule(id, importer) {
  if (id !== "@opentelemetry/api") return null;
  return this.resolve(id, importer, { kind: "import-statement" });
}

function emitLicences() {
  const folders = [...this.getModuleIds()].flatMap(
    (id) => /^\/.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? [],
  );
  const notices = [...new Set(folders)].filter(existsSync).map((folder) => {
    const read = (file) => readFileSync(join(folder, file), "utf8");
    const { name, version, license } = JSON.parse(read("package.json"));
    const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return [`${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
  });
  this.emitFile({ type: "asset", fileName: "LICENSES.txt", source: notices.sort().join("\n\n") });
}
