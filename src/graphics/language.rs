//! Texts in English and Chinese.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Zh,
}

/// A text in both languages, and the numbers that go in it. It becomes a `String` only when it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    translations: [&'static str; 2],
    numbers: [u32; 4],
}

impl Phrase {
    /// Takes the English text, then the Chinese text.
    pub const fn new(translations: &[&'static str; 2]) -> Self {
        Self { translations: *translations, numbers: [0; 4] }
    }

    /// Gives the numbers that replace `{0}`, `{1}`, `{2}` and `{3}`.
    pub fn with<const N: usize>(mut self, numbers: [u32; N]) -> Self {
        self.numbers[..N].copy_from_slice(&numbers);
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

    /// Fills in `{0}` with the first number, and `{0|devil|devils}` with the form that suits it.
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
        for (index, piece) in translations[self as usize].split(['{', '}']).enumerate() {
            if index % 2 == 0 {
                words += piece;
                continue;
            }
            let number = numbers[usize::from(piece.as_bytes()[0] - b'0')];
            match piece.split('|').nth(if number == 1 { 1 } else { 2 }) {
                Some(form) => words += form,
                None => words += &number.to_string(),
            }
        }
        words
    }

    /// As `say`, with each `$` replaced by the next of `words`.
    pub fn fill(self, phrase: impl Into<Phrase>, words: &[&str]) -> String {
        let mut words = words.iter();
        let mut filled = String::new();
        for piece in self.say(phrase).split('$') {
            filled += piece;
            filled += words.next().unwrap_or(&"");
        }
        filled
    }

    /// Several sentences as one text.
    pub fn say_all(self, phrases: &[Phrase]) -> String {
        let sentences: Vec<String> = phrases.iter().map(|&phrase| self.say(phrase)).collect();
        sentences.join(if self == Self::En { " " } else { "" })
    }
}
