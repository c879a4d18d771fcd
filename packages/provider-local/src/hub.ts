import { downloadFile, HubApiError, type ListFileEntry, listFiles } from "@huggingface/hub";

/** The server has no such repository or file, or will not give it. */
export class Refused extends Error {}

export interface Repository {
  /** The files in its top folder. */
  files: ListFileEntry[];
  /** Reads nothing until the blob, or a slice of it, is asked for its bytes. */
  open(path: string): Promise<Blob>;
}

export function hubUrl(): string {
  return (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
}

/** Lists a repository on huggingface.co, or on the mirror that `HF_ENDPOINT` names. `signal` also aborts its reads. */
export async function openRepository(repo: string, signal: AbortSignal): Promise<Repository> {
  const hub = { repo, hubUrl: hubUrl(), fetch: hubFetch(signal) };
  const files: ListFileEntry[] = [];
  try {
    for await (const file of listFiles(hub)) files.push(file);
  } catch (error) {
    if (!(error instanceof HubApiError && [401, 403, 404].includes(error.statusCode))) throw error;
    throw new Refused(`the server answered ${error.statusCode} for ${repo}`);
  }
  return {
    files,
    async open(path) {
      const file = files.find((each) => each.path === path);
      // The library would ask the server for these again, in a way that not every mirror answers.
      const downloadInfo = file && {
        size: file.size,
        etag: String(file.oid),
        url: `${hub.hubUrl}/${repo}/resolve/main/${path}`,
      };
      const blob = downloadInfo && (await downloadFile({ ...hub, path, downloadInfo }));
      if (!blob) throw new Refused(`${repo} has no file ${path}`);
      return blob;
    },
  };
}

function hubFetch(signal: AbortSignal): typeof fetch {
  return async (url, init) => {
    const response = await fetch(url, { ...init, signal });
    // The library would take the whole file for the part that it asked for.
    if (response.status === 200 && new Headers(init?.headers).has("range")) {
      throw new Error("the server does not send parts of a file");
    }
    return response;
  };
}
