// Makes a fresh clone ready for use.
import { installAndBuild, run } from "./workspace.js";

installAndBuild();
if (!process.argv.includes("--without-lean")) run("mathcheck", "setup");
