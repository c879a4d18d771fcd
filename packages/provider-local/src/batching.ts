import type { BatchingOptions, EvaluationPriority } from "node-llama-cpp";

/** Each takes microseconds. A sequence that has not come back by then has ended. */
const mostEmptyBatches = 200;

/** A batch's items say nothing of their sequence, so each carries its sequence's number as its priority. */
export function placeInBatch(sequence: number): EvaluationPriority {
  return sequence as EvaluationPriority;
}

/** How one context fills its batches, so that calls made together are decoded together. */
export function batching(): BatchingOptions {
  let lastCount = 0;
  let emptyBatches = 0;
  return {
    itemPrioritizationStrategy({ items, size }) {
      // The library starts the next batch just before the sequence that was sampled last can join it.
      if (items.length < lastCount && emptyBatches++ < mostEmptyBatches) return [];
      lastCount = items.length;
      emptyBatches = 0;
      // llama.cpp decodes together only sequences whose numbers follow one another. It also sorts the results of a
      // disordered batch in place, which corrupts them when the library samples them on several threads at once.
      return items
        .toSorted((a, b) => a.evaluationPriority - b.evaluationPriority)
        .map((item) => ({ item, processAmount: Math.min(item.tokens.length, Math.floor(size / items.length)) }));
    },
  };
}
