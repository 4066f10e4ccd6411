// Lists the files of a drop, including all the files in its folders.

/** @typedef {{ name: string, file: Blob }} Picked */

/**
 * Firefox and Safari give a folder as an entry.
 * @param {FileSystemEntry} entry
 * @returns {Promise<Picked[]>}
 */
async function filesOfEntry(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [{ name: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A folder gives a hundred entries at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!entries.length) return files;
    for (const inner of entries) files.push(...await filesOfEntry(inner));
  }
}

/**
 * Chromium cannot read entries in a page that was opened from disk, but it can read handles.
 * @param {any} handle A `FileSystemHandle`.
 * @param {string} folder
 * @returns {Promise<Picked[]>}
 */
async function filesOfHandle(handle, folder = "") {
  const name = folder + handle.name;
  if (handle.kind === "file") return [{ name, file: await handle.getFile() }];
  const files = [];
  for await (const inner of handle.values()) files.push(...await filesOfHandle(inner, `${name}/`));
  return files;
}

/** @param {DataTransferItem & { getAsFileSystemHandle?: () => Promise<unknown> }} item */
function filesOfItem(item) {
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (entry?.isDirectory) return item.getAsFileSystemHandle?.().then(filesOfHandle) ?? filesOfEntry(entry);
  return file ? [{ name: file.name, file }] : [];
}

/**
 * Sorts the files by name, and leaves out the hidden ones inside folders, as the `grade` command does.
 * @param {Picked[]} files
 */
export const shownFiles = (files) => files.filter(({ name }) => !name.includes("/.")).sort((a, b) => a.name.localeCompare(b.name));

/** @param {DataTransfer} drop */
export const droppedFiles = async (drop) => shownFiles((await Promise.all([...drop.items].map(filesOfItem))).flat());
