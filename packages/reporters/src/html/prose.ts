import MarkdownIt from "markdown-it";
import { oneLine, printable } from "../terminal/printable.ts";
import { Html, html } from "./markup.ts";

type Parser = InstanceType<typeof MarkdownIt>;
let parser: Parser | undefined;

function createParser(): Parser {
  // A reference repeats its address at each use, so a short text could make a vast page.
  const markdown = new MarkdownIt({ html: false, breaks: true }).disable(["image", "reference"]);
  markdown.validateLink = (address) => /^https?:\/\//i.test(address);
  // So could tables, whose short rows are padded with cells. Past this many tokens, the rest is shown as written.
  markdown.block.ruler.before("table", "flood", (state, from, to) => {
    if (state.tokens.length < 4 * state.src.length + 64) return false;
    state.push("code_block", "code", 0).content = state.getLines(from, to, 0, false);
    state.line = to;
    return true;
  });
  const { rules } = markdown.renderer;
  // A model's headings stay out of the page's outline, where they could pass for the report's own.
  rules.heading_open = () => '<p class="heading">';
  rules.heading_close = () => "</p>";
  rules.table_open = () => '<div class="scroll" tabindex="0"><table>';
  rules.table_close = () => "</table></div>";
  rules.link_open = (tokens, at) => {
    const address = tokens[at]?.attrGet("href");
    return html`<a href="${address}" title="${address}" target="_blank" rel="noreferrer nofollow">`.markup;
  };
  return markdown;
}

/** A model's Markdown. Raw HTML stays text, an image becomes a link, and only links to the web are live. */
export function prose(text: string): Html {
  parser ??= createParser();
  return html`<div class="prose" dir="auto">${new Html(parser.render(printable(text)))}</div>`;
}

/** The opening words of a model's Markdown, as plain text. */
export function gist(text: string, most = 160): string {
  parser ??= createParser();
  const opening = text.slice(0, 4 * most);
  const words = parser
    .parse(opening, {})
    .map(
      ({ children, content }) =>
        children?.map((child) => (child.tag === "br" ? " " : child.content)).join("") ?? content,
    );
  return oneLine(words.join(" ") + (opening === text ? "" : "…"), most);
}
