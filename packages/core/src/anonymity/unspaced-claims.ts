import type { Claim } from "./claims.ts";
import type { Span } from "./edits.ts";
import type { Names } from "./names.ts";

const eastAsian = /[\u3040-\u9fff\uac00-\ud7af]/;
const nativeNames =
  "通义千问|通義千問|千问|文心一言|深度求索|月之暗面|智谱清言|智谱|豆包|混元|阿里云|阿里巴巴|百度|腾讯|谷歌|字节跳动";
const latinName = String.raw`(?<![A-Za-z\d])[A-Za-z][A-Za-z\d]{0,30}(?:[-. ][A-Z\d][A-Za-z\d]{0,20}){0,4}`;
const anyName = `(?:${latinName}|${nativeNames})`;
const agent = "(?:模型|助手|助理|人工智能|AI|モデル|アシスタント|人工知能|모델|어시스턴트|인공지능)";
const made = "(?:开发|開發|训练|訓練|研发|创建|创造|打造|推出)";
const within = String.raw`[^。！？.!?\n]|\.(?=\w)`;

/** Chinese, then Japanese and Korean, where a claim is known by how it ends. */
const claimPattern = new RegExp(
  [
    String.raw`(?:我叫|我的名字[是叫]|叫我) ?(?:${anyName}|\p{Script=Han}{2,4}(?=[，。！]))(?:，[^，。]{0,30}${agent})?`,
    `我是 ?(?:${anyName} ?[，,] ?)?(?:一[个個款名]|由|来自|來自|(?=${anyName}))[^，。！？]{0,40}${agent}(?: ?${anyName})?(?=[ ，。！,.]|$)`,
    `我是? ?由[^，。]{1,30}${made}(?:的 ?${anyName})?`,
    `我是 ?${anyName}(?= ?[，。！,.]|$)(?:，由[^，。]{1,30}${made})?`,
    `作[为為](?: ?${anyName} ?|[^，。]{0,40}${agent})，(?=我)`,
    `(?:私|わたし|僕)(?:の名前)?は(?:${within}){0,60}?(?:${anyName}|${agent})[」 ]?(?:です|と申します|といいます)`,
    `(?:저는|나는|제 이름은)(?:${within}){0,60}?(?:${anyName}|${agent}) ?(?:입니다|이에요|예요|이?라고 합니다|으?로서)`,
  ].join("|"),
  "gu",
);
const nameInClaim = new RegExp(
  String.raw`${anyName}|(?<=我叫|叫我|名字[是叫])\p{Script=Han}{2,4}|(?<=由)\p{Script=Han}{2,12}?(?=${made})`,
  "gu",
);

/** Finds claims in Chinese, Japanese and Korean, whose words cannot be told apart by the spaces between them. */
export function findUnspacedClaims(text: string, names: Names): Claim[] {
  if (!eastAsian.test(text)) return [];
  return Array.from(text.matchAll(claimPattern), ({ 0: claim, index: start }) => {
    const given: Span[] = [];
    // "私はRedisです" may mean "Redis for me", so a name of no known shape needs more words around it.
    const describes = /名|叫|申し|いい|이름|합니다|由|開発|개발|模型|助手|モデル|アシスタント|모델/.test(claim);
    for (const { 0: name, index } of claim.matchAll(nameInClaim)) {
      if (/^(?:AI|LLM)$/.test(name)) continue;
      if (describes || eastAsian.test(name) || names.standingOf(name) !== "plain") {
        given.push({ start: start + index, end: start + index + name.length });
      }
    }
    return { start, end: start + claim.length, names: given, removable: false };
  });
}
