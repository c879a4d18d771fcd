/** A function that a model may call. Its name has only letters, digits, `_` and `-`, and at most 64 of them. */
export interface ToolDefinition {
  name: string;
  description: string;
  /** A JSON Schema of an object. */
  inputSchema: Record<string, unknown>;
}

/** A model's request to run a tool. */
export interface ToolCall {
  /** The host's id for it. A provider makes one up, unique within the conversation, if the host gives none. */
  id: string;
  name: string;
  /** The arguments, as the JSON text that the model wrote. It may be malformed. */
  input: string;
}

/** What a model is told of one of its calls. */
export interface ToolResult extends Pick<ToolCall, "id" | "name"> {
  /** Already fenced as data. */
  text: string;
  isError?: boolean;
}

/** An earlier reply that ended in tool calls, and their results in the same order. */
export interface ToolTurn {
  text: string;
  /** Empty if the host only paused its own search, in which case no message follows the reply. */
  calls: readonly ToolCall[];
  /** The reply's `state`, exactly as the provider gave it. */
  state?: unknown;
  results: readonly ToolResult[];
}

/** A page that a host's own search retrieved. */
export interface Citation {
  url: string;
  title?: string;
  /** Words from the page, if the host gave any. */
  excerpt?: string;
  /** The index in the reply's `text` at which the claim that cites it ends. Left out if it was only retrieved. */
  end?: number;
}
