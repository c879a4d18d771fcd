export * from "./decide/index.ts";
