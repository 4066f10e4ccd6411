//! Decodes bytes as text, whatever their encoding.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// None if the bytes are not text, such as a picture.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let encoding = if std::str::from_utf8(bytes).is_ok() {
        encoding_rs::UTF_8
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..bytes.len().min(1_000_000)], false);
        // Without this hint, a few Chinese names are not enough to find the encoding.
        detector.guess(Some(b"cn"), Utf8Detection::Allow)
    };
    let text = encoding.decode(bytes).0;
    // One zero byte in one cell must not make the whole table unreadable.
    let is_text = text.matches('\0').count() <= 2 + text.len() / 1000;
    is_text.then(|| text.replace('\0', ""))
}
