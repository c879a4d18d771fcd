export { type Clock, sleep, systemClock } from "./dispatch/clock.ts";
export * from "./model/model.ts";
export * from "./model/model-error.ts";
