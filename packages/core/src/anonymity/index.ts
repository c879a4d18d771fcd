export { aliasAt, aliasTitle, restoreNames } from "./aliases.ts";
export type { Author } from "./names.ts";
export { readingOrder, rotated } from "./reading-order.ts";
export { redactIdentity } from "./redact-identity.ts";
