import { signal } from "@preact/signals";

/** Why something was refused. It stays until the next action. */
export const warning = signal<string | null>(null);
