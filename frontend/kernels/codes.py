"""Constants that kernels and Python share. The build turns them into a C enum."""

UNSET = -1
OUTSIDE = -2  # what a feature sees past the sentence's edge
NAT = 64  # scores and costs are integers, in 64ths of a natural-log unit
SPAN_COST = 16 * NAT  # the unit of the grammars' costs: so large that context only breaks their ties
IMPOSSIBLE = -(1 << 28)
HASH_MASK = (1 << 31) - 1
BLOCK = 128  # rows that a classifier scores at a time
LANE = 8  # labels that one vector addition scores
MASK_BITS = 31  # a set of labels is held in two columns of this many bits
CERTAIN = 10_000  # probability 1

# Kinds of character. Those up to LETTER are letters or digits.
HAN = 0
NUMERAL = 1
DIGIT = 2
LOWER = 3
UPPER = 4
KANA = 5
LETTER = 6
SYMBOL = 7
PUNCT = 8
OPEN = 9
CLOSE = 10
QUOTE_OPEN = 11
QUOTE_CLOSE = 12
QUOTE_ANY = 13
LIST = 14
CLAUSE = 15
PERIOD = 16
STOP = 17
IGNORED = 18
SPACE = 19
NEWLINE = 20
KINDS = 21
KIND_SHIFT = 21  # a character table holds (kind << KIND_SHIFT) | (code ^ folded code)
CODE_MASK = (1 << KIND_SHIFT) - 1

# The white space before a character.
GAP_NONE = 0
GAP_SPACE = 1
GAP_LINE = 2  # the end of a short line: a pause, unless it falls inside a token

# What markup says of a source character. A boundary comes before the character.
MARK_SKIP = 1
MARK_SPACE = 2
MARK_PAUSE = 4
MARK_SENTENCE = 8
MARK_PARAGRAPH = 16
MARK_HEADING = 32  # a heading starts here, and runs to the next paragraph
MARK_GLUE = 64  # no sentence ends here

# Whether a token boundary comes before a character, where that is not the segmenter's choice.
CUT_NEVER = 0
CUT_ALWAYS = 1

# A character's place in its token. Personal names have their own four labels, from PERSON on.
BEGIN = 0
MIDDLE = 1
END = 2
SINGLE = 3
PERSON = 4

# The token tags that every pipeline has. Grammars add theirs.
TAG_WORD = 0
TAG_PUNCT = 1
TAG_UNREAD = 2
TAG_VERBATIM = 3

# A lexicon record.
RECORD = 4
RECORD_ANALYSES = 0
RECORD_READINGS = 1
RECORD_INFO = 2
RECORD_PARTS = 3
POS_BITS = 12  # an analysis is (cost << POS_BITS) | part of speech
POS_MASK = (1 << POS_BITS) - 1
GRADE_BITS = 3  # the automaton gives (entry << GRADE_BITS) | how, and as what, dictionaries attest the word
INFO_GROUP_MASK = 255
INFO_LISTED_SHIFT = 8  # eight bits: the part of speech that dictionaries give
INFO_FREQUENCY_SHIFT = 16  # four bits: log2 of the count
INFO_RARE = 1 << 20
INFO_TITLE = 1 << 21
INFO_SEPARABLE = 1 << 22
FEET_SHIFT = 15  # RECORD_PARTS: low bits cut a token into words, high bits cut a word into feet
READING_BITS = 13  # a syllable is (trust << 2 * READING_BITS) | (second reading << READING_BITS) | reading
READING_MASK = (1 << READING_BITS) - 1

# A syllable's number is its nucleus's place in the vocabulary. If it is composed, its onset and coda are above that.
ONSET_SHIFT = 14
CODA_SHIFT = 22
NUCLEUS_MASK = (1 << ONSET_SHIFT) - 1
ONSETS = 1 << (CODA_SHIFT - ONSET_SHIFT)
CODAS = 1 << (31 - CODA_SHIFT)
MARGINS = ONSETS + CODAS  # a table of the pieces of syllables has the onsets, the codas and then the vocabulary

# An entry of the English dictionary is a place in its records. Its phones, if any, end at the next UNSET.
ENTRY_INFO = 0
ENTRY_CLASS = 1
ENTRY_CLUSTER = 2
ENTRY_PHONES = 3
ENTRY_FREQUENCY = 15  # the low bits of ENTRY_INFO: how many bits the word's count has
ENTRY_COMMON = 16  # it is an ordinary word, and not only a name or an abbreviation
ENTRY_INITIALISM = 32  # its phones are the names of its letters
ENTRY_HOMOGRAPH = 64
ENTRY_JOINS = 128  # it can be a part of a compound
FAMILY_SIZE = 16  # clusters
CLASS_SIZE = 4  # a class is the parts of speech that it allows, in two masks; the likeliest; and a hash of the usual

# How far a lexicon reading is trusted.
TRUST_WEAK = 0
TRUST_LISTED = 1
TRUST_AGREED = 2
TRUST_FINAL = 3

# A row of the table of characters that have several readings.
POLYPHONE = 12
POLYPHONE_ALLOWED = 8  # after the candidates: which of them this spelling allows,
POLYPHONE_SURNAME = 9  # its reading as a surname,
POLYPHONE_NEUTRAL = 10  # and which are neutral tones that only a word can ask for

# What a syllable's reading rests on.
BASIS_CHARACTER = 0
BASIS_OVERLAP = 1
BASIS_PHRASE = 2
BASIS_WORD = 3
BASIS_SURNAME = 4
BASIS_SEPARATED = 5
BASIS_OVERRIDE = 6

# Where a lattice edge comes from. Lexicon words take the groups below these, and patterns those above.
GROUP_FALLBACK = 256
GROUP_PROPOSED = 257
GROUP_REMEMBERED = 258
GROUP_PATTERNS = 259
PATTERN_LENGTHS = 4

# A row of the table of word-formation patterns.
SHAPE = 12
SHAPE_LEFT = 0
SHAPE_RIGHT = 1
SHAPE_SLOTS = 2
SHAPE_MIDDLE = 3  # the set that fills the middle, or one of:
MIDDLE_NONE = -1
MIDDLE_WORD = -2
SHAPE_BASE_LOW = 4
SHAPE_BASE_HIGH = 5
SHAPE_SHORTEST = 6
SHAPE_LONGEST = 7
SHAPE_POS = 8
SHAPE_COST = 9

# The record of a Japanese numeral: its sound alone, in a string of digits and in a rough count, and its accent type.
NUMERAL_RECORD = 6
NUMERAL_SOUND = 0
NUMERAL_STRUNG = 1
NUMERAL_ROUGH = 2
NUMERAL_ACCENT = 3
NUMERAL_COUNTER = 4  # a place such as 百 is a counter too
NUMERAL_WEAK = 5  # whether it gives its nucleus up to the next place
SOUND = 8

# What a counter and a number do to each other: the sound of each, and the accent of both.
JOINT = 3
JOINT_NUMERAL = 0
JOINT_COUNTER = 1
JOINT_ACCENT = 2
CLIPPED = -2  # the numeral ends in ッ
ACCENT_KEPT = 127

# When a counter has one of its readings.
USE = 4
USE_NEXT = 0  # the use to try otherwise
USE_TAG = 1
USE_BEFORE = 2  # the letter before the number
USE_BETWEEN = 3  # whether another number must follow

# The kinds of unit that engines' formats spell, and how a unit is written; see kernels/units.py.
UNIT_START = ord("^")
UNIT_SAID = ord("w")
UNIT_MARK = ord(".")
UNIT_UNREAD = ord("?")
UNIT_GAP = ord("|")
UNIT_END = ord("$")
FIELD_SEPARATOR = 0x1F
UNIT_ZERO = ord("0")  # a number is written as one character, this much higher
LONGEST_UNIT = 16  # syllables
GRAIN_SYLLABLE = 0
GRAIN_LETTER = 1
GRAIN_WORD = 2

# A unit's flags. Those of a gap start with its break.
GAP_LEVEL = 7
UNIT_SPACED = 8
GAP_PUNCTUATED = 16
GAP_QUESTION = 32
GAP_ASKED = 64  # the text calls for a pause, as a model's break does not
GAP_TIGHT = 128
GAP_PAUSE = 256
UNIT_DICTATED = 16
SIGN_OPENS = 1

# What a syllable is to its neighbours, and what is known of a mora.
ROLE_MORA = 1
ROLE_LONG = 2
ROLE_NASAL = 4
ROLE_STOP = 8
MORA_HIGH = 1
MORA_RISES = 2
MORA_FALLS = 4
MORA_NUCLEUS = 8
MORA_DEVOICED = 16

# Blanks in the text of a unit, for kernels/filler.py.
FILL_NEXT = 1  # the unit's text ends
FILL_SHARES = 0xF0000  # plus the number of its phones: turn to the next of them
FILL_SILENCE = 2  # turn to the silence here
FILL_IF = 3  # if that has no length, skip to FILL_END
FILL_END = 4
FILL_MS = 5
FILL_SECONDS = 6
FILL_POINTS = 7  # three pairs of a percentage and Hz, where there is voice
FILL_LOG_PITCH = 8
FILL_NUCLEUS = 11  # its place among the morae since the last such blank

# Markers in an expansion.
WORD_MARK = ord(" ")
PHRASE_MARK = ord(",")
CHOICE_MARK = ord("?")
SPELL_MARK = ord("=")  # the next word is said as the names of its letters
HOLD_MARK = 1  # on both sides of words that are kept back, until RECALL_MARK + their number among those
RECALL_MARK = 2
MOST_HELD = 4

PHRASE_BREAK = 2
CLAUSE_BREAK = 3
SENTENCE_BREAK = 4

# A sense of a Japanese dictionary entry packs, from its lowest bits: connection class, rank of reading, style, cost.
SENSE_RANK_SHIFT = 11
SENSE_STYLE_SHIFT = 16
SENSE_COST_SHIFT = 21
SENSE_FIELD_MASK = 31  # of a rank or a style
SENSE_COST_STEP = 4
SENSE_LEAST_COST = -16 * NAT
EDGE_FEATURES = 10
KATAKANA = 0x30A0  # the first code point of its block,
KATAKANA_COUNT = 96  # and the size of that
