// What the builder puts in scope before these modules.

/** The one-file game, the first page of a SCORM package, and the teacher's WebAssembly, gzipped and in base64. */
declare const PACKED: { game: string; launcher: string; module: string };
