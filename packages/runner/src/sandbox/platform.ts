import { advise } from "../advice.ts";

export function assertSupportedPlatform(): void {
  if (process.platform === "linux" && ["x64", "arm64"].includes(process.arch)) return;
  throw advise(
    "sandbox_unavailable",
    `The sandbox needs Linux on x64 or arm64, and this is ${process.platform} on ${process.arch}.`,
    "Use WSL 2, a virtual machine or a Linux container.",
  );
}
