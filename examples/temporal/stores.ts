import { fileStore } from "enbanc/node";

// On more than one machine, these must be on a shared volume, or be stores of your own.
export const store = fileStore(".enbanc/runs");
export const payloads = fileStore(".enbanc/payloads");
