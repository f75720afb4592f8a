"""An experiment's results as text, as JSON and as one HTML page that needs no other file."""

import json
from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment
from tabulate import tabulate

from frontend.core.files import SIGNATURE, check_signed
from frontend.training.experiments.plots import plots
from frontend.training.experiments.results import Record, comparison, further_tables

PRINTED_ROWS = 15  # of a further table; the page has them all
PAGE = """\
{% macro table(rows) %}
<div class="wide"><table>
<tr>{% for cell in rows[0] %}<th>{{ cell }}</th>{% endfor %}</tr>
{% for row in rows[1:] %}<tr>{% for cell in row %}<td>{{ cell }}</td>{% endfor %}</tr>
{% endfor %}
</table></div>
{% endmacro %}
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="{{ signature }}">
<title>{{ title }}</title>
<style>
body { font: 15px/1.5 system-ui, sans-serif; color: #222; background: #fff; max-width: 84em; margin: 2em auto; }
body { padding: 0 1em; }
h2 { border-bottom: 1px solid #ccc; margin-top: 2em; }
table { border-collapse: collapse; margin: 0.6em 0; font-variant-numeric: tabular-nums; }
th, td { padding: 0.2em 0.8em; text-align: left; border-bottom: 1px solid #e4e4e4; }
svg { max-width: 100%; height: auto; margin: 0.5em 1em 0.5em 0; }
summary { cursor: pointer; }
.wide { overflow-x: auto; }
.note, small { color: #666; font-weight: normal; }
</style>
<h1>{{ title }}</h1>
<p>{{ description }}</p>
<p class="note">{{ note }} tts-frontend {{ version }}, config {{ config }}, seed {{ seed }}.</p>
{% for name, scores in evaluations.items() %}
<h2>{{ name }} <small>{{ (scores.values() | first).examples }} examples</small></h2>
{{ table(comparison(scores)) }}
{% for plot in plots(scores) %}{{ plot | safe }}{% endfor %}
{% for heading, rows in further_tables(scores) %}<h3>{{ heading }}</h3>{{ table(rows) }}{% endfor %}
{% for variant, score in scores.items() if score.errors %}
<details{{ " open" if loop.first }}><summary>Commonest errors: {{ variant }}</summary><div class="wide"><table>
<tr><th>count</th><th>error</th><th>context</th></tr>
{% for each in score.errors %}<tr><td>{{ each.count }}</td><td>{{ each.error }}</td><td>{{ each.context }}</td></tr>
{% endfor %}
</table></div></details>
{% endfor %}
{% endfor %}
<h2>Variants</h2>
{% for name, variant in variants.items() %}
<h3>{{ name }}</h3>
{% for key, value in variant.settings.items() %}<code>{{ key }}: {{ dump(value) }}</code><br>
{% else %}<p class="note">The config as it is.</p>{% endfor %}
{% if variant.models %}<p class="note">Trained: {{ variant.models | join(", ") }}</p>{% endif %}
{% for heading, rows in variant.tables.items() %}
<details><summary>{{ heading }}</summary>{{ table(rows) }}</details>
{% endfor %}
{% endfor %}
</html>
"""


def _note(results: Record) -> str:
    sample = "A quick run on a sample: not for reporting. " if results["quick"] else ""
    return f"{sample}Brackets hold 95% bootstrap intervals."


def _dump(value: object, indent: int | None = None) -> str:
    return json.dumps(value, ensure_ascii=False, indent=indent, default=str)


def _tables(results: Record) -> Iterator[tuple[str, list[list[str]]]]:
    further = []
    for name, scores in results["evaluations"].items():
        yield f"{name}: {next(iter(scores.values()))['examples']} examples", comparison(scores)
        further += [(f"{name}: {title}", rows) for title, rows in further_tables(scores)]
    further += further_tables(results["variants"])
    for title, rows in further:
        left_out = len(rows) - 1 - PRINTED_ROWS
        yield title + f"; the report has {left_out} more rows" * (left_out > 0), rows[: PRINTED_ROWS + 1]


def as_text(results: Record) -> str:
    tables = [f"{title}\n{tabulate(rows[1:], rows[0], disable_numparse=True)}" for title, rows in _tables(results)]
    return "\n\n".join([f"{results['title']}\n{_note(results)}", *tables])


def check_folder(output: Path) -> None:
    """An earlier run is known by its report."""
    check_signed(output / ("report.html" if (output / "report.html").exists() else "results.json"))


def write(results: Record, output: Path) -> list[Path]:
    # Corpus text and names are escaped; only our own plots are marked safe.
    page = Environment(autoescape=True, trim_blocks=True).from_string(PAGE)
    helpers = {"comparison": comparison, "further_tables": further_tables, "plots": plots, "dump": _dump}
    contents = {
        output / "results.json": _dump(results, 1) + "\n",
        output / "report.html": page.render(results, note=_note(results), signature=SIGNATURE, **helpers).lstrip(),
    }
    for path, content in contents.items():
        path.write_text(content, "utf-8", "backslashreplace")
    return list(contents)
