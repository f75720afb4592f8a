"""Gives an utterance its pitch, a sentence at a time, in the frame tier."""

from frontend.kernels import codes
from frontend.kernels.buffers import Ints
from frontend.kernels.stem_ml import Notes, Solver, Voice
from frontend.kernels.tables import Tables
from frontend.kernels.tier import Tier

try:
    import cython
except ImportError:
    from frontend.kernels import uncompiled as cython

LONGEST_SENTENCE = 3_600_000  # milliseconds
MOST_FRAMES = 1 << 30
KEPT_NOTES = 1 << 17  # scratch for more than a batch is not worth keeping


class Intoner:
    """`tones` has a template for each symbol of the tones' column, and `voiceless` a flag for each phone symbol.

    `boundaries` has the boundary tones, and `questions` the characters that end a question. `columns` places
    syllable.strength, phone.duration, word.pause, word.pitch, word.range, sentence.lead, that column, and word.rise
    if there is one. The step is in microseconds.
    """

    def __init__(
        self, voice: Voice, step: int, tones: Ints, voiceless: Ints, boundaries: Ints, questions: Ints, columns: Ints
    ) -> None:
        self.voice = voice
        self.step = step
        self.tones = tones
        self.voiceless = voiceless
        self.boundaries = boundaries
        self.questions = questions
        self.tone_count, self.phone_count, self.question_count = len(tones), len(voiceless), len(questions)
        self.strength, self.duration, self.pause = columns[0], columns[1], columns[2]
        self.pitch, self.range, self.lead = columns[3], columns[4], columns[5]
        self.tone, self.rise = columns[6], columns[7]
        self.pool: list[tuple[Solver, Notes]] = []

    def run(self, utt: Tables) -> None:
        try:
            solver, notes = self.pool.pop()
        except IndexError:
            solver, notes = Solver(self.step / 1e6), Notes(64)
        if utt.syllable.rows > notes.room:
            notes = Notes(2 * utt.syllable.rows)
        frames = utt.tiers["frame"]
        with cython.nogil:
            fits = self.apply(utt, frames, solver, notes)
        if not fits:
            raise OverflowError
        if notes.room < KEPT_NOTES:
            self.pool.append((solver, notes))

    def apply(self, utt: Tables, frames: Tier, solver: Solver, notes: Notes) -> bool:
        """A sentence starts at the frame nearest its time, so its pitch is the same wherever it stands."""
        frames.resize(0)
        sentence = word = phone = 0
        for passage in range(utt.passage.rows):
            origin = frames.rows
            clock = 0
            shift = (max(utt.passage.since[passage], 0) + self.step // 2) % self.step
            while sentence < utt.sentence.rows and utt.sentence.passage[sentence] == passage:
                end = self.sentence_end(utt, sentence, word)
                notes.count = 0
                length = self.describe(utt, notes, word, end, phone)
                lead = max(utt.sentence.cells[self.lead * utt.sentence.capacity + sentence], 0)
                first = origin + (1000 * (clock + lead) + shift) // self.step
                length += lead
                clock += length
                total = origin + (1000 * clock + shift) // self.step
                if length > LONGEST_SENTENCE or total > MOST_FRAMES:
                    return False
                drawn = frames.rows
                frames.resize(total)
                for frame in range(drawn, frames.rows):
                    frames.value[frame] = 0
                if notes.count:
                    solver.solve(self.voice, notes, 0, notes.count)
                    phone = self.sound(utt, frames, first, solver, notes, phone)
                word = end
                sentence += 1
            utt.passage.low[passage] = origin
            utt.passage.high[passage] = frames.rows
            utt.passage.gap[passage] = self.step
        return True

    def sentence_end(self, utt: Tables, sentence: int, word: int) -> int:
        end = word
        while end < utt.word.rows and utt.word.sentence[end] == sentence:
            end += 1
        return end

    def milliseconds(self, utt: Tables, phone: int) -> int:
        return max(utt.phone.cells[self.duration * utt.phone.capacity + phone], 0)

    def is_voiceless(self, utt: Tables, phone: int) -> bool:
        return 0 <= utt.phone.symbol[phone] < self.phone_count and self.voiceless[utt.phone.symbol[phone]] != 0

    def describe(self, utt: Tables, notes: Notes, word: int, end: int, phone: int) -> int:
        """Adds the notes of one sentence, timed from its start, and gives its length in milliseconds."""
        head = notes.count
        clock = 0
        while word < end:
            while phone < utt.phone.rows and utt.syllable.word[utt.phone.syllable[phone]] <= word:
                syllable = utt.phone.syllable[phone]
                note = self.add_note(utt, notes, syllable)
                notes.start[note] = notes.voiced[note] = clock / 1000.0
                unvoiced = True
                while phone < utt.phone.rows and utt.phone.syllable[phone] == syllable:
                    clock += self.milliseconds(utt, phone)
                    unvoiced = unvoiced and self.is_voiceless(utt, phone)
                    if unvoiced:
                        notes.voiced[note] = clock / 1000.0
                    phone += 1
                notes.end[note] = clock / 1000.0
            clock += max(utt.word.cells[self.pause * utt.word.capacity + word], 0)
            if notes.count > head:
                level = min(utt.word.break_[word], codes.SENTENCE_BREAK)
                if word + 1 == end and level != 3:  # a clause that a stream let go early is to sound unfinished
                    level = codes.SENTENCE_BREAK
                head = self.close(notes, head, level, level >= 3 and self.asks(utt, word))
            word += 1
        return clock

    def add_note(self, utt: Tables, notes: Notes, syllable: int) -> int:
        note = notes.count
        symbol = max(utt.syllable.cells[self.tone * utt.syllable.capacity + syllable], 0) & codes.NUCLEUS_MASK
        strength = utt.syllable.cells[self.strength * utt.syllable.capacity + syllable]
        notes.tone[note] = self.tones[symbol] if symbol < self.tone_count else codes.UNSET
        notes.strength[note] = 1.0 if strength == codes.UNSET else min(max(strength / 100.0, 0.0), 100.0)
        notes.opening[note] = notes.closing[note] = codes.UNSET
        notes.level[note] = notes.asking[note] = 0
        notes.row[note] = syllable
        notes.count += 1
        return note

    def asks(self, utt: Tables, word: int) -> bool:
        rise = utt.word.cells[self.rise * utt.word.capacity + word] if self.rise >= 0 else codes.UNSET
        if rise >= 0:
            return rise > 0
        for at in range(self.question_count):
            if self.questions[at] == utt.word.punct[word] or self.questions[at] == utt.word.last[word]:
                return True
        return False

    def close(self, notes: Notes, head: int, level: int, asking: bool) -> int:
        """Puts a break after the last note of the phrase that starts at `head`, and gives the open phrase's head."""
        last = notes.count - 1
        notes.opening[head] = self.boundaries[0]
        if level > notes.level[last]:
            notes.level[last] = level
            if level >= 2:
                notes.closing[last] = self.boundaries[4 if asking else level - 1]
        if level < 3:
            return head
        for note in range(head, notes.count):
            notes.asking[note] = asking
        return notes.count

    def sound(self, utt: Tables, frames: Tier, first: int, solver: Solver, notes: Notes, phone: int) -> int:
        """Writes tenths of Hz in the frames of voiced phones, and gives the phone after the sentence."""
        count = min(frames.rows - first, solver.frames)
        for note in range(notes.count):
            clock = int(notes.start[note] * 1000.0 + 0.5)
            height = 10.0 * self.factor(utt, self.pitch, notes.row[note])
            spread = self.factor(utt, self.range, notes.row[note])
            while phone < utt.phone.rows and utt.phone.syllable[phone] == notes.row[note]:
                start = (1000 * clock + self.step - 1) // self.step
                clock += self.milliseconds(utt, phone)
                if not self.is_voiceless(utt, phone):
                    for frame in range(start, min((1000 * clock + self.step - 1) // self.step, count)):
                        frames.value[first + frame] = int(height * self.voice.hertz(spread * solver.curve[frame]) + 0.5)
                phone += 1
        return phone

    def factor(self, utt: Tables, column: int, syllable: int) -> float:
        thousandths = utt.word.cells[column * utt.word.capacity + utt.syllable.word[syllable]]
        return min(thousandths / 1000.0, 10.0) if thousandths >= 0 else 1.0

    def transcribe(self, utt: Tables) -> tuple[Notes, list[int]]:
        """The notes of the whole utterance, and where those of each sentence start, for fitting and plotting."""
        notes = Notes(utt.syllable.rows)
        notes.count = 0
        cuts = [0]
        word = phone = 0
        while word < utt.word.rows:
            end = self.sentence_end(utt, utt.word.sentence[word], word)
            self.describe(utt, notes, word, end, phone)
            while phone < utt.phone.rows and utt.syllable.word[utt.phone.syllable[phone]] < end:
                phone += 1
            if notes.count > cuts[len(cuts) - 1]:
                cuts.append(notes.count)
            word = end
        return notes, cuts
