// Files, folders and zips that are added to the class.

import { signal } from "@preact/signals";

import { type NamedFile, bytesOf } from "../../components/drops.ts";
import { engine } from "../../engine/engine.ts";
import { link, messageOf, page, words } from "../../store/store.ts";
import { warning } from "../../store/warning.ts";
import { type Member, phrase } from "../../views.ts";
import { load, members, set } from "./record.ts";

const MOST_FILES = 20_000;
const MOST_MEBIBYTES = 1024;

/** How far long work has come, in words. */
export const progress = signal<string | null>(null);

export const isZip = (path: string) => /\.zip$/i.test(path);

const rootOf = ({ file }: Member) => file.split("/")[0];

export async function membersOf({ path, file }: NamedFile): Promise<Member[]> {
  try {
    const bytes = await bytesOf(file, isZip(path) ? MOST_MEBIBYTES * 2 ** 20 : page.peek().mostFileBytes);
    return await engine.ask({ lang: link.peek().lang }, { for: "members", file: path }, { bytes });
  } catch (error) {
    return [{ file: path, why: messageOf(error) }];
  }
}

export async function addFiles(given: NamedFile[]) {
  const visible = given.filter(({ path }) => !/\/(\.|node_modules\/|site-packages\/)/.test(path));
  warning.value = visible.length > MOST_FILES ? phrase(words.peek().tooManyFiles, { most: MOST_FILES }) : null;
  if (warning.peek()) return;
  const roots = new Map<string, Member[]>();
  for (const [done, file] of visible.entries()) {
    progress.value = phrase(words.peek().readSoFar, { done, all: visible.length });
    // oxlint-disable-next-line no-await-in-loop -- only one file is in memory at a time
    for (const member of await membersOf(file))
      roots
        .set(rootOf(member), roots.get(rootOf(member)) ?? [])
        .get(rootOf(member))!
        .push(member);
  }
  await load();
  await set(
    {},
    [...roots].reduce((all, [root, added]) => [...all, ...beside(all, root, added)], members.peek()),
  );
  progress.value = null;
}

/** What has the name of something else is kept too, under a number. The very same again is not. */
function beside(all: Member[], root: string, added: Member[]): Member[] {
  const namesakes = all.filter((member) => rootOf(member) === root);
  if (!namesakes.length) return added;
  if (JSON.stringify(namesakes) === JSON.stringify(added)) return [];
  const [taken, numbered] = [new Set(all.map(rootOf)), (nth: number) => root.replace(/(\.\w+)?$/, ` (${nth})$1`)];
  let nth = 2;
  while (taken.has(numbered(nth))) nth++;
  warning.value = phrase(words.peek().keptBoth, { file: root, other: numbered(nth) });
  return added.map((member) => Object.assign(member, { file: numbered(nth) + member.file.slice(root.length) }));
}
