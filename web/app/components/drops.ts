// Files that are chosen, or dropped anywhere on the page.

import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

import { words } from "../store/store.ts";
import { phrase } from "../views.ts";

export interface NamedFile {
  /** With the folders that it was found in. */
  path: string;
  file: File;
}

export function named(file: File): NamedFile {
  return { path: file.webkitRelativePath || file.name, file };
}

/** Gives whether files are being held over the page. */
export function useDrops(take: (files: NamedFile[]) => unknown): boolean {
  const isAwaiting = useSignal(false);
  useLayoutEffect(() => {
    const alive = new AbortController();
    const onDrag = async (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      // Or the editor would insert the file as well.
      event.stopPropagation();
      isAwaiting.value = event.type === "dragover";
      if (event.type === "drop") take((await Promise.all([...event.dataTransfer.items].map(filesOf))).flat());
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: alive.signal, capture: true });
    return () => alive.abort();
  }, []);
  return isAwaiting.value;
}

async function filesOf(item: DataTransferItem): Promise<NamedFile[]> {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  const plain = file ? [named(file)] : [];
  // A folder that cannot be listed stays as one file that cannot be read.
  return entry?.isDirectory ? filesBelow(entry).catch(() => plain) : plain;
}

async function filesBelow(entry: FileSystemEntry): Promise<NamedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const rest = async (): Promise<FileSystemEntry[]> => {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    return batch.length ? [...batch, ...(await rest())] : [];
  };
  // An empty folder is a student who handed in nothing.
  const found = (await Promise.all((await rest()).map(filesBelow))).flat();
  return found.length ? found : [{ path: `${entry.fullPath.slice(1)}/`, file: new File([], "") }];
}

export async function bytesOf(file: File, mostBytes: number): Promise<Uint8Array> {
  const { tooLarge, unreadable } = words.peek();
  if (file.size > mostBytes) throw new Error(phrase(tooLarge, { most: mostBytes / 2 ** 20 }));
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (cause) {
    throw new Error(unreadable, { cause });
  }
}
