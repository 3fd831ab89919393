#!/usr/bin/env node
import { main } from "@mathcheck/cli";

await main(process.argv);
