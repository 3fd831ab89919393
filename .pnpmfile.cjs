// pnpm writes a tarball's dependencies in whatever order their `workspace:` ranges resolve, so the
// bytes would differ from one pack to the next.
function beforePacking(manifest) {
  const published = { ...manifest };
  // Of no use outside the workspace, and their pins move without a new version of the package.
  delete published.devDependencies;
  const sorted = Object.entries(manifest.dependencies).sort(([a], [b]) => (a < b ? -1 : 1));
  return { ...published, dependencies: Object.fromEntries(sorted) };
}

module.exports = { hooks: { beforePacking } };
