//! Every word on screen, in each language, from `assets/text`.

include!(concat!(env!("OUT_DIR"), "/texts.rs"));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Zh,
}

/// A text and the numbers that go in it, put into words only when it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    translations: &'static [&'static str; 2],
    numbers: [u32; 4],
}

impl Phrase {
    /// Words in English and Chinese, for a game outside this crate, which cannot add to [`Text`].
    pub const fn new(translations: &'static [&'static str; 2]) -> Self {
        Self { translations, numbers: [0; 4] }
    }

    pub fn with<const N: usize>(mut self, numbers: [u32; N]) -> Self {
        self.numbers[..N].copy_from_slice(&numbers);
        self
    }
}

impl Text {
    pub const fn phrase(self) -> Phrase {
        Phrase::new(&TRANSLATIONS[self as usize])
    }

    pub fn with<const N: usize>(self, numbers: [u32; N]) -> Phrase {
        self.phrase().with(numbers)
    }
}

impl From<Text> for Phrase {
    fn from(text: Text) -> Self {
        text.phrase()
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
    /// use priests_and_ufos::engine::texts::{Language, Text};
    ///
    /// assert_eq!(Language::En.say(Text::HintLeft.with([1])), "1 crossing left.");
    /// assert_eq!(Language::En.say(Text::HintLeft.with([9])), "9 crossings left.");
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

/// A number to one decimal place. Formatting the float itself would add 10 kB to the page, as would a `clamp` whose
/// bounds are not constants, since its panic prints them.
pub fn tenths(number: f32) -> String {
    let tenths = (number * 10.0).round() as i32;
    format!("{}{}.{}", if tenths < 0 { "-" } else { "" }, tenths.abs() / 10, tenths.abs() % 10)
}
