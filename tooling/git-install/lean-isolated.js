#!/usr/bin/env node
await import(new URL("lean-isolated.js", import.meta.resolve("@mathcheck/runner")));
