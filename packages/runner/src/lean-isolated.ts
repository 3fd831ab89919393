import { isolateLean } from "./isolated/command.ts";

process.exitCode = await isolateLean(process.argv.slice(2));
