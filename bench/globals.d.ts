/** What `probe.js` has seen in the page. Times are in milliseconds. */
declare var seen: {
  firstDraw: number;
  /** When the present span began. */
  since: number;
  draws: number;
  /** Script time, by the frame's timestamp. */
  frames: Map<number, number>;
  /** The script time of each input or resize handler. */
  handlers: number[];
};
