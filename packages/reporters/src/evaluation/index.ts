export { evaluationHtml } from "./html.ts";
export { evaluationText } from "./text.ts";
