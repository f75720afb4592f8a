# Japanese, as spoken in Tokyo. docs/japanese.md describes its stages.
languages: [ja]

stages:
  tokenize:
    use: ja-tokenize
    model: ../models/ja/tokenize
    tables: ../lexicons/ja

  propose:
    model: ../models/ja/propose
    grammars: frontend.lang.ja.grammars
    tables: ../lexicons/ja/nsw

  lookup:
    use: ja-lookup
    model: ../models/ja/lookup
    source: ja/openjtalk-naist-jdic
    unihan: zh/lex-unihan
    tables: ../lexicons/ja
    corpora:
      - &wikipedia
        path: ja/wikipedia-annotated-corpus/wac-knp.tar.xz
        format: frontend.training.ja.readers:wikipedia_train
        credit: "Wikipedia Annotated Corpus, by Kyoto University (CC BY-SA 4.0)"
      - &jsut
        path: speech/ja-jsut-label/text_kana_basic5000.yaml.xz
        format: frontend.training.ja.readers:jsut
        part: [0, 0.88889]  # 1 to 4000. Before tuning, take out the last 500: part: [0, 0.77778]
        credit: "jsut-label, by the University of Tokyo's Saruwatari Laboratory (CC BY-SA 4.0)"
      - &rohan {path: ja/rohan4600/Rohan4600_transcript_utf8.txt.xz, format: frontend.training.ja.readers:transcripts, credit: "ROHAN (CC0)"}
      - &readings {path: ../corpora/ja/readings, format: frontend.training.ja.readers:readings, credit: &ours "This project's model-labelled sentences (Apache-2.0)"}
      - &taught
        <<: *readings
        path: ../corpora/ja/teacher
        weight: 0.5
        credit: "Wikipedia and UD Japanese GSD text (CC BY-SA), model-labelled where other analysers agree; see corpora/ja/teacher"
    raw:
      - {path: ja/raw-wikipedia-jaquad/paragraphs.rebuilt.tsv.xz, format: frontend.training.ja.readers:paragraphs, part: [0, 0.15], credit: "JaQuAD's Wikipedia paragraphs (CC BY-SA 3.0)"}
      - *jsut
      - *readings

  segment:
    use: ja-segment
    model: ../models/ja/segment
    corpora:
      - *wikipedia
      - {<<: *jsut, weight: 1.5}
      - *rohan
      - {<<: *readings, weight: 1.5}
      - *taught
      - &jmdict {path: ja/openjtalk-naist-jdic, format: frontend.training.ja.readers:jmdict, weight: 0.3, credit: "JMdict and JMnedict, by the EDRDG, from jamdict-data 1.5 (CC BY-SA)"}
      - {<<: *jmdict, format: frontend.training.ja.readers:jmnedict, part: [0, 0.06]}
      - &stories {path: ja/aozora-ruby/aozora-ruby-subset.tar.xz, format: frontend.training.ja.everyday:stories, weight: 0.6, credit: "Aozora Bunko (public domain)"}
      - {<<: *stories, format: frontend.training.ja.everyday:clipped_stories}
      - {<<: *readings, format: frontend.training.ja.everyday:clipped_readings}
      - &usual {<<: *readings, path: ../corpora/ja/usual, format: frontend.training.ja.everyday:usual}
      - {<<: *usual, format: frontend.training.ja.everyday:clipped_usual}
      - &common {<<: *jmdict, format: frontend.training.ja.everyday:words, weight: 0.6}
      - {<<: *common, format: frontend.training.ja.everyday:clipped_words}
      - {<<: *common, format: frontend.training.ja.everyday:phrases, weight: 0.3}
      - &ita {<<: *rohan, path: ja/ita-corpus/recitation_transcript_utf8.txt, credit: "ITA corpus (public domain)"}
      - {<<: *ita, path: ja/ita-corpus/emotion_transcript_utf8.txt}
    learner: {bits: 20, epochs: 5, rate: 0.3}
    margin: 1.5
    tuning: &segmented
      - {<<: *wikipedia, format: frontend.training.ja.readers:wikipedia_dev}

  confidence:
    model: ../models/ja/confidence
    competitors: false
    tuning: *segmented

  homograph:
    use: ja-homograph
    model: ../models/ja/homograph
    deference: 1.5
    least: 6
    corpora: [*wikipedia, *jsut, *rohan, *readings, *taught, *stories, *usual]
    learner: {bits: 19, epochs: 6, rate: 0.12, dropout: 5}
    features:
      - form[0]
      - form[0] form[-1]
      - form[0] form[1]
      - form[0] pos[-1]
      - form[0] pos[1]
      - form[0] form[-2]
      - form[0] form[2]
      - form[0] form[-5..5]
      - form[0] first[-5..5]

  classify:
    model: ../models/ja/classify
    cues: ../lexicons/ja/nsw/cues.tsv
    corpora:
      - {path: ../corpora/ja/nsw, format: tags, weight: 2, credit: *ours}
      - path: ../lexicons/ja/nsw/rules.tsv
        format: frontend.training.ja.ruled:label
        weight: 0.3
        credit: "JaQuAD's Wikipedia paragraphs (CC BY-SA 3.0), labelled by this project's rules"
    learner: {bits: 18, epochs: 30, rate: 0.1, dropout: 3}
    features:
      - choices[0]
      - shape[0]
      - choices[0] length[0]
      - shape[0] length[0]
      - form[0]
      - value[0] size[0]
      - before[0]
      - after[0]
      - topic[0] choices[0]
      - before[0] after[0]
      - before[0] shape[0]
      - after[0] shape[0]
      - after[0] first[0]
      - after[0] value[0] size[0]
      - before[0] value[0] size[0]
      - before[0] after[0] value[0] size[0]
      - form[-1]
      - form[1]
      - last[-1]
      - first[1]
      - form[-2]
      - form[2]
      - pos[1] choices[0]
      - pos[-1] choices[0]
      - pos[-1] pos[1] first[0]
      - choices[-1] choices[0]
      - choices[-1] choices[0] choices[1]
      - choices[0] origin.kind[-1] origin.kind[1]
      - shape[0] shape[1]
      - form[1] shape[2]
      - first[0] last[1]
      - first[0] after[1]
      - origin.kind[-1] origin.gap[0] origin.kind[1] origin.gap[1]

  expand:
    fallback: NDIG
    undecided: 二

  count:
    use: ja-count
    model: ../models/ja/count
    tables: ../lexicons/ja/numbers
    nouns: [名詞, 名詞-副詞可能, 名詞-接尾, 名詞-接尾-助数詞, 名詞-サ変接続, 名詞-接尾-サ変接続, 名詞-接尾-地域]

  weekdays:
    use: ja-weekdays

  loanwords:
    use: ja-loanwords
    model: ../models/ja/loanwords
    source: ja/openjtalk-naist-jdic
    pairs: ja/en-katakana
    tables: ../lexicons/ja
    pruning: 1

  pronounce:
    use: ja-pronounce

  entries:
    use: ja-entries

  syllables:

  phonology:
    use: ja-phonology

  chunk:
    use: ja-chunk
    classes: ../lexicons/ja/word_classes.tsv
    endings: ../lexicons/ja/endings.tsv
    accents: ../lexicons/ja/accents.tsv

  phrase:
    model: ../models/ja/phrase
    longest: [24, 60, 60]
    thresholds: [0.4, -0.7, 0]
    length_weights: [0.1, 0.1, 0.1]
    corpora: &melodies
      - &marked {<<: *jsut, path: speech/ja-jsut-label, format: frontend.training.ja.melodies:jsut}
      - &amitaro {path: ja/ita-accent-amitaro, format: frontend.training.ja.melodies:amitaro, weight: 0.5, credit: "Accents for the ITA corpus, by y-chan (Unlicense)"}
    learner: {bits: 20, epochs: 10, rate: 0.05, dropout: 3}
    features:
      - punct[0]
      - form[0]
      - form[1]
      - last[0]
      - first[1]
      - form[0] form[1]
      - form[0] pos[1]
      - pos[0] form[1]
      - form[1] form[2]
      - form[-1] form[0]
      - form[-1] form[0] form[1]
      - pos[0] pos[1]
      - pos[0] pos[1] pos[2]
      - pos[-1] pos[0] pos[1]
      - part[-1] part[0] part[1] part[2] opens[1]
      - pos[0] inflection[0] pos[1]
      - pos[0] size[0] pos[1] size[1]
      - part[0] length[0] part[1] length[1] part[2] opens[2]
      - part[0] shape[0] part[1] shape[1]
      - part[0] part[1] rule[1]
      - fallen[0] falls[1] part[0] part[1]
      - fallen[0] falls[1] form[1]
      - fallen[0] form[1]
      - form[0] fallen[0] opens[1]
      - form[0] fallen[0] falls[1] part[1]
      - fallen[0] pos[0] pos[1]
      - behind[0] ahead[1] opens[1]
      - behind[0] fallen[0] part[1] opens[1]
      - ahead[1] falls[1] part[1] opens[1]
      - behind[0] part[0] part[1] size[1]
      - part[0] part[1] opens[0] opens[1] opens[2] opens[3]
      - head.pos[0] fallen[0] pos[1] opens[1]
      - frequency[1] fallen[0] part[1]
      - since[0] until[0] opens[1]
      - since[0] form[0]
      - until[0] form[0]
      - until[0] fallen[0] part[1] opens[1]
      - since[0] fallen[0] part[1] opens[1]

  nucleus:
    use: ja-nucleus
    model: ../models/ja/nucleus
    corpora: *melodies
    learner: {bits: 20}
    shrink: 2.5
    trust: 1
    features:
      - claim[0]
      - claim[0] state[0]
      - ruled[0] core.part[0]
      - ruled[0] core.shape[0] state[0]
      - ruled[0] rest[0]
      - reading[0]
      - reading[1] left[0]
      - word.form[0] place[0]
      - word.form[0] place[0] state[0]
      - word.form[0] claim[0]
      - word.form[1] left[0] state[0]
      - word.form[-1] place[0] state[0]
      - word.pos[0] claim[0] state[0]
      - word.pos[0] own[0] state[0]
      - word.pos[0] word.pos[1] claim[0]
      - word.pos[-1] word.pos[0] claim[0]
      - word.part[0] word.size[0] own[0] place[0] state[0]
      - word.rule[0] own[0] left[0] state[0]
      - word.rule[1] left[0] state[0]
      - word.inflection[0] word.form[1] own[0]
      - word.part[0] word.shape[0] word.part[1] word.size[1] word.shape[1] left[0] state[0]
      - word.last[0] left[0] word.part[0] state[0]
      - word.length[0] word.size[0] place[0] word.shape[0] word.pos[0]
      - core.part[0] core.shape[0] past[0] core.form[1]
      - core.part[0] core.shape[0] word.form[0] place[0] state[0]
      - core.part[0] core.shape[0] closer.form[0] flat[0]
      - core.form[0] flat[0]
      - opener.form[0] claim[0]
      - closer.form[0] claim[0]

  rise:
    use: ja-rise
    model: ../models/ja/rise
    corpora: *melodies
    learner: {bits: 15, epochs: 10}
    features:
      - pos[0]
      - form[0]
      - form[-1]
      - form[-2] form[-1]

  phones:

  devoice:
    use: ja-devoice
    traits: ../lexicons/ja/devoicing.tsv

  contour:
    use: ja-contour

  strength:
    model: ../models/ja/strength
    learner: {bits: 10}
    features:
      - steps[0]
    stated:
      steps[0]: [1, 0.86, 0.78, 0.74]  # after 0 to 3 accents; heights go as its square
    emphasis: [1.12, 1.22]

  duration:
    model: ../models/ja/duration
    sounds: ../lexicons/ja/sounds.tsv
    blend: false
    farthest: 3
    corpora:
      - &timed {<<: *marked, format: frontend.training.ja.melodies:jsut_speech}
    learner: {bits: 17, shrink: 50}
    features:
      - sound[0]
      - sound[0] sound_before[0]
      - sound[0] sound_after[0]
      - shape_before[0] shape[0] shape_after[0]
      - syllable.reading[0]
      - syllable.reading[1]
      - syllable.pitch[0] syllable.pitch[1]
      - juncture_before[0] type[0]
      - juncture_after[0] type[0]
      - group_before[0]
      - group_after[0]
      - clause_before[0]
      - clause_after[0] sentence_after[0]
      - word.pos[0] word_after[0]

  # There is no Japanese audio to learn from, so these values and the strengths are set from the literature.
  intonation:
    model: ../models/ja/intonation
    voiceless: ../lexicons/ja/voiceless.tsv
    tone: syllable.contour
    tones: ../lexicons/ja/tones.tsv
    speaker: {base: 180, range: 180, growth: 2, onset: 0, resets: [0.02, 0.03, 0.1, 0.1], falls: [0.08, 0.02, 0.05, 0.1], rise: 0.15}

# Read the errors of those named -tuning. Those named -test are for reporting.
evaluation:
  kana-wikipedia-tuning: &kana
    metric: frontend.training.ja.metrics:kana_error
    corpus: {<<: *wikipedia, format: frontend.training.ja.readers:wikipedia_dev}
  kana-wikipedia-test: {<<: *kana, corpus: {<<: *wikipedia, format: frontend.training.ja.readers:wikipedia_test}}
  kana-jsut-tuning: {<<: *kana, corpus: {<<: *jsut, part: [0.77778, 0.88889]}}
  kana-jsut-test: {<<: *kana, corpus: {<<: *jsut, part: [0.88889, 1]}}
  tags-tuning: {metric: tags, corpus: {path: ../corpora/ja/nsw/heldout.txt, format: tags}}
  readings-tuning:
    metric: frontend.training.ja.metrics:word_readings
    corpus: {<<: *readings, path: ../corpora/ja/readings/heldout.txt}

  pitch-tuning: {metric: frontend.training.ja.melody_metrics:pitch_error, corpus: &marked-tuning {<<: *marked, part: [0.77778, 0.88889]}}
  pitch-test: {metric: frontend.training.ja.melody_metrics:pitch_error, corpus: &marked-test {<<: *marked, part: [0.88889, 1]}}
  boundaries-tuning: {metric: frontend.training.ja.melody_metrics:boundaries, corpus: *marked-tuning}
  boundaries-test: {metric: frontend.training.ja.melody_metrics:boundaries, corpus: *marked-test}
  pauses-tuning: {metric: frontend.training.ja.melody_metrics:pauses, corpus: *marked-tuning}
  pauses-test: {metric: frontend.training.ja.melody_metrics:pauses, corpus: *marked-test}
  devoicing-tuning: {metric: frontend.training.ja.melody_metrics:devoicing, corpus: {<<: *amitaro, weight: 1}}
  durations-tuning: {metric: durations, corpus: {<<: *timed, part: [0.77778, 0.88889]}}
  durations-test: {metric: durations, corpus: {<<: *timed, part: [0.88889, 1]}}
