// Writes replay codes in the format of docs/commands.md, so that we do not have to play thousands of games.
import { crc32 } from "node:zlib";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const HEAD = "pu2000".length;

/**
 * A student ID. All IDs have the same length, which `withId` needs.
 * @param {number} student
 */
export const idOf = (student) => `S${String(student).padStart(5, "0")}`;

/** @type {(value: number) => number[]} */
const number = (value) => (value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)]);
/** @param {string} text */
const name = (text) => [text.length, ...Buffer.from(text)];

/** @type {(value: bigint, width: number) => string} */
const base62 = (value, width) => (width ? base62(value / 62n, width - 1) + DIGITS[Number(value % 62n)] : "");

/** @param {Buffer} body */
function encode(body) {
  const bytes = Buffer.concat([body, Buffer.alloc(4)]);
  bytes.writeUInt32LE(crc32(body), body.length);
  const blocks = bytes.toString("hex").match(/.{1,16}/g) ?? [];
  const digits = blocks.map((hex) => base62(BigInt(`0x${hex}`), Math.ceil((11 * hex.length) / 16)));
  return `pu2${base62(BigInt(bytes.length), 3)}${digits.join("")}`;
}

/** @param {string} code */
function decode(code) {
  const blocks = (code.slice(HEAD).match(/.{1,11}/g) ?? []).map((block) => {
    const value = [...block].reduce((sum, digit) => 62n * sum + BigInt(DIGITS.indexOf(digit)), 0n);
    return value.toString(16).padStart(2 * Math.floor((8 * block.length) / 11), "0");
  });
  return Buffer.from(blocks.join(""), "hex").subarray(0, -4);
}

/**
 * The code of the same game with another student ID. Both IDs must have the same length.
 * @param {string} code
 * @param {string} oldId
 * @param {string} newId
 */
export function withId(code, oldId, newId) {
  const body = decode(code);
  body.write(newId, body.indexOf(oldId));
  return encode(body);
}

/**
 * A game of the crossing, with a command every two seconds.
 * @param {Record<string, number>} options
 * @param {string} id
 * @param {number[]} verbs
 */
export function crossingCode(options, id, verbs) {
  const pairs = Object.entries(options).flatMap(([option, value]) => [...name(option), ...number(value)]);
  const entries = verbs.flatMap((verb) => [...number(32 * 120 + Math.min(verb, 15)), ...(verb < 15 ? [] : number(verb - 15))]);
  return encode(Buffer.from([...name("crossing"), ...pairs, ...name("student"), ...name(id), ...name(""), ...entries]));
}
