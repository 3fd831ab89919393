import base from "../../vitest.config.js";

// Apart from `npm test`, which needs no browser.
export default { ...base, test: { ...base.test, include: ["packages/*/test/**/*.browser.ts"] } };
