//! Bytes as text, in whatever encoding they are.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// None if it is no text, as a picture is not.
pub fn decode(bytes: &[u8]) -> Option<String> {
    let encoding = if std::str::from_utf8(bytes).is_ok() {
        encoding_rs::UTF_8
    } else {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..bytes.len().min(1_000_000)], false);
        // A few Chinese names are too little to go on without this hint.
        detector.guess(Some(b"cn"), Utf8Detection::Allow)
    };
    let text = encoding.decode(bytes).0;
    // A stray zero in one cell must not cost the whole class its marks.
    let is_text = text.matches('\0').count() <= 2 + text.len() / 1000;
    is_text.then(|| text.replace('\0', ""))
}
