//! Encodes bytes as text that has only letters and digits. Each block of up to 8 bytes is read as one number,
//! and written as up to 11 digits in base 62.

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BLOCK_BYTES: usize = 8;
pub const BLOCK_DIGITS: usize = 11;

/// The number of digits that are needed to encode this number of bytes.
pub fn length(bytes: usize) -> usize {
    (bytes * BLOCK_DIGITS).div_ceil(BLOCK_BYTES)
}

pub fn encode(bytes: &[u8]) -> String {
    let block_to_text = |block: &[u8]| {
        let number = block.iter().fold(0, |number, &byte| number * 256 + u64::from(byte));
        write_number(number, length(block.len()))
    };
    bytes.chunks(BLOCK_BYTES).map(block_to_text).collect()
}

/// Returns `None` if `encode` could not have written this text.
pub fn decode(text: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for block in text.chunks(BLOCK_DIGITS) {
        let count = (1..=BLOCK_BYTES).find(|&count| length(count) == block.len())?;
        let number = read_number(block)?.to_be_bytes();
        let (spare, used) = number.split_at(BLOCK_BYTES - count);
        if spare.iter().any(|&byte| byte != 0) {
            return None;
        }
        bytes.extend(used);
    }
    Some(bytes)
}

/// Writes the lowest `width` digits of `number`, with the most significant digit first.
pub fn write_number(mut number: u64, width: usize) -> String {
    let mut digits = vec!['0'; width];
    for digit in digits.iter_mut().rev() {
        *digit = char::from(DIGITS[(number % 62) as usize]);
        number /= 62;
    }
    digits.into_iter().collect()
}

pub fn read_number(text: &[u8]) -> Option<u64> {
    let mut number: u64 = 0;
    for character in text {
        let digit = DIGITS.binary_search(character).ok()?;
        number = number.checked_mul(62)?.checked_add(digit as u64)?;
    }
    Some(number)
}
