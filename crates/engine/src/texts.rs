//! What a game has to say to people.

use std::collections::BTreeMap;

/// A game's rules in words, and its translations. They play no part in a match.
///
/// A translation's key is the English that it replaces: the game's name, a text in a view or an
/// event, a refusal's message, or the name of an ask, a command or an option. The key `rules` is
/// the rules. The language `en` gives better words to a key that is only a name.
///
/// ```
/// # use rondel_engine::Texts;
/// let texts = Texts::default()
///     .rules("Take one to three stones. Whoever takes the last one wins.")
///     .language("en", [("take", "How many stones?")])
///     .language("zh", [("Stones", "取石子"), ("take", "取几颗？")]);
/// assert_eq!(texts.translations["zh"]["Stones"], "取石子");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Texts {
    /// In English. A blank line parts paragraphs, `# ` starts a heading, and `- ` a list's item.
    pub rules: Option<String>,
    /// By language tag, and then by key.
    pub translations: BTreeMap<String, BTreeMap<String, String>>,
    /// The pictures that pieces may show, by name, each as a `data:` URL.
    #[doc(hidden)]
    pub pictures: BTreeMap<String, String>,
}

impl Texts {
    /// Sets the rules.
    #[must_use]
    pub fn rules(self, rules: impl Into<String>) -> Self {
        Self { rules: Some(rules.into()), ..self }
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
