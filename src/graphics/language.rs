//! Texts in English and Chinese.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Zh,
}

/// A text in both languages, and the numbers that go in it. It becomes a `String` only when it is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phrase {
    translations: [&'static str; 2],
    numbers: [f64; 4],
}

/// A phrase that holds NaN is not equal to itself, but that does no harm here.
impl Eq for Phrase {}

impl Phrase {
    /// Takes the English text, then the Chinese text.
    pub const fn new(translations: &[&'static str; 2]) -> Self {
        Self { translations: *translations, numbers: [0.0; 4] }
    }

    /// Gives the numbers that replace `{0}`, `{1}`, `{2}` and `{3}`. They may be negative or decimal.
    pub fn with<const N: usize>(mut self, numbers: [impl Into<f64>; N]) -> Self {
        const { assert!(N <= 4, "a phrase holds at most four numbers") };
        self.numbers[..N].copy_from_slice(&numbers.map(Into::into));
        self
    }
}

/// A plain string is shown as it is in both languages.
impl From<&'static str> for Phrase {
    fn from(text: &'static str) -> Self {
        Self::new(&[text, text])
    }
}

impl Language {
    /// The language for a tag such as `zh-CN`.
    pub fn of_locale(tag: &str) -> Self {
        if tag.starts_with("zh") { Self::Zh } else { Self::En }
    }

    pub fn other(self) -> Self {
        if self == Self::En { Self::Zh } else { Self::En }
    }

    /// Replaces `{0}` with the first number, and `{0|devil|devils}` with the singular or the plural.
    /// `{0}` shows at most two decimals, and `{0:.1}` shows exactly one. Other braces stay as they are.
    ///
    /// ```
    /// use priests_and_ufos::graphics::language::{Language, Phrase};
    ///
    /// let left = Phrase::new(&["{0} {0|crossing|crossings} left.", "还剩 {0} 次。"]);
    /// assert_eq!(Language::En.say(left.with([1])), "1 crossing left.");
    /// assert_eq!(Language::En.say(left.with([9])), "9 crossings left.");
    /// ```
    pub fn say(self, phrase: impl Into<Phrase>) -> String {
        let Phrase { translations, numbers } = phrase.into();
        let mut words = String::new();
        let mut pieces = translations[self as usize].split('{');
        words.extend(pieces.next());
        for piece in pieces {
            match piece.split_once('}').and_then(|(blank, rest)| Some((fill_blank(blank, numbers)?, rest))) {
                Some((filled, rest)) => words.extend([&filled, rest]),
                None => words.extend(["{", piece]),
            }
        }
        words
    }

    /// Like `say`, but it also replaces each `$` with the next of `words`.
    pub fn fill(self, phrase: impl Into<Phrase>, words: &[&str]) -> String {
        let mut words = words.iter();
        let mut filled = String::new();
        for piece in self.say(phrase).split('$') {
            filled += piece;
            filled += words.next().unwrap_or(&"");
        }
        filled
    }

    /// Joins several sentences into one text.
    pub fn say_all(self, phrases: &[Phrase]) -> String {
        let sentences: Vec<String> = phrases.iter().map(|&phrase| self.say(phrase)).collect();
        sentences.join(if self == Self::En { " " } else { "" })
    }
}

/// The text for what stands between two braces. `None` if that is not a blank for a number.
fn fill_blank(blank: &str, numbers: [f64; 4]) -> Option<String> {
    let (index, form) = blank.split_at_checked(1)?;
    let number = *numbers.get(index.parse::<usize>().ok()?)?;
    if form.is_empty() {
        return Some(with_decimals(number, 2).trim_end_matches('0').trim_end_matches('.').to_owned());
    }
    if let Some(decimals) = form.strip_prefix(":.") {
        return Some(with_decimals(number, decimals.parse().ok()?));
    }
    let (singular, plural) = form.strip_prefix('|')?.split_once('|')?;
    Some(if number.abs() == 1.0 { singular } else { plural }.to_owned())
}

/// A small negative number becomes "0.0", not "-0.0".
fn with_decimals(number: f64, decimals: u8) -> String {
    let digits = format!("{:.*}", decimals.into(), number.abs());
    let is_zero = digits.chars().all(|digit| digit == '0' || digit == '.');
    if number < 0.0 && !is_zero { format!("-{digits}") } else { digits }
}
