/**
 * The pages' only script. While a page is marked `data-live`, it fetches the page and its report again and swaps in
 * what changed, keeping the reader's place and whichever sections they opened or closed.
 */
export const follower = `
const tags = new Map();

async function changed(url) {
  const response = await fetch(url, { headers: tags.has(url) ? { "if-none-match": tags.get(url) } : {} });
  if (response.status !== 200) return;
  tags.set(url, response.headers.get("etag"));
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

function sections(page) {
  const seen = new Map();
  return [...page.querySelectorAll("details")].map((section) => {
    const title = section.id || section.firstElementChild?.textContent;
    seen.set(title, (seen.get(title) ?? 0) + 1);
    return [title + seen.get(title), section];
  });
}

const shownAs = new WeakMap();
function swap(page, fresh) {
  const before = new Map(sections(page));
  for (const [key, section] of sections(fresh)) {
    const old = before.get(key);
    shownAs.set(section, section.open);
    if (old && old.open !== (shownAs.get(old) ?? section.open)) section.open = old.open;
  }
  const { scrollX, scrollY } = page.defaultView;
  page.body.replaceWith(fresh.body);
  page.defaultView.scrollTo({ left: scrollX, top: scrollY, behavior: "instant" });
}

while (document.querySelector("[data-live]")) {
  await new Promise((resolve) => setTimeout(resolve, 1000));
  if (document.hidden) continue;
  try {
    const frame = document.querySelector("iframe");
    const page = await changed(location.origin + location.pathname + location.search);
    const report = page && frame && (await changed(location.origin + frame.getAttribute("src")));
    if (report) swap(frame.contentDocument, report);
    if (page) document.getElementById("view").replaceWith(page.getElementById("view"));
  } catch {
    // The server may be restarting.
    tags.clear();
  }
}
`;
