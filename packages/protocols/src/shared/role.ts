import type { SeatOptions } from "@enbanc/core";

/** A way of reasoning. */
export interface Role {
  role: string;
  /** How that role reasons. */
  brief?: string;
}

/** The seat with this role, unless it has one of its own. */
export function withRole(seat: SeatOptions, { role, brief }: Role): SeatOptions {
  return seat.role ? seat : { ...seat, role, brief: [brief, seat.brief].filter(Boolean).join("\n") || undefined };
}
