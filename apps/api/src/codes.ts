/** A code or an id, however it was typed. */
export const code = (typed: string): string => typed.trim().toLowerCase();
export const optionalCode = (typed: string | null | undefined): string | null => (typed == null ? null : code(typed));
