// The boxes in which a puzzle is typed in full. A part may send the user there.

import { signal } from "@preact/signals";

import type { Key } from "../views.ts";

/** Nothing while they are hidden; else any that was asked for. */
export const openOption = signal<{ key?: Key } | null>(null);
