import { parseJournal, type RunRecord, readRun, type Store } from "@enbanc/core";
import { messageOf } from "@enbanc/core/internal";
import { htmlReport } from "@enbanc/reporters";
import { type Context, Hono } from "hono";
import { etag } from "hono/etag";
import { follower } from "./follower.ts";
import { listPage, livePage, missingPage, type Row, rowOf } from "./views.ts";

const runsPerPage = 50;

/** Each page has the rest of its policy in a meta tag. Browsers apply this part only from a header. */
const headers = { "content-security-policy": "frame-ancestors 'self'", "referrer-policy": "no-referrer" };

/** The list of runs and each run's report. They read only the store, so they follow other processes' runs too. */
export function pages(store: Store, base: string): Hono {
  const app = new Hono({ strict: false });

  /** A verdict never changes, so its journal is read once, and not each time that the list is polled. */
  let settled = new Map<string, Row>();
  app.get("/", etag(), async (c) => {
    const ids = (await store.list()).sort().reverse();
    const from = Math.max(0, Number.parseInt(c.req.query("from") ?? "", 10) || 0);
    const rows: Row[] = [];
    for (const id of ids.slice(from, from + runsPerPage)) {
      const unreadable = (error: unknown): Row => ({ id, status: "unreadable", question: messageOf(error) });
      rows.push(settled.get(id) ?? (await readRun(store, id).then((record) => rowOf(id, record), unreadable)));
    }
    settled = new Map(rows.filter(({ hasVerdict }) => hasVerdict).map((row) => [row.id, row]));
    return c.html(listPage(base, rows, from + runsPerPage < ids.length ? from + runsPerPage : undefined), 200, headers);
  });

  const withRun =
    (view: (record: RunRecord, id: string) => string) =>
    async (c: Context): Promise<Response> => {
      const id = c.req.param("id") ?? "";
      const lines = await store.read(id);
      return lines?.length
        ? c.html(view(parseJournal(lines), id), 200, headers)
        : c.html(missingPage(base), 404, headers);
    };
  app.get(
    "/runs/:id",
    etag(),
    withRun((record, id) => livePage(base, rowOf(id, record))),
  );
  app.get(
    "/runs/:id/report",
    etag(),
    withRun((record) => htmlReport(record)),
  );
  app.get("/follow.js", (c) => c.body(follower, 200, { "content-type": "text/javascript" }));
  return app;
}
