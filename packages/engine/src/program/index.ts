export { admitProgram } from "./admit.ts";
export {
  type Program,
  PROGRAM_FAILURES,
  type ProgramFailure,
  type ProgramResult,
} from "./program.ts";
export { PROGRAM_REFUSALS, ProgramRefusal } from "./refusal.ts";
