import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

// With "licence" in this name, pnpm would leave our own out of the tarball.
const FILE = "THIRD-PARTY.txt";

/** A bundler plugin that writes the licences of the libraries in a bundle beside it. */
export const licences = {
  name: "licences",
  generateBundle() {
    const ids = [...this.getModuleIds()].filter((id) => id.startsWith("/"));
    const libraries = ids.flatMap((id) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? []);
    // One of our packages that is bundled in may have bundled libraries itself.
    const inherited = ids.map((id) => join(dirname(id), FILE));
    const notices = [...existing(libraries).map(notice), ...existing(inherited).map(read)];
    this.emitFile({ type: "asset", fileName: FILE, source: notices.sort().join("\n\n") });
  },
};

function notice(folder) {
  const { name, version, license } = JSON.parse(read(join(folder, "package.json")));
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const heading = `${name} ${version} (${license})`;
  return [heading, ...texts.map((file) => read(join(folder, file)))].join("\n\n");
}

function existing(paths) {
  return [...new Set(paths)].filter(existsSync);
}

function read(path) {
  return readFileSync(path, "utf8");
}
