export {
  type CallMeter,
  type ChatClient,
  type ChatOptions,
  type ChatResult,
  type CompleteOptions,
  createChatClient,
  type Decoding,
  DEFAULT_RETRIES,
  type Message,
} from "./chat/client.ts";
export { checkBaseUrl } from "./chat/credentials.ts";
export type { Attempt, Failure, Reply, Usage } from "./chat/reply.ts";
export { replaceFile } from "./journal/files.ts";
export { type Journal, type JournalOptions, openJournal } from "./journal/journal.ts";
export { forEachLine } from "./journal/lines.ts";
export { differences, type Manifest, readManifest } from "./journal/manifest.ts";
