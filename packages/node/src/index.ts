export * from "./attachments/index.ts";
