/** The build that every package shares. */
export const packageBuild = {
  entry: ["src/index.ts"],
  format: "esm",
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  dts: true,
  logLevel: "warn",
};
