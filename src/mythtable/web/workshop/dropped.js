// The files that are dropped on a page, with those inside any folders.

import { isPictureName, PATHS } from "./pictures.js";

const SHEET = /\.(xls[xm]?|ods|[ct]sv)$/i;
const HIDDEN = /^(\.|~\$|__MACOSX)/;

/** It must be called while the event lasts. @param {DragEvent} event @returns {Promise<File[]>} */
export async function droppedFiles({ dataTransfer }) {
  const items = [...(dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
  const found = items.map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? inside(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}

/** Only sheets and pictures. @param {FileSystemEntry} entry @returns {Promise<File[]>} */
async function inside(entry) {
  if (HIDDEN.test(entry.name)) return [];
  if (entry.isFile) {
    if (!SHEET.test(entry.name) && !isPictureName(entry.name)) return [];
    /** @type {File | null} */
    const file = await new Promise((done) => /** @type {FileSystemFileEntry} */ (entry).file(done, () => done(null)));
    if (file) PATHS.set(file, entry.fullPath);
    return file ? [file] : [];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} a hundred or so at a time */
    const entries = await new Promise((done) => reader.readEntries(done, () => done([])));
    if (!entries.length) return files;
    files.push(...(await Promise.all(entries.map(inside))).flat());
  }
}
