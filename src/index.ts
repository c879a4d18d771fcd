export * from "@enbanc/core";
export * from "@enbanc/protocols";
