import { type Attachment, SetupError } from "@enbanc/core";
import { describeWithheld, maskSecrets, readAttachments, readChanges, type Withheld } from "@enbanc/node";

/** All that one tool call sends to the models passes through here, to be kept under the root and masked. */
export class Intake {
  readonly #withheld: Withheld = { masked: [], skipped: [] };

  constructor(private readonly root: string) {}

  /** An agent pastes logs and code into its arguments, so they are masked as files are. */
  text<Text extends string | undefined>(name: string, given: Text): Text {
    if (given === undefined) return given;
    const { text, count } = maskSecrets(given);
    if (count) this.#withheld.masked.push({ name, count });
    return text as Text;
  }

  async files(paths: readonly string[] = []): Promise<Attachment[]> {
    return this.#noted(await readAttachments(paths, { cwd: this.root, root: this.root })).attachments;
  }

  /** The repository may be larger than the root, and its changes elsewhere are not the caller's to send. */
  async changes(base?: string): Promise<{ diff: string; unread: string[] }> {
    const { diff, unread } = this.#noted(await readChanges({ cwd: this.root, base, paths: ["."] }));
    if (diff || unread.length) return { diff, unread };
    const advice = base ? "Check `base`." : "To review commits, give `base`.";
    throw new SetupError(`There are no changes to review. ${advice}`);
  }

  get notes(): string[] {
    return describeWithheld(this.#withheld);
  }

  #noted<Read extends Withheld>(read: Read): Read {
    this.#withheld.masked.push(...read.masked);
    this.#withheld.skipped = this.#withheld.skipped.concat(read.skipped);
    return read;
  }
}
