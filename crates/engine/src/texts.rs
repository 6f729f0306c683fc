//! What a game has to say to people.

use std::collections::BTreeMap;

use crate::pictures;

/// A game's rules in words, its translations and its pictures. They play no part in a match.
///
/// A translation's key is the English that it replaces: the game's name or tagline, a text in a
/// view or an event, a refusal's message, or the name of an ask, a command or an option. The key
/// `rules` is the rules. The language `en` gives better words to a key that is only a name.
///
/// ```
/// # use rondel_engine::Texts;
/// let texts = Texts::default()
///     .rules("Take one to three stones. Whoever takes the last one wins.")
///     .tagline("Take the last stone.")
///     .picture("stone.svg", r#"<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>"#)
///     .icon("stone.svg")
///     .language("en", [("take", "How many stones?")])
///     .language("zh", [("Stones", "取石子"), ("take", "取几颗？")]);
/// assert_eq!(texts.translations["zh"]["Stones"], "取石子");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Texts {
    /// In English. A blank line parts paragraphs, `# ` starts a heading, and `- ` a list's item.
    pub rules: Option<String>,
    /// A sentence about the game for the lobby, in English.
    pub tagline: Option<String>,
    /// The name of the small square picture that stands for the game.
    pub icon: Option<String>,
    /// The name of the wide picture that the lobby shows.
    pub cover: Option<String>,
    /// By language tag, and then by key.
    pub translations: BTreeMap<String, BTreeMap<String, String>>,
    /// The pictures that pieces may show, by name, each as a `data:` URL.
    #[doc(hidden)]
    pub pictures: BTreeMap<String, String>,
}

impl Texts {
    /// The most characters in a tagline.
    pub const TAGLINE_CHARS: usize = 120;

    /// Sets the rules.
    #[must_use]
    pub fn rules(self, rules: impl Into<String>) -> Self {
        Self { rules: Some(rules.into()), ..self }
    }

    /// Sets the tagline.
    ///
    /// # Panics
    ///
    /// If it has more than [`TAGLINE_CHARS`](Self::TAGLINE_CHARS).
    #[must_use]
    pub fn tagline(self, tagline: impl Into<String>) -> Self {
        let (tagline, most) = (tagline.into(), Self::TAGLINE_CHARS);
        assert!(tagline.chars().count() <= most, "a tagline has at most {most} characters");
        Self { tagline: Some(tagline), ..self }
    }

    /// Adds a picture, for pieces and boards to show by its name.
    ///
    /// # Panics
    ///
    /// Unless the name ends in `.svg`, `.png`, `.jpg`, `.jpeg`, `.webp` or `.gif`.
    #[must_use]
    pub fn picture(mut self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let url = pictures::to_url(name, bytes.as_ref());
        let url = url.unwrap_or_else(|| panic!("{name:?} is not a picture"));
        self.pictures.insert(name.to_ascii_lowercase(), url);
        self
    }

    /// Makes one of the [pictures](Self::picture) the icon.
    ///
    /// # Panics
    ///
    /// If it has not been added.
    #[must_use]
    pub fn icon(self, picture: &str) -> Self {
        Self { icon: Some(self.added(picture)), ..self }
    }

    /// Makes one of the [pictures](Self::picture) the cover.
    ///
    /// # Panics
    ///
    /// If it has not been added.
    #[must_use]
    pub fn cover(self, picture: &str) -> Self {
        Self { cover: Some(self.added(picture)), ..self }
    }

    fn added(&self, picture: &str) -> String {
        let name = picture.to_ascii_lowercase();
        assert!(self.pictures.contains_key(&name), "the game has no picture {picture:?}");
        name
    }

    /// Adds keys and their translations to the language with this tag.
    #[must_use]
    pub fn language(
        mut self,
        tag: impl Into<String>,
        entries: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Self {
        let entries = entries.into_iter().map(|(key, text)| (key.into(), text.into()));
        self.translations.entry(tag.into()).or_default().extend(entries);
        self
    }
}
