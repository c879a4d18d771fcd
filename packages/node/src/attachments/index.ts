export { type Masked, maskSecrets } from "./mask-secrets.ts";
export { type Attached, type ReadOptions, readAttachments } from "./read-attachments.ts";
export { describeWithheld, type Withheld } from "./withheld.ts";
