#!/usr/bin/env -S node --max-semi-space-size=32
// With the usual room for young objects, the rows under way outlive it and are copied twice.
import { main } from "../dist/index.js";

await main(process.argv);
