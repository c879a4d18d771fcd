import type { Block } from "@enbanc/protocols/internal";
import { oneLine } from "../terminal/printable.ts";
import { named } from "../wording.ts";
import { type Content, html } from "./markup.ts";
import { fold, list, remark, table, titled } from "./parts.ts";
import type { RunView } from "./view.ts";

/** A section with more items and rows than this is folded away. */
const mostItems = 20;

/** Blocks as part of the page. The common parts are left out, since the page has its own. */
export function htmlOf(view: RunView, blocks: readonly Block[], isNested = false): Content {
  const plain = (text: string | number): string => oneLine(named(view, String(text)));
  const bold = (lead?: string): Content => lead && html`<b><bdi>${plain(lead)}</bdi></b>`;
  const draw = (each: Block): Content => {
    switch (each.kind) {
      case "section": {
        const content = htmlOf(view, each.blocks, true);
        if (itemsIn(each) > mostItems) return fold(bold(each.title), content);
        return isNested ? remark(bold(each.title), content) : titled(plain(each.title), content);
      }
      case "line":
        return html`<p dir="auto">${bold(each.lead)} ${plain(each.text)}</p>`;
      case "prose":
        return view.say(each.text);
      case "quote":
        return remark(bold(each.lead), view.say(each.text));
      case "list":
        return list(each.items.map((item) => view.say(plain(item))));
      case "table":
        return table(
          each.header,
          each.rows.map((row) => row.map((cell) => (typeof cell === "number" ? cell : view.say(plain(cell))))),
        );
      case "common":
        return null;
    }
  };
  return blocks.map(draw);
}

function itemsIn(each: Block): number {
  if (each.kind === "section") return each.blocks.reduce((sum, inner) => sum + itemsIn(inner), 0);
  return each.kind === "list" ? each.items.length : each.kind === "table" ? each.rows.length : 1;
}
