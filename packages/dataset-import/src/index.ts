export { admit, type AdmitOptions, type Decision, type ImportedTask } from "./admission/admit.ts";
export {
  type Coverage,
  makeManifest,
  type Manifest,
  type ManifestEntry,
} from "./admission/manifest.ts";
export { writeImport } from "./admission/write.ts";
export type { Exclusion, ExclusionReason } from "./exclusion.ts";
export { formalise, type Formalised, type FormaliseOptions } from "./formalise/formalise.ts";
export type { Author } from "./opinions/author.ts";
export { type Dossier, type FormalisationRow, readDossiers, type Review } from "./opinions/read.ts";
export { type ExportOptions, exportQuestions } from "./questions/export.ts";
export { type Question, readQuestions } from "./questions/question.ts";
export type { Role } from "./questions/roles.ts";
export type { Source } from "./rows.ts";
