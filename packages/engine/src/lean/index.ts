export { emitDefinitions, emitProgramReplay, emitTheorem } from "./emit.ts";
export { encodeJob } from "./encode.ts";
export { LEAN_VERSION, leanLibrary } from "./library.ts";
export { decodeOutcomes } from "./outcomes.ts";
