# American English. docs/english.md describes it, and docs/configuration.md the options.
languages: [en, zh]

stages:
  tokenize:
    use: spaced-tokenize
    model: ../models/en/tokenize
    tables: ../lexicons/en

  propose:
    model: ../models/en/propose
    grammars: frontend.lang.en.grammars
    tables: ../lexicons/en/nsw

  # Hanzi are read by the preset zh, which is loaded when a text needs it. See docs/languages.md.
  guests:

  split:
    dictionary: ../models/en/lookup
    word_confidence: 0.997  # see docs/confidence.md
    other_confidence: 0.96

  guest-tokens:

  lookup:
    use: en-lookup
    model: ../models/en/lookup
    tables: ../lexicons/en
    clusters: ../corpora/en/teacher/clusters.xz
    corpora:
      - &treebank
        path: en/ud-ewt/en_ewt-ud-train.rebuilt.conllu.xz
        format: frontend.training.en.readers:treebank
        credit: "The Universal Dependencies English Web Treebank (CC BY-SA 4.0)"
      - &joined {<<: *treebank, format: "frontend.training.en.readers:treebank_words"}
      - &taught
        path: ../corpora/en/teacher
        format: frontend.training.en.taught:read
        weight: 0.25
        credit: "Open text (public domain, CC BY, CC BY-SA, Apache-2.0) and clusters of words, model-labelled by spaCy's en_core_web_md (MIT); see corpora/en/teacher"

  classify:
    model: ../models/en/classify
    whole_words: true
    cues: ../lexicons/en/nsw/cues.tsv
    corpora:
      - path: ../corpora/en/nsw/tags
        format: frontend.training.en.normalized:tagged
        weight: 2
        credit: "This project's model-labelled sentences (Apache-2.0)"
      - &proteno
        path: en/proteno/proteno-en.jsonl.xz
        format: frontend.training.en.normalized:proteno
        part: [0, 0.9]
        weight: 0.25
        credit: "Proteno, by Amazon Science (CC BY-SA 3.0)"
      - &news
        path: en/raw-news-onestop/adv.tar.xz
        format: frontend.training.en.normalized:plain
        weight: 0.3
        credit: "The OneStopEnglish corpus (CC BY-SA 4.0)"
      - {<<: *news, format: "frontend.training.en.normalized:years_and_counts"}
      - {<<: *news, format: "frontend.training.en.normalized:substituted"}
      - &addresses
        path: en/raw-sotu/sotu-1950-on.tar.xz
        format: frontend.training.en.normalized:years_and_counts
        weight: 0.3
        credit: "State of the Union addresses (public domain)"
      - {<<: *addresses, format: "frontend.training.en.normalized:plain", part: [0.4, 1]}
      - {<<: *addresses, format: "frontend.training.en.normalized:substituted"}
      - &passages
        path: en/raw-wikipedia-gap/gap-development.tsv.xz
        format: frontend.training.en.normalized:years_and_counts
        weight: 0.15
        credit: "Wikipedia passages from GAP, by Google (Apache-2.0)"
      - {<<: *passages, format: "frontend.training.en.normalized:substituted"}
    learner: {bits: 18, epochs: 25, rate: 0.1, dropout: 3}
    features:
      - lang[0]
      - choices[0]
      - shape[0]
      - form[0] kind[0]
      - value[0] size[0]
      - shape[0] value[0] size[0]
      - before[0]
      - after[0]
      - topic[0]
      - topic[0] choices[0]
      - before[0] choices[0]
      - after[0] choices[0]
      - before[0] after[0]
      - before[0] value[0]
      - after[0] value[0]
      - before[0] after[0] kind[1]
      - form[-1]
      - form[1]
      - form[-2]
      - form[2]
      - kind[-1] kind[0]
      - kind[1]
      - kind[-1] kind[0] kind[1]
      - kind[-2] kind[-1] choices[0]
      - kind[1] kind[2] choices[0]
      - choices[-1] kind[0] kind[1]
      - choices[1] kind[0] kind[1]
      - choices[2]
      - shape[-2] form[-1] shape[0]
      - shape[0] form[1] shape[2]
      - part[1]
      - part[-1] part[1]
      - part[1] choices[0]
      - part[-1] choices[0]
      - before[0] part[1]
      - form[0] before[0]
      - form[0] part[1]
      - choices[0] form[1] kind[2]
      - choices[0] value[0] size[0]
      - shape[0] before[0]
      - shape[0] after[0]
      - shape[0] topic[0]
      - choices[0] family[-1]
      - choices[0] family[1]

  restore:
    model: ../models/en/restore
    most: 13
    lead: 3
    corpora:
      - &abbreviated
        path: en/wikipedia-abbreviation/dev.textproto.xz
        format: frontend.training.en.normalized:abbreviated
        part: [0, 0.9]
        credit: "Wikipedia abbreviation data, by Google (Apache-2.0)"
      - {<<: *news, format: "frontend.training.en.normalized:running"}
      - {<<: *addresses, format: "frontend.training.en.normalized:running"}

  expand:
    use: spaced-expand
    fallback: NDIG
    variants:
      urls: full  # or domain, silent
      emoji: silent  # or named

  guest-readings:

  spell:
    use: en-spell
    model: ../models/en/spell
    acronyms: ../lexicons/en/nsw/acronyms.tsv
    literal: [URL, EMAIL, IP, MATH, MODEL, NIDE]
    corpora: [*proteno]
    learner: {bits: 14, epochs: 10, rate: 0.15, dropout: 4}
    features:
      - shape[0]
      - shape[0] basis[0]
      - length[0] basis[0]
      - letter.char[0] letter.char[1]
      - letter.char[1] letter.char[2]
      - letter.char[2] letter.char[3] length[0]
      - last[0] shape[0]

  draft:
    use: en-draft
    model: ../models/en/draft
    corpora: &tagged [{<<: *treebank, weight: 0.6}, {<<: *joined, weight: 0.4}, *taught]
    margin: 4
    learner: {bits: 20, epochs: 2, rate: 0.3, dropout: 8}
    features:
      - lower[0] over -1..1
      - usual[0] casing[0]
      - cluster[0]
      - suffix[0]
      - ending[0] casing[0]
      - casing[-1] casing[0] casing[1]
      - usual[-1] part[0]
      - part[0] usual[1]
      - part[-2] part[-1]
      - part[1] part[2]

  tag:
    use: en-tag
    model: ../models/en/tag
    corpora: *tagged
    learner: {bits: 20, epochs: 3, rate: 0.2, dropout: 8}
    features:
      - lower[0] over -2..2
      - usual[0] casing[0]
      - cluster[0] over -1..1
      - suffix[0]
      - prefix[0]
      - ending[0] casing[0]
      - ending[-1]
      - casing[-1] casing[0] casing[1]
      - part[-1] usual[0]
      - usual[0] part[1]
      - part[-1] lower[0]
      - lower[0] part[1]
      - lower[-1] usual[0]
      - part[-2] part[-1]
      - part[-1] part[1]
      - part[1] part[2]
      - part[-3] part[-2] part[-1]
      - lower[-2] part[-1]
      - lower[0] lower[1]
      - part[-6..-2]

  homograph:
    use: word-homograph
    model: ../models/en/homograph
    language: en
    senses: ../lexicons/en/homographs.tsv
    labels:  # each, with the parts of speech that show it in tagged text
      verb: [VB, VBP, VBZ, VBD, VBN, VBG]
      noun: [NN, NNS, NNP, NNPS, JJ]
      adjective: [JJ, RB]
      present: [VB, VBP, NN]
      past: [VBD, VBN]
      usual: [NN, NNS, NNP, JJ, JJR, RBR, VB, VBP, VBZ, VBD, VBN, VBG]  # nearly always right
      main: []  # the commoner of two meanings
      other: []
    possessors: [noun, usual, main, other]
    corpora:
      - &wikipedia
        path: en/wikipedia-homograph/data.tar.xz
        format: frontend.training.en.readers:homographs_train
        part: [0, 0.95]  # the rest is for tuning
        credit: "Wikipedia homograph data, by Google (Apache-2.0)"
      - &written
        path: ../corpora/en/readings
        format: frontend.training.en.readers:readings
        credit: "This project's model-labelled sentences (Apache-2.0)"
      - {<<: *joined, weight: 0.6}
      - {<<: *taught, part: [0, 0.8], weight: 0.4}
    learner: {bits: 21, epochs: 16, rate: 0.12, dropout: 3}
    features:
      - choices[0] token.part[0] token.doubt[0]
      - choices[0] token.verbal[0]
      - choices[0] token.casing[0]
      - choices[0] token.lower[-1]
      - choices[0] token.lower[1]
      - choices[0] token.usual[-1]
      - choices[0] token.usual[1]
      - choices[0] token.cluster[-1]
      - choices[0] token.cluster[1]
      - choices[0] token.part[-1] token.part[0]
      - choices[0] token.part[0] token.part[1]
      - choices[0] token.part[-1] token.part[1]
      - choices[0] token.part[-2] token.part[-1]
      - choices[0] token.part[1] token.part[2]
      - choices[0] token.lower[-2] token.part[-1]
      - choices[0] token.lower[-2] token.lower[-1]
      - choices[0] token.part[-5..-1]
      - choices[0] token.part[1..5]
      - choices[0] token.lower[-4..-1]
      - choices[0] token.part[-1] token.lower[1]
      - choices[0] token.lower[-1] token.part[1]
      - choices[0] token.lower[1] token.part[2]
      - form[0]
      - form[0] token.part[0]
      - form[0] token.part[-2] token.part[-1]
      - form[0] token.lower[-2]
      - form[0] token.casing[0]
      - form[0] token.lower[-1]
      - form[0] token.lower[1]
      - form[0] token.part[-1]
      - form[0] token.part[1]
      - form[0] token.family[-1]
      - form[0] token.family[1]
      - form[0] token.part[-1] token.lower[1]
      - form[0] token.lower[1] token.part[2]
      - form[0] token.lower[-4..-1]
      - form[0] token.lower[1..5]
      - form[0] token.cluster[-5..5]

  pronounce:
    use: en-pronounce
    model: ../models/en/pronounce
    affixes: ../lexicons/en/affixes.tsv
    order: 6
    threshold: 0.3
    held_out:
      - &unseen
        path: en/cmudict-0.7b-split/cmudict-0.7b.test.xz
        format: frontend.training.en.readers:pronunciations
        credit: "A standard split of CMUdict 0.7b (BSD-2-Clause), whose test words are left out"

  syllables:

  phrase:
    model: ../models/en/phrase
    longest: [8, 18, 36]
    thresholds: [0, -0.3, -1]
    length_weights: [0, 0.3, 0]
    corpora:
      - &helsinki
        path: speech/en-helsinki-prosody/dev.txt.xz
        format: frontend.training.en.speech:helsinki
        part: [0, 0.9]  # the rest is for tuning
        credit: "The Helsinki Prosody Corpus, by Talman and others (CC BY 4.0)"
      - &pauses
        path: speech/en-ljspeech
        format: frontend.training.en.speech:ljspeech_pauses
        part: [0, 0.9]  # then 5% for tuning, and 5% for testing
        weight: 0.5
        credit: "LJ Speech, by Keith Ito and Linda Johnson (public domain), aligned automatically"
    learner: {bits: 18, epochs: 3, rate: 0.07, dropout: 8}
    features:
      - punct[0]
      - form[0]
      - form[1]
      - form[0] pos[1]
      - pos[0] form[1]
      - pos[0] pos[1]
      - pos[-1] pos[0] pos[1]
      - pos[0] pos[1] pos[2]
      - pos[-2] pos[-1] pos[0]
      - form[1] pos[2]
      - size[0] frequency[0]
      - frequency[0] frequency[1]
      - floor[-1] pos[0] floor[0]
      - floor[0] pos[1] floor[1]
      - since[0] until[0]
      - since[0] pos[0]
      - until[0] pos[1]

  phonology:
    use: en-weaken
    forms: ../lexicons/en/weak.tsv
    weak: true  # false keeps the strong forms of to, and, for and the like

  guest-surfaces:

  phones:

  prominence:
    model: ../models/en/prominence
    corpora: [*helsinki]
    learner: {bits: 17, epochs: 4, rate: 0.07, dropout: 8}
    features:
      - form[0] over -1..1
      - pos[0] frequency[0]
      - size[0] frequency[0]
      - pos[-1] pos[0]
      - pos[0] pos[1]
      - pos[-1] pos[0] pos[1]
      - frequency[-1] frequency[0]
      - frequency[0] frequency[1]
      - floor[-1] pos[0] floor[0]
      - floor[-1] form[0] floor[0]
      - floor[-2] floor[-1] floor[0] floor[1] floor[2]
      - form[0] pos[1]
      - pos[-1] form[0]

  accent:
    use: en-accent
    roles: ../lexicons/en/questions.tsv

  strength:
    model: ../models/en/strength
    corpora:
      - &clips  # of the 32 that have audio, the first 24; the rest are for testing
        <<: *pauses
        part: [0, 0.00183]
        weight: 1
    learner: {bits: 10}
    shrink: 20000
    features:
      - tone[0]
      - word.prominence[0]
      - clause_before[0]
      - clause_after[0]
      - phrase_before[0]

  duration:
    model: ../models/en/duration
    sounds: ../lexicons/en/sounds.tsv
    blend: false
    farthest: 3
    pauses: [0, 0, 0.05, 0.21, 0.45]  # near the recordings' means, but none inside a phrase
    corpora:
      - &timed {<<: *clips, format: "frontend.training.en.speech:ljspeech", part: [0, 0.5]}
    learner: {bits: 17, shrink: 30}
    features:
      - sound[0] tone[0]
      - sound[0] sound_before[0]
      - sound[0] sound_after[0]
      - shape_before[0] shape[0] shape_after[0] tone[0]
      - tone_before[0] tone[0] tone_after[0]
      - juncture_before[0] shape_before[0] word_before[0]
      - juncture_after[0] shape_after[0] tone[0]
      - word_before[0] word_after[0] tone[0]
      - phrase_before[0]
      - phrase_after[0] clause_after[0] sentence_after[0]
      - word.prominence[0] tone[0]
      - word.pos[0]
      - word.frequency[0]
      - word.form[0] sound[0]

  intonation:
    model: ../models/en/intonation
    voiceless: ../lexicons/voiceless.tsv
    tone: syllable.accent
    tones: ../lexicons/en/tones.tsv
    corpora: [*clips]
    # There are under three minutes of audio and no questions, so the templates keep close to the table.
    learner: {hold: 1, prior: 30, growth: 0.6, semitones: 12, iterations: 120}

# Read the errors of those named -tuning. Those named -test are for reporting.
evaluation:
  spoken-proteno-tuning: {metric: spoken, corpus: {<<: *proteno, part: [0.9, 1]}}
  spoken-google-tuning:
    metric: spoken
    corpus: &google {path: en/google-tn-test/test-gold.rebuilt.tsv.xz, format: "frontend.training.en.normalized:google", part: [0, 0.2]}
  spoken-google-test: {metric: spoken, corpus: {<<: *google, part: [0.2, 1]}}
  abbreviations-tuning: {metric: spoken, corpus: {<<: *abbreviated, part: [0.9, 1]}}
  abbreviations-test: {metric: spoken, corpus: {<<: *abbreviated, path: en/wikipedia-abbreviation/test.textproto.xz, part: [0, 1]}}

  pos-tuning: {metric: pos, corpus: {<<: *treebank, path: en/ud-ewt/en_ewt-ud-dev.conllu.xz}, gold_tokens: true}
  pos-test: {metric: pos, corpus: {<<: *treebank, path: en/ud-ewt/en_ewt-ud-test.conllu.xz}, gold_tokens: true}
  homographs-tuning: {metric: word-readings, corpus: {<<: *written, path: ../corpora/en/readings/heldout.txt}}
  homographs-text-tuning: {metric: word-readings, corpus: {<<: *taught, part: [0.8, 1]}}
  homographs-wikipedia-tuning: {metric: word-readings, corpus: {<<: *wikipedia, part: [0.95, 1]}}
  homographs-wikipedia-test:
    metric: word-readings
    corpus: {<<: *wikipedia, format: "frontend.training.en.readers:homographs_eval", part: [0, 1]}
  letter-to-sound-test: {metric: letter-to-sound, corpus: *unseen}

  breaks-tuning: {metric: breaks, corpus: &boundaries {<<: *helsinki, part: [0.9, 1]}}
  breaks-test: {metric: breaks, corpus: &unheard {<<: *helsinki, path: speech/en-helsinki-prosody/test.txt.xz, part: [0, 1]}}
  pauses-tuning: {metric: breaks, corpus: {<<: *pauses, part: [0.9, 0.95]}}
  pauses-test: {metric: breaks, corpus: {<<: *pauses, part: [0.95, 1]}}
  prominence-tuning: {metric: prominence, corpus: *boundaries}
  prominence-test: {metric: prominence, corpus: *unheard}
  durations-tuning: {metric: durations, corpus: {<<: *timed, part: [0.9, 0.95]}}
  durations-test: {metric: durations, corpus: {<<: *timed, part: [0.95, 1]}}
  pitch-test: {metric: pitch, corpus: {<<: *clips, part: [0.00183, 0.00244]}}
