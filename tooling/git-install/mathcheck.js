#!/usr/bin/env -S node --max-semi-space-size=32
import { main } from "@mathcheck/cli";

await main(process.argv);
