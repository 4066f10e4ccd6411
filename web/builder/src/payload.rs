//! Makes `game.js`: the game's module, packed and cut into calls that `web/host/download.js` takes.
//! It is a classic script, the only kind of code that a `file://` page may load.

use std::io::Write;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use lzma_rust2::{LzmaOptions, LzmaWriter};

/// The last part is unpacked after the download, so a small one lets the game start sooner.
const PART_SIZE: usize = 24_000;

/// Scripts to be run in order. The notices come last, behind everything that the start needs.
pub fn scripts(unpacker: &[u8], module: &[u8], notices: &str) -> Result<Vec<String>> {
    let packed = pack(module)?;
    let parts = packed.chunks(PART_SIZE);
    // As numbers, the unpacker keeps its repeats where a server's gzip can find them.
    let mut scripts = vec![format!("gameStarts({}, {});\n", serde_json::to_string(unpacker)?, parts.len())];
    scripts.extend(parts.map(|part| format!("gamePart(\"{}\");\n", BASE64_STANDARD.encode(part))));
    scripts.push(format!("/*\n{}*/\n", notices.replace("*/", "* /")));
    Ok(scripts)
}

fn pack(module: &[u8]) -> Result<Vec<u8>> {
    // `pb: 0` says that nothing in WebAssembly is aligned. The dictionary holds the whole module.
    let options = LzmaOptions { pb: 0, dict_size: 1 << 21, nice_len: 273, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, None)?;
    writer.write_all(module)?;
    Ok(writer.finish()?)
}

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use lzma_rust2::LzmaReader;

    use super::*;

    #[test]
    fn the_parts_make_the_module_and_notices_cannot_end_their_comment() {
        let module: String = (0..30_000_u64).map(|number| (number.pow(3) % 1_000_003).to_string()).collect();
        let scripts = scripts(&[1, 2], module.as_bytes(), "src/*/LICENSE\n").unwrap();
        let [first, parts @ .., last] = &scripts[..] else { panic!("too few scripts") };
        assert!(parts.len() > 1);
        assert_eq!(*first, format!("gameStarts([1,2], {});\n", parts.len()));
        let decode = |part: &String| BASE64_STANDARD.decode(part.split('"').nth(1).unwrap()).unwrap();
        let packed: Vec<u8> = parts.iter().flat_map(decode).collect();
        let reader = LzmaReader::new_mem_limit(&*packed, u32::MAX, None).unwrap();
        assert_eq!(read_to_string(reader).unwrap(), module);
        assert_eq!(last.matches("*/").count(), 1);
    }
}
