export { type DatasetRow, datasetRow } from "./dataset.ts";
export { createRubric, type Rubric, type Score, type Scorer, type Trace } from "./rubric.ts";
export { createService, type Service, type ServiceOptions } from "./service/app.ts";
export type { Bounds } from "./service/admission.ts";
export { type RunningService, serve, type ServeOptions } from "./service/listen.ts";
export { createTaskset, type TasksetOptions } from "./taskset.ts";
