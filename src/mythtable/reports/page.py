"""The frame of any report: one file, with no script and no request."""

from collections.abc import Iterable
from importlib.metadata import version
from importlib.resources import files

from mythtable.core.language import reader_language
from mythtable.core.messages import tr
from mythtable.reports.markup import Content, Markup, join, tag

POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def page(
    title: str, eyebrow: str, headline: str, lead: Content, facts: Iterable[tuple[str, str]], *body: Content
) -> str:
    """`facts` are a few figures, each with its caption."""
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=POLICY),
        tag("link", rel="icon", href="data:,"),
        tag("title", title),
        tag("style", Markup(files(__package__).joinpath("report.css").read_text(encoding="utf-8"))),
    )
    figures = tag("dl.facts", (tag("div", tag("dt", caption), tag("dd", figure)) for figure, caption in facts))
    banner = tag("header", tag("div", tag("p.eyebrow", eyebrow), tag("h1", headline), tag("p.lead", lead), figures))
    html = tag("html", head, tag("body", banner, tag("main", *body)), lang=reader_language.get())
    return f"<!doctype html>\n{html}\n"


def section(heading: str, note: Content, *body: Content, wide: bool = False, alarming: bool = False) -> Markup:
    """Two that are not wide stand side by side where there is room."""
    element = "section" + ".wide" * wide + ".alarming" * alarming
    return join(tag(element, tag("h2", heading), tag("p.note", note), *body), "\n")


def how_to_repeat(command: str) -> Content:
    words = tr("To get the same result from Mythtable {version}:", version=version("mythtable"))
    return tag("p.prose", words), tag("pre", command)
