"""`tts-frontend speak`"""

import sys
from pathlib import Path
from typing import BinaryIO

import click

from frontend.app import completion
from frontend.app.options import config_options, corrections_option, encoding_option, input_option, text_options
from frontend.app.text_input import TextCommand, text_blocks
from frontend.app.unread import Unread

EXAMPLES = """\b
Examples:
  tts-frontend speak "他花了3.5元。" -o preview.wav
  tts-frontend speak "他花了3.5元。" -e kokoro -o out.wav
  tts-frontend speak -c en -i chapter.md -e piper --voice en_US-john-medium -o chapter.wav
"""


@click.command(cls=TextCommand, epilog=EXAMPLES)
@click.argument("text", required=False)
@config_options
@click.option(
    "-o",
    "--output",
    required=True,
    metavar="FILE",
    help="The WAV file to write, or - for standard output.",
    shell_complete=completion.files,
)
@click.option(
    "-e",
    "--engine",
    default="hum",
    show_default=True,
    help="hum, kokoro, piper, hts or mbrola.",
    shell_complete=completion.engines,
)
@click.option(
    "--voice", metavar="NAME|FILE", help="By default, one for the pipeline's language.", shell_complete=completion.files
)
@click.option(
    "--model",
    metavar="DIR",
    help="Take the engine's files from this folder, not from the hub.",
    shell_complete=completion.files,
)
@click.option("--speed", type=float, default=1.0, help="From 0.25 to 4.")
@input_option
@encoding_option
@text_options
@corrections_option
def speak(
    text: str | None,
    config: str,
    settings: tuple[str, ...],
    output: str,
    engine: str,
    voice: str | None,
    model: str | None,
    speed: float,
    file: BinaryIO | None,
    encoding: str,
    lexicons: tuple[str, ...],
    markup: str,
    corrections: str | None,
) -> None:
    """Say TEXT, a file, or standard input. With no engine, hum its timing and pitch."""
    from frontend.api.pipeline import load
    from frontend.core.files import check_signed, replacing
    from frontend.speak.speaker import Speaker
    from frontend.speak.wav import sign, wav_bytes, write_wav

    blocks = text_blocks(text, file, encoding)
    if output != "-":
        check_signed(Path(output))
    pipeline = load(config, settings)
    utt = pipeline("".join(blocks), markup=markup, lexicon=lexicons, corrections=corrections)
    speaker = Speaker(pipeline, engine, voice=voice, model=model, speed=speed)
    if output == "-":
        sys.stdout.buffer.write(wav_bytes(speaker.say(utt), speaker.rate))
    else:
        with replacing(Path(output)) as sound:
            write_wav(sound, speaker.say(utt), speaker.rate)
            sign(sound)
    unread = Unread()
    unread.note(utt)
    unread.report()
