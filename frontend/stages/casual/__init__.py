"""Sound changes of casual speech and accents, as Sproat and Shih model them. See docs/casual-speech.md."""
