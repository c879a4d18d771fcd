export { aliasAt, aliasTitle, restoreNames } from "./aliases.ts";
export { readingOrder, rotated } from "./reading-order.ts";
export { type Author, redactIdentity } from "./redact-identity.ts";
