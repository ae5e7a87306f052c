"""What the editor offers: the files, and the pages and printouts that go with them."""

import ast
import re
from pathlib import Path

from markdown_it import MarkdownIt

from mastermind_tools.commands.pack import ANSWERS, BUILDS, HARDWARE, LESSONS, pack
from mastermind_tools.options import PAPERS
from mastermind_tools.shipped import shipped
from mastermind_web import originals

DOCS = shipped("docs")
LESSON_TABS = ("play", "pico", "change", "test", "codebreaker")
# Each page, with the tab that it is done in.
PAGES = {
    **dict(zip(sorted(LESSONS.glob("[0-9]*.md")), LESSON_TABS, strict=True)),
    **{DOCS / name: "change" for name in ("recipes.md", "examples", "modes.md")},
    **{HARDWARE / name: "pico" for name in BUILDS.values()},
    LESSONS / "README.md": "",
}
DESKTOP_ONLY = re.compile(r"<!-- desktop -->.*?<!-- browser:\s*(.*?)\s*-->", re.S)


def material(printed: list[str]) -> dict[str, object]:
    return {
        "copies": originals.COPIES,
        "firmware": originals.firmware(),
        "starters": originals.starters(),
        "templates": originals.templates(),
        "digests": originals.digests(),
        "digestsIn2": originals.digests_in_2_0(),
        "pages": [page(path, printed) for path in PAGES],
    }


def pictures() -> dict[str, bytes]:
    """Those in the wiring guides."""
    names = [f"pictures/{build}.svg" for build in BUILDS]
    return {name: (HARDWARE / name).read_bytes() for name in names}


def printouts() -> dict[str, bytes]:
    return {f"pack/{paper}/{name}": pdf for paper in PAPERS for name, pdf in pack(paper).items()}


def examples(folder: Path) -> str:
    text = "# Examples\n\nEach is a whole add-on. Save one, try it, and then change it.\n"
    for path in sorted(folder.glob("*.py")):
        source = path.read_text("utf-8")
        text += f"\n## {path.stem.replace('_', ' ').capitalize()}\n\n"
        text += f"{ast.get_docstring(ast.parse(source))} Save as `addons/{path.name}`:\n\n"
        text += f"```python\n{source}```\n"
    return text


def links_to(printed: list[str], path: Path) -> str:
    """A lesson's page has the pupils' printouts for it, and the teacher's has them all."""
    wanted = "" if path.stem == "README" else f"pupils/{path.stem[:2]}"
    links = [
        f"- [{Path(name).stem}]({name}) (or [US Letter]({name.replace('/a4/', '/letter/')}))\n"
        for name in printed
        if name.startswith(f"pack/a4/{wanted}")
    ]
    return f"\n**To print:**\n{''.join(links)}" if links else ""


def page(path: Path, printed: list[str]) -> dict[str, str]:
    whole = path.read_text("utf-8") if path.suffix else examples(path)
    title, _, text = DESKTOP_ONLY.sub(r"\1", whole).partition("\n")
    text, _, answers = text.partition(ANSWERS)
    html = html_of(f"{title}\n{links_to(printed, path)}{text}")
    if answers:
        html += f"<details><summary>Answers</summary>{html_of(answers)}</details>"
    return {"name": path.stem, "title": title.lstrip("# "), "tab": PAGES[path], "html": html}


def html_of(markdown: str) -> str:
    markdown = re.sub(r"<!--.*?-->", "", markdown, flags=re.S)
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(markdown)
    html = re.sub(r'<a href="([^"#]*)#?([^"]*)">(.*?)</a>', link, html, flags=re.S)
    return re.sub(r'<img src="(.*?)".*?>', r'<a href="\1" target="_blank">\g<0></a>', html)


def link(found: re.Match[str]) -> str:
    """A button for lessons.ts, or plain words if the page that it leads to is not on the site."""
    address, heading, words = found.groups()
    if address.startswith("pack/"):
        return f'<a href="{address}" target="_blank">{words}</a>'
    ending = address.rpartition("../")[2]
    if address and not any(path.match(ending) for path in PAGES):
        return words
    name = Path(address).stem
    return f'<button class="link" data-page="{name}" data-heading="{heading}">{words}</button>'
