import { checkMainJob } from "../job/job.ts";
import { pythonClient } from "../job/products.ts";
import { createProject, type Lane } from "./lane.ts";
import { runReadme } from "./readme.ts";

const PRINT_README =
  "import importlib.metadata as m; print(m.metadata('mathcheck-rl')['Description'])";

/** Installs the wheel alone in a new virtual environment, and runs its README and the main job. */
export async function checkWheel(lane: Lane, wheel: string): Promise<void> {
  const project = createProject(lane, "wheel");
  await project.owner`python -m venv venv`;
  await project.owner`venv/bin/pip install --no-index ${wheel}`;
  await runReadme(project, (await project.user`python -c ${PRINT_README}`).stdout);
  await checkMainJob(project, pythonClient(project));
}
