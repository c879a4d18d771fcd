import { SetupError } from "@enbanc/core";
import type { MiddlewareHandler } from "hono";
import { auth } from "hono/utils/basic-auth";
import { timingSafeEqual } from "hono/utils/buffer";
import { ApiError } from "./api-error.ts";

export interface Access {
  /** What callers must send as their API key. `false` lets anyone in, for a loopback port or an app with its own login. */
  token: string | false;
  /** The host names to answer to, besides loopback. With a token and no list, any name will do. */
  hosts?: readonly string[];
}

const shortestToken = 16;

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** Refuses other hosts, other origins, and callers without the token. */
export function guard({ token, hosts }: Access): MiddlewareHandler {
  if (token !== false && !(typeof token === "string" && token.length >= shortestToken && /^[!-~]+$/.test(token))) {
    throw new SetupError(`The token must be ${shortestToken} or more ASCII characters, with no spaces.`);
  }
  const names = hosts?.map((name) => name.toLowerCase().replace(/:\d+$/, ""));

  return async ({ req }, next) => {
    const { host, hostname, pathname } = new URL(req.url);
    // Refuse unknown host names: with DNS rebinding, another site would pass the origin check.
    if (!(isLoopback(hostname) || (names?.includes(hostname) ?? token !== false))) {
      throw new ApiError(403, "forbidden_host", `This server does not answer to "${hostname}". Use its own address.`);
    }
    const origin = req.header("origin");
    const isOwn = (url: string): boolean => URL.canParse(url) && new URL(url).host === host;
    const isLink = req.method === "GET" && req.header("sec-fetch-dest") === "document";
    if (origin ? !isOwn(origin) : req.header("sec-fetch-site")?.endsWith("-site") && !isLink) {
      throw new ApiError(403, "forbidden_origin", "Pages from other origins may not call this server.");
    }
    const given = /^bearer +(.+)/i.exec(req.header("authorization") ?? "")?.[1] ?? auth(req.raw)?.password ?? "";
    if (token !== false && !(await timingSafeEqual(token, given))) {
      const message = "Send the server's token as the API key. In a browser, it is the password, with any name.";
      const challenge = pathname.includes("/v1/") ? "Bearer" : 'Basic realm="enbanc"';
      return new ApiError(401, "invalid_api_key", message).toResponse({ "www-authenticate": challenge });
    }
    return next();
  };
}
