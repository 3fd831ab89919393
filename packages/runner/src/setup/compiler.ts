import { writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";

import { isProgram, run } from "./run.ts";

/** A toolchain's programs, run in one folder and untouched by the user's environment. */
export interface Compiler {
  lean(args: readonly string[]): Promise<unknown>;
  /** Compiles or links C. What is linked may use Lean's shared library. */
  cc(args: readonly string[]): Promise<unknown>;
}

/** The flags of `leanc --print-cflags` that bear on behaviour. */
const C_FLAGS = ["-fPIC", "-fvisibility=hidden", "-fstack-clash-protection", "-ffp-contract=off"];

export async function openCompiler(
  toolchain: string,
  cwd: string,
  cancelSignal: AbortSignal,
): Promise<Compiler> {
  const bin = join(toolchain, "bin");
  const env = { PATH: [bin, process.env.PATH].join(delimiter), LEAN_PATH: "lib", TMPDIR: cwd };
  const tool = (name: string, args: readonly string[]): Promise<string> =>
    run(join(bin, name), args, { cwd, env, extendEnv: false, cancelSignal });
  const lean: Compiler["lean"] = (args) => tool("lean", args);

  // Lean's own releases bring a clang, which only their leanc knows how to call.
  // `-leanshared` turns off static linking, but not every build of leanc then names the library.
  if (!isProgram(join(bin, "cc")))
    return {
      lean,
      cc: (args) => tool("leanc", [...args, "-leanshared", "-Wl,--as-needed", "-lleanshared"]),
    };

  // conda-forge writes the prefix unquoted into leanc and into GCC's specs, so both break on a
  // path with a space. GCC with its built-in specs does not.
  await writeFile(join(cwd, "built-in.specs"), `${await tool("cc", ["-dumpspecs"])}\n`);
  const before = ["-specs=built-in.specs", "-I", join(toolchain, "include"), ...C_FLAGS];
  const after = [
    "-L",
    join(toolchain, "lib/lean"),
    "-Wl,--as-needed,--allow-shlib-undefined",
    "-lleanshared",
    "-lm",
  ];
  return { lean, cc: (args) => tool("cc", [...before, ...args, ...after]) };
}
