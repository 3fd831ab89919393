#!/usr/bin/env node
import "../dist/lean-isolated.js";
