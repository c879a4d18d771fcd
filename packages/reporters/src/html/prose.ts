import MarkdownIt from "markdown-it";
import { oneLine, printable } from "../terminal/printable.ts";
import { Html, html } from "./markup.ts";

type Parser = InstanceType<typeof MarkdownIt>;
let parser: Parser | undefined;

/** A table's short rows are padded with cells, so a few lines can make thousands. Such a text is shown as written. */
function isFlood(tokens: readonly unknown[], text: string): boolean {
  return tokens.length > 4 * text.length + 64;
}

function createParser(): Parser {
  // A reference repeats its address at each use, so a short text could make a vast page.
  const markdown = new MarkdownIt({ html: false, breaks: true }).disable(["image", "reference"]);
  markdown.validateLink = (address) => /^https?:\/\//i.test(address);
  const { rules } = markdown.renderer;
  // A model's headings stay out of the page's outline, where they could pass for the report's own.
  rules.heading_open = () => '<p class="heading">';
  rules.heading_close = () => "</p>";
  rules.table_open = () => '<div class="scroll" tabindex="0"><table>';
  rules.table_close = () => "</table></div>";
  rules.td_open = (tokens, at, options, _env, renderer) => {
    if ((tokens[at + 1]?.content.length ?? 0) > 60) tokens[at]?.attrSet("class", "long");
    return renderer.renderToken(tokens, at, options);
  };
  rules.link_open = (tokens, at) => {
    const address = tokens[at]?.attrGet("href");
    return html`<a href="${address}" title="${address}" target="_blank" rel="noreferrer nofollow">`.markup;
  };
  return markdown;
}

/** A model's Markdown. Raw HTML stays text, an image becomes a link, and only links to the web are live. */
export function prose(text: string): Html {
  parser ??= createParser();
  const clean = printable(text);
  const tokens = parser.parse(clean, {});
  const body = isFlood(tokens, clean)
    ? html`<pre>${clean}</pre>`
    : new Html(parser.renderer.render(tokens, parser.options, {}));
  return html`<div class="prose" dir="auto">${body}</div>`;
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
  const line = oneLine(words.join(" ") + (opening === text ? "" : "…"), most);
  return line.length < most - 1 ? line : line.replace(/[.,;:]? \S{0,20}…$/, "…");
}
