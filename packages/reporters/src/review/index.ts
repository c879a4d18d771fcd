export { reviewMarkdown } from "./markdown.ts";
export { reviewSarif } from "./sarif.ts";
export { secondOpinionMarkdown } from "./second-opinion.ts";
