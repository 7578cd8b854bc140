// What a person has done, each thing in the drawer of the place to which it belongs. The history holds only places.

import type { Key, Keys, Page, Part } from "../views.ts";
import { kept } from "./kept.ts";
import { ROOM_KEYS, isOwnProgram, only, progressKeys } from "./keys.ts";

/** Drawers of one kind, of which the longest unused make room. */
class Rack {
  /** The latest last. */
  #drawers;
  #most;

  constructor(name: string, most: number) {
    this.#drawers = kept<[label: string, Keys][]>(name, []);
    this.#most = most;
  }

  put(label: string, keys: Keys) {
    const others = this.#drawers.peek().filter(([other]) => other !== label);
    this.#drawers.value = [...others.slice(1 - this.#most), [label, keys]];
  }

  get(label: string): Keys | undefined {
    return this.#drawers.peek().find(([other]) => other === label)?.[1];
  }
}

const settings = new Rack("choices", 100);
const programs = new Rack("programs", 20);
const runs = new Rack("runs", 100);

/** Tells Write's programs apart. One that is opened is a new draft, and typing changes the one that is shown. */
export const draft = kept("draft", 0);

type Drawer = [rack: Rack, label: string, keys: Key[]];

const BLANKS: Drawer = [settings, "blanks", ["stop", "base", "first", "second"]];
const program = (): Drawer => [programs, `${draft.peek()}`, ["program", "language", "size"]];

function drawersAt({ part, identity }: Page, link: Keys): Drawer[] {
  const written = part === "write" ? [isOwnProgram(link) ? program() : BLANKS] : [];
  const run = [part, identity, link.calls, written[0]?.[1]].join();
  return [
    [settings, part, part === "calculate" ? ["mod", "step", "format", "range"] : ["by"]],
    ...written,
    [runs, run, progressKeys(part)],
  ];
}

function fill(drawers: Drawer[], link: Keys) {
  for (const [rack, label, keys] of drawers) rack.put(label, only(link, keys));
}

export function shelve(page: Page, link: Keys) {
  fill(drawersAt(page, link), link);
  settings.put(`room ${page.part}`, only(link, ROOM_KEYS));
}

/** A link to Write from outside may hold both a program and blanks, of which only one is shown. */
export function shelveWritten(link: Keys) {
  const brought = [BLANKS, program()].filter(([, , keys]) => keys.some((key) => link[key]));
  fill(brought, link);
}

/** A place with all that was done there. `otherwise` stands in for a drawer that is gone. */
export function unshelve(page: Page, place: Keys, otherwise: Keys = {}): Keys {
  const done = drawersAt(page, place).map(([rack, label, keys]) => rack.get(label) ?? only(otherwise, keys));
  return Object.assign({}, place, ...done);
}

/** Where a part was left. */
export function roomIn(part: Part): Keys {
  return settings.get(`room ${part}`) ?? {};
}
