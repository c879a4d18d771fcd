/** The protocols that settings cannot name, each with what to do instead. */
export const madeInCode = new Map([
  [
    "decide",
    'A decision needs the schema of its answer, so it is made in code. Put decide(schema).members(...) under "councils" in enbanc.config.ts, and pick it with --council NAME. To measure one on labelled cases, run "enbanc eval".',
  ],
]);
