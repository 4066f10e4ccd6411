// Makes the site's ID for a student fit the game's `student` option: see src/replay/student.rs.

const LONGEST_ID = 40;

/**
 * An ID that has to be changed ends in a hash of the whole, so that two students stay two.
 * @param {string} id
 */
export function fitId(id) {
  const plain = id.replace(/[^\p{L}\p{N}@._-]|[\uff00-\uffef]|\.$/gu, "_");
  if (plain === id && id.length <= LONGEST_ID && id.toLowerCase() !== "ask") return id;
  const hash = [...id].reduce((sum, letter) => (Math.imul(sum, 31) + (letter.codePointAt(0) ?? 0)) >>> 0, 0);
  return `${[...plain].slice(0, LONGEST_ID - 9).join("")}-${hash.toString(16)}`;
}
