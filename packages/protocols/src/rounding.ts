/** Shares and sums of weights that differ by less than this are equal, as 0.1 + 0.2 and 0.3 are. */
export const rounding = 1e-9;
